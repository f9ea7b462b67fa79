import { countValues, getValueAtPath } from "@/lib/formats/json-path";
import { formatCount } from "@/lib/i18n/format";
import type { Installation } from "@/lib/installation";
import { getConfig } from "@/lib/resolve/config";
import type { Fix } from "./rule";

/**
 * If `fix` only removes values and they include a non-empty object or array, returns `fix` with `removesSubtree` set
 * and the value count appended to its label.
 */
export function markSubtreeRemoval(installation: Installation, fix: Fix): Fix {
  let valueCount = 0;
  for (const change of fix.changes) {
    if (change.kind !== "config" || change.op !== "unset") return fix;
    valueCount += countValues(getValueAtPath(getConfig(installation).value, change.path));
  }
  if (valueCount === 0) return fix;
  const label = {
    en: `${fix.label.en} (deletes ${formatCount(valueCount, "value")})`,
    zh: `${fix.label.zh}（将删除 ${valueCount} 个值）`,
  };
  return { ...fix, label, removesSubtree: true };
}
