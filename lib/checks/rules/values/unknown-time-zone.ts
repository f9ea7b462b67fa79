import { suggestReplacement } from "@/lib/checks/suggestions";
import { isTimeZone } from "@/lib/resolve/time-zone";
import { appendSuggestion } from "@/lib/schema/messages";
import { findClosestMatch } from "@/lib/util/closest-match";
import {
  defineConfigRule,
  findResolvedStrings,
  getAgentAndDefaultsPatterns,
  quoteConfigValue,
} from "../../config-rule";

const TIME_ZONE_PATTERNS = [
  "agents.defaults.userTimezone",
  "agents.defaults.envelopeTimezone",
  ...getAgentAndDefaultsPatterns("heartbeat.activeHours.timezone"),
];

export const unknownTimeZone = defineConfigRule({
  id: "unknown-time-zone",
  title: { en: "A time zone that does not exist", zh: "时区不存在" },
  description: {
    en: "OpenClaw replaces a time zone that it cannot read, such as Asia/Beijing or UTC+8, without a word.",
    zh: "遇到 Asia/Beijing、UTC+8 这类无法识别的时区，OpenClaw 会悄悄换成别的时区。",
  },
  *check(config, installation) {
    for (const { path, value } of findResolvedStrings(config, ...TIME_ZONE_PATTERNS)) {
      const zone = value.trim();
      const isKeyword = path.at(-1) !== "userTimezone" && /^(?:user|local|host)$/i.test(zone);
      if (!zone || isKeyword || isTimeZone(zone)) continue;
      const suggestion = /beijing|北京/i.test(zone)
        ? "Asia/Shanghai"
        : findClosestMatch(zone, Intl.supportedValuesOf("timeZone"));
      const name = quoteConfigValue(installation, path);
      const message = {
        en: `"${name}" is not a time zone, so OpenClaw uses another and times may be hours off. It takes a name such as Europe/Berlin.`,
        zh: `“${name}”不是有效时区，OpenClaw 会改用别的时区，时间可能差好几个小时。请使用 Asia/Shanghai 这样的名称。`,
      };
      yield {
        messageId: "unknownTimeZone",
        data: { name },
        severity: "warning",
        path,
        message: appendSuggestion(message, suggestion),
        fix: suggestReplacement(path, suggestion),
      };
    }
  },
});
