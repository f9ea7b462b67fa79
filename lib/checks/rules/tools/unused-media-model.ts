import { suggestReplacement } from "@/lib/checks/suggestions";
import { MEDIA_CAPABILITIES } from "@/lib/openclaw/media";
import { getMediaEntries, getMediaOrder, getPreferredModelChoices } from "@/lib/resolve/tools/media";
import { appendSuggestion } from "@/lib/schema/messages";
import { findClosestMatch } from "@/lib/util/closest-match";
import { defineConfigRule } from "../../config-rule";

export const unusedMediaModel = defineConfigRule({
  id: "unused-media-model",
  title: { en: "A media model that is never picked", zh: "永远不会被选中的媒体模型" },
  description: {
    en: "A command in tools.media.models declares no capabilities, or a preferredModel matches no entry.",
    zh: "tools.media.models 中的命令没有声明 capabilities，或者 preferredModel 不匹配任何条目。",
  },
  *check(_config, installation) {
    for (const { path, kind, capabilities } of getMediaEntries(installation)) {
      if (kind !== "cli" || capabilities.length > 0) continue;
      yield {
        messageId: "noCapabilities",
        data: {},
        severity: "warning",
        path,
        message: {
          en: "OpenClaw skips this command, because it cannot tell what it is for. List image, audio or video in its capabilities.",
          zh: "OpenClaw 不知道这个命令能处理什么，所以会跳过它。请在 capabilities 中写上 image、audio 或 video。",
        },
      };
    }
    for (const capability of MEDIA_CAPABILITIES) {
      const { preferredModel, entries } = getMediaOrder(installation, capability);
      if (!preferredModel || preferredModel.includes("${") || entries.some(({ isPreferred }) => isPreferred)) continue;
      const path = ["tools", "media", capability, "preferredModel"];
      const suggestion = findClosestMatch(preferredModel, getPreferredModelChoices(installation, capability));
      const message = {
        en: `This has no effect: no ${capability} entry in tools.media.models matches it.`,
        zh: `这一项不起作用：tools.media.models 中没有与它匹配的 ${capability} 条目。`,
      };
      yield {
        messageId: "unmatchedPreference",
        data: {},
        severity: "warning",
        path,
        message: appendSuggestion(message, suggestion),
        fix: suggestReplacement(path, suggestion),
      };
    }
  },
});
