import { suggestReplacement } from "@/lib/checks/suggestions";
import { parseDuration } from "@/lib/formats/duration";
import { getStringAtPath, getStringsAtPath } from "@/lib/formats/json-path";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { CHANNEL_ALIASES } from "@/lib/openclaw/validation";
import { skipsPluginChecks } from "@/lib/resolve/plugins";
import { getKnownChannels } from "@/lib/resolve/plugins/full-schema";
import { isClockTime } from "@/lib/resolve/triggers/heartbeat";
import { appendSuggestion } from "@/lib/schema/messages";
import { findClosestMatch } from "@/lib/util/closest-match";
import { findValuesByPattern, getAgentAndDefaultsPatterns } from "../config-rule";
import { INVALID_DURATION_MESSAGE } from "./formats";
import { createValidationError, createValidationReport, defineValidationRule } from "./validation-rule";

const BOUNDARY_KEYS = ["start", "end"] as const;

export const heartbeatSetting = defineValidationRule({
  id: "heartbeat-setting",
  title: { en: "Invalid heartbeat interval, hours or target", zh: "心跳的间隔、时段或目标无效" },
  description: {
    en: "A heartbeat needs a readable interval, times written as HH:MM, and a target that OpenClaw knows.",
    zh: "心跳的间隔必须能被识别，时间要写成 HH:MM，目标也必须是 OpenClaw 认识的。",
  },
  *check(config, installation) {
    const { alwaysChecksActiveHours, heartbeatTargets } = getReleaseFacts(installation.version).validator;
    const channels = getKnownChannels(installation).flatMap((id) => [
      id.toLowerCase(),
      ...getStringsAtPath(CHANNEL_ALIASES, [id]),
    ]);
    const targets = [...heartbeatTargets, ...channels];
    for (const { path, value } of findValuesByPattern(config, ...getAgentAndDefaultsPatterns("heartbeat"))) {
      const every = getStringAtPath(value, ["every"]);
      if (every && parseDuration(every, "m") === undefined)
        yield createValidationError("invalidDuration", [...path, "every"], INVALID_DURATION_MESSAGE);

      for (const boundary of every || alwaysChecksActiveHours ? BOUNDARY_KEYS : []) {
        const time = getStringAtPath(value, ["activeHours", boundary]);
        if (!time || isClockTime(time, boundary)) continue;
        const timePath = [...path, "activeHours", boundary];
        const padded = time.normalize("NFKC").trim().padStart(5, "0");
        const message = {
          en: 'Must be a 24-hour time such as "08:30". Only the end may be "24:00".',
          zh: '必须是 24 小时制的时间，例如 "08:30"。只有结束时间可以写 "24:00"。',
        };
        yield createValidationError(
          "invalidTime",
          timePath,
          message,
          suggestReplacement(timePath, isClockTime(padded, "start") ? padded : undefined),
        );
      }

      const target = getStringAtPath(value, ["target"])?.trim().toLowerCase();
      if (target === undefined || targets.includes(target)) continue;
      const suggestion = findClosestMatch(target, targets);
      const message = {
        en: `Must be ${heartbeatTargets.join(", ")} or the id of an installed channel.`,
        zh: `必须是 ${heartbeatTargets.join("、")}，或某个已安装渠道的 id。`,
      };
      yield createValidationReport(
        "unknownTarget",
        !skipsPluginChecks(installation),
        [...path, "target"],
        appendSuggestion(message, suggestion),
        suggestReplacement([...path, "target"], suggestion),
      );
    }
  },
});
