import { suggestSetValue } from "@/lib/checks/suggestions";
import { visitLeaves } from "@/lib/formats/json-path";
import { formatNumber } from "@/lib/i18n/format";
import { getEffectiveValue } from "@/lib/resolve/config/effective";
import { defineConfigRule } from "../../config-rule";
import type { RuleReport } from "../../rule";

export const clampedValue = defineConfigRule({
  id: "clamped-value",
  title: { en: "A number that OpenClaw replaces", zh: "会被 OpenClaw 改掉的数值" },
  description: {
    en: "The value passes validation, and at run time is moved inside bounds that the schema does not state.",
    zh: "这个值能通过校验，但运行时会被限制到 schema 没有写明的范围内。",
  },
  check(config, installation) {
    const reports: RuleReport[] = [];
    visitLeaves(config, (value, path) => {
      if (typeof value !== "number") return;
      const { clampedTo } = getEffectiveValue(installation, path);
      if (clampedTo === undefined || Number.isNaN(clampedTo)) return;
      const [configuredText, clampedText] = [value, clampedTo].map(formatNumber);
      const isAboveMaximum = value > clampedTo;
      reports.push({
        messageId: isAboveMaximum ? "aboveMaximum" : "belowMinimum",
        data: {},
        severity: "warning",
        path,
        message: {
          en: `OpenClaw will use ${clampedText} instead of ${configuredText}, as that is the ${isAboveMaximum ? "most" : "least"} it allows here.`,
          zh: `OpenClaw 实际会使用 ${clampedText} 而不是 ${configuredText}，因为这是此处的${isAboveMaximum ? "上限" : "下限"}。`,
        },
        fix: suggestSetValue(path, clampedTo),
      });
    });
    return reports;
  },
});
