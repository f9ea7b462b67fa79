import type { Change } from "@/lib/formats/change";
import {
  countValues,
  formatPath,
  getValueAtPath,
  isSamePath,
  visitLeaves,
  type JsonPath,
} from "@/lib/formats/json-path";
import { applyEditToValue } from "@/lib/formats/json-value";
import { joinSentences } from "@/lib/i18n/format";
import type { LocalizedText } from "@/lib/i18n/localized-text";

/**
 * Returns a message that lists the paths in `config` that `changes` remove or overwrite, except `excludedPath`. Values
 * are omitted because they may be secrets.
 */
export function describeSideEffects(
  config: unknown,
  changes: Change[],
  excludedPath?: JsonPath,
): LocalizedText | undefined {
  const [removed, overwritten] = [new Set<string>(), new Set<string>()];
  let current = config;
  for (const change of changes.filter((item) => item.kind === "config")) {
    const value = getValueAtPath(current, change.path);
    current = applyEditToValue(current, change);
    const hasContent = typeof value === "object" ? countValues(value) > 0 : value !== undefined;
    if (!hasContent || (excludedPath && isSamePath(change.path, excludedPath))) continue;
    if (change.op === "set") overwritten.add(formatPath(change.path));
    if (change.op === "unset") visitLeaves(value, (_, path) => removed.add(formatPath(path)), change.path);
  }
  const formatPathList = (names: Set<string>, prefix: LocalizedText) =>
    names.size > 0 && { en: `${prefix.en} ${[...names].join(", ")}.`, zh: `${prefix.zh}${[...names].join("、")}。` };
  if (removed.size + overwritten.size === 0) return undefined;
  return joinSentences(
    formatPathList(overwritten, { en: "The fix rewrites the value of", zh: "修复会改写这些值：" }),
    formatPathList(removed, { en: "The fix drops", zh: "修复会删除：" }),
  );
}
