import { suggestRenameKey } from "@/lib/checks/suggestions";
import { getObjectAtPath } from "@/lib/formats/json-path";
import { isSameValue } from "@/lib/formats/json-value";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { NON_CHANNEL_KEYS } from "@/lib/openclaw/routing";
import { isPluginReferenced, skipsPluginChecks } from "@/lib/resolve/plugins";
import { getFullSchema, getKnownChannels } from "@/lib/resolve/plugins/full-schema";
import { appendSuggestion } from "@/lib/schema/messages";
import { getSchemaAtPath } from "@/lib/schema/walk";
import { findClosestMatch } from "@/lib/util/closest-match";
import { createValidationReport, defineValidationRule } from "./validation-rule";

export const unknownChannel = defineValidationRule({
  id: "unknown-channel",
  title: { en: "A channel that is not installed", zh: "渠道未安装" },
  description: {
    en: "Every key under channels must be a channel that comes with OpenClaw or with an installed plugin.",
    zh: "channels 下的每个键都必须是 OpenClaw 自带或由已安装插件提供的渠道。",
  },
  *check(config, installation) {
    const channels = getObjectAtPath(config, ["channels"]);
    const knownIds = [...getKnownChannels(installation), ...NON_CHANNEL_KEYS];
    const { toleratesStalePlugins } = getReleaseFacts(installation.version).validator;
    for (const id of Object.keys(channels).filter((key) => key.trim())) {
      const path = ["channels", id];
      if (knownIds.includes(id.trim())) {
        if (!isSameValue(getSchemaAtPath(getFullSchema(installation), ["channels", id.trim()]), {})) continue;
        const message = {
          en: "Its plugin does not describe these settings, so we cannot know whether they are right.",
          zh: "对应的插件没有描述这些设置，因此无法判断它们是否正确。",
        };
        yield { messageId: "undescribedSettings", data: {}, severity: "info", path, message };
        continue;
      }
      const suggestion = findClosestMatch(id, knownIds);
      const message = {
        en: "No such channel comes with this OpenClaw, and no plugin in the state folder or plugins.load.paths provides it.",
        zh: "此版本的 OpenClaw 不带这个渠道，状态目录和 plugins.load.paths 中也没有提供它的插件。",
      };
      const renameFix =
        suggestion && !Object.hasOwn(channels, suggestion) ? suggestRenameKey(path, suggestion) : undefined;
      const isTolerated = skipsPluginChecks(installation) || (toleratesStalePlugins && isPluginReferenced(config, id));
      yield createValidationReport(
        "unknownChannel",
        !isTolerated,
        path,
        appendSuggestion(message, suggestion),
        renameFix,
      );
    }
  },
});
