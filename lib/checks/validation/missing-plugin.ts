import { suggestRemoval } from "@/lib/checks/suggestions";
import { getStringAtPath, getValueAtPath } from "@/lib/formats/json-path";
import { isSameValue } from "@/lib/formats/json-value";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { getMissingPluginPathIndexes } from "@/lib/resolve/plugins";
import { getKnownPlugins } from "@/lib/resolve/plugins/full-schema";
import { appendSuggestion } from "@/lib/schema/messages";
import { findClosestMatch } from "@/lib/util/closest-match";
import { findValuesByPattern } from "../config-rule";
import { createValidationReport, defineValidationRule } from "./validation-rule";

const MEMORY_SLOT_PATH = ["plugins", "slots", "memory"];

/** OpenClaw's setup writes this entry for plugins that are not installed, so the entry is not reported. */
const CATALOG_OPT_OUT = { config: { sessionCatalog: { enabled: false } } };

export const missingPlugin = defineValidationRule({
  id: "missing-plugin",
  title: { en: "A plugin that is not installed", zh: "插件未安装" },
  description: {
    en: "Settings for an absent plugin are ignored. A missing memory plugin or plugin path can make the config invalid.",
    zh: "未安装插件的设置会被忽略；缺少记忆插件或插件路径时，整份配置可能无效。",
  },
  *check(config, installation) {
    const { refusesMissingPluginPath, toleratesStalePlugins } = getReleaseFacts(installation.version).validator;
    const missingPaths = getMissingPluginPathIndexes(installation).map((index) => ["plugins", "load", "paths", index]);
    for (const path of missingPaths) {
      yield createValidationReport(
        "missingPath",
        refusesMissingPluginPath,
        path,
        { en: "Nothing exists at this path.", zh: "这个路径不存在。" },
        suggestRemoval(path),
      );
    }
    if (missingPaths.length > 0) return;

    const knownIds = getKnownPlugins(installation);
    const describeMissingPlugin = (id: string) =>
      appendSuggestion(
        {
          en: "This plugin does not come with OpenClaw and was not found in the state folder or plugins.load.paths.",
          zh: "OpenClaw 不带这个插件，状态目录和 plugins.load.paths 中也没有找到它。",
        },
        findClosestMatch(id, knownIds),
      );
    const memoryPluginId = getStringAtPath(config, MEMORY_SLOT_PATH)?.trim();
    if (memoryPluginId && memoryPluginId.toLowerCase() !== "none" && !knownIds.includes(memoryPluginId)) {
      yield createValidationReport(
        "unknownMemoryPlugin",
        memoryPluginId !== "memory-lancedb",
        MEMORY_SLOT_PATH,
        describeMissingPlugin(memoryPluginId),
      );
    }
    for (const { path, value } of toleratesStalePlugins ? [] : findValuesByPattern(config, "plugins.deny.*")) {
      if (typeof value === "string" && value.trim() && !knownIds.includes(value))
        yield createValidationReport(
          "unknownDeniedPlugin",
          true,
          path,
          describeMissingPlugin(value),
          suggestRemoval(path),
        );
    }
    for (const { path, value } of findValuesByPattern(config, "plugins.entries.*")) {
      const id = String(path.at(-1));
      if (isSameValue(value, CATALOG_OPT_OUT)) continue;
      if (!knownIds.includes(id) && getValueAtPath(value, ["enabled"]) !== false)
        yield createValidationReport("unknownPlugin", false, path, describeMissingPlugin(id));
    }
  },
});
