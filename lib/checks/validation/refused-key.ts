import { suggestRemoval } from "@/lib/checks/suggestions";
import { getValueAtPath, isObject } from "@/lib/formats/json-path";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { findValuesByPattern } from "../config-rule";
import { findObjectsWithKey } from "./find-objects";
import { createValidationError, defineValidationRule } from "./validation-rule";

export const refusedKey = defineValidationRule({
  id: "refused-key",
  title: { en: "A key that is refused by name", zh: "校验时会被拒绝的键" },
  description: {
    en: "The schema allows these keys, most of them from older versions, but the validator refuses them.",
    zh: "这些键大多来自旧版本，schema 虽然允许，校验时却会被拒绝。",
  },
  *check(config, { version }) {
    for (const { path } of findValuesByPattern(config, ...getReleaseFacts(version).declaredButRejectedPaths)) {
      const message = {
        en: `OpenClaw ${version} lists this setting in its schema, but refuses it.`,
        zh: `OpenClaw ${version} 的 schema 中列出了这一项，实际却会拒绝它。`,
      };
      yield createValidationError("declaredButRejected", path, message, suggestRemoval(path));
    }
    const { refusedMcpKeys, refusedSearchKeys } = getReleaseFacts(version).validator;
    for (const { path } of findValuesByPattern(config, "mcp.servers.*.*", "nodeHost.mcp.servers.*.*")) {
      if (!refusedMcpKeys.includes(String(path.at(-1)))) continue;
      yield createValidationError(
        "mcpKey",
        path,
        { en: "An MCP server no longer takes this key.", zh: "MCP 服务器已不再接受这个键。" },
        suggestRemoval(path),
      );
    }
    for (const { path, value } of findValuesByPattern(config, "tools.web.search.*")) {
      const key = String(path.at(-1));
      if (!refusedSearchKeys.includes(key) || (key !== "apiKey" && !isObject(value))) continue;
      yield createValidationError("searchKey", path, {
        en: "A search provider's settings now go under plugins.entries.<plugin>.config.webSearch.",
        zh: "搜索供应商的设置现在要写在 plugins.entries.<插件>.config.webSearch 下。",
      });
    }
    for (const { path, group } of findObjectsWithKey("bindings", config.channels, ["channels"])) {
      if (!isObject(getValueAtPath(group, ["bindings", "acp"]))) continue;
      yield createValidationError("acpBindings", [...path, "bindings", "acp"], {
        en: "ACP bindings now go in the top-level bindings list.",
        zh: "ACP 绑定现在要写在顶层的 bindings 列表中。",
      });
    }
  },
});
