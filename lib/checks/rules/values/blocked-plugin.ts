import { suggestAppendItem, suggestSetValue } from "@/lib/checks/suggestions";
import { getChildEntries, getStringsAtPath, getValueAtPath } from "@/lib/formats/json-path";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { defineConfigRule } from "../../config-rule";

const ALLOWLIST_PATH = ["plugins", "allow"];

export const blockedPlugin = defineConfigRule({
  id: "blocked-plugin",
  title: { en: "Switched on here, blocked under plugins", zh: "这里开启了，却被 plugins 拦下" },
  description: {
    en: "A plugin is enabled but missing from plugins.allow, or a channel is set up while its plugin is switched off.",
    zh: "插件已启用却不在 plugins.allow 中，或者渠道已配置而它的插件被关闭了。",
  },
  *check(config, { version }) {
    const { allowsEnabledPlugins } = getReleaseFacts(version).startup;
    const allowed = new Set(getStringsAtPath(config, ALLOWLIST_PATH).map((id) => id.trim().toLowerCase()));
    const denied = new Set(getStringsAtPath(config, ["plugins", "deny"]));
    const slotPluginIds = new Set(getChildEntries(getValueAtPath(config, ["plugins", "slots"])).map(([, id]) => id));
    for (const [key, entry] of getChildEntries(getValueAtPath(config, ["plugins", "entries"]))) {
      const id = String(key);
      // OpenClaw exempts a plugin that is selected for a slot, or whose channel is configured, from `plugins.allow`.
      const isExempt =
        allowsEnabledPlugins || slotPluginIds.has(id) || getValueAtPath(config, ["channels", id]) !== undefined;
      if (
        getValueAtPath(entry, ["enabled"]) !== true ||
        allowed.size === 0 ||
        allowed.has(id.toLowerCase()) ||
        isExempt
      )
        continue;
      yield {
        messageId: "notInAllowlist",
        data: {},
        severity: "warning",
        path: ["plugins", "entries", id, "enabled"],
        message: {
          en: `plugins.allow does not list ${id}, and that list wins over this switch.`,
          zh: `plugins.allow 中没有 ${id}，而那份列表的优先级高于这个开关。`,
        },
        fix: suggestAppendItem(config, ALLOWLIST_PATH, id),
      };
    }
    for (const [id, channel] of getChildEntries(getValueAtPath(config, ["channels"]))) {
      if (getValueAtPath(channel, ["enabled"]) !== true) continue;
      const disablingPath = [
        ["plugins", "enabled"],
        ["plugins", "entries", id, "enabled"],
      ].find((path) => getValueAtPath(config, path) === false);
      if (!disablingPath && !denied.has(String(id))) continue;
      const cause = disablingPath?.join(".") ?? "plugins.deny";
      yield {
        messageId: "channelPluginDisabled",
        data: {},
        severity: "warning",
        path: ["channels", id, "enabled"],
        message: {
          en: `${cause} switches off the ${id} plugin, so this channel will not connect unless another plugin serves it.`,
          zh: `${cause} 关闭了 ${id} 插件；除非另有插件接管，否则这个渠道不会连接。`,
        },
        fix: disablingPath && suggestSetValue(disablingPath, true),
      };
    }
  },
});
