import { suggestSetValue } from "@/lib/checks/suggestions";
import { getChildEntries, getValueAtPath } from "@/lib/formats/json-path";
import { getSchemaAtPath } from "@/lib/schema/walk";
import { defineConfigRule, findValuesByPattern, getAgentPatterns } from "../../config-rule";

export const idleLoopDetection = defineConfigRule({
  id: "idle-loop-detection",
  title: { en: "Loop detection is tuned but off", zh: "调了循环检测的参数，却没有开启" },
  description: {
    en: "Loop detection is off by default, and setting its thresholds does not turn it on.",
    zh: "循环检测默认关闭，设置阈值并不会把它打开。",
  },
  *check(config, { schema }) {
    const sections = findValuesByPattern(config, "tools.loopDetection", ...getAgentPatterns("tools.loopDetection"));
    if (sections.some(({ value }) => getValueAtPath(value, ["enabled"]) !== undefined)) return;
    for (const { path, value } of sections) {
      if (
        !getChildEntries(value).some(
          ([key]) => /Threshold$|^detectors$/.test(String(key)) && getSchemaAtPath(schema, [...path, key]),
        )
      )
        continue;
      yield {
        messageId: "notEnabled",
        data: {},
        severity: "warning",
        path,
        message: {
          en: "These thresholds have no effect until loopDetection.enabled is true.",
          zh: "在 loopDetection.enabled 设为 true 之前，这些阈值都不起作用。",
        },
        fix: suggestSetValue([...path, "enabled"], true),
      };
    }
  },
});
