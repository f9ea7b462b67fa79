import type { Span } from "@/lib/formats/position";
import { findRandomTokens } from "./entropy";
import { findSecretsInCommands } from "./scan-commands";
import { findSecretsInTables } from "./scan-tables";
import { scanUrls } from "./scan-urls";
import { findLabeledSecrets } from "./labels";

/** Returns the `spans` that do not start inside any span of `excluded`. Both arrays must be sorted by offset. */
function excludeSpans(spans: Span[], excluded: Span[]): Span[] {
  let index = 0;
  return spans.filter(({ start }) => {
    while (index < excluded.length && excluded[index]!.end <= start) index++;
    return start < (excluded[index]?.start ?? Infinity);
  });
}

/**
 * Returns the possibly overlapping spans of `text` that are likely secrets because of their context or entropy. Unlike
 * the matches of `findSecretPatterns`, they are masked but too uncertain to report as findings. If `isIdentifier` is
 * true, unlabeled random tokens are not included.
 */
export function findLikelySecrets(text: string, isIdentifier = false): Span[] {
  const { secrets, urls } = scanUrls(text);
  return [
    ...secrets,
    ...findLabeledSecrets(text),
    ...findSecretsInCommands(text),
    ...(text.includes("\n") ? findSecretsInTables(text) : []),
    ...(isIdentifier ? [] : excludeSpans(findRandomTokens(text), urls)),
  ];
}
