import type { Span } from "@/lib/formats/position";
import { findLiteralSpans } from "./names";

export const shiftSpan = ({ start, end }: Span, offset: number): Span => ({ start: start + offset, end: end + offset });

/**
 * Returns the spans of the secrets that `pattern` matches in `text` and that satisfy `isAccepted`. `pattern` must have
 * the `d` and `g` flags. Its last matched group is the secret, and its first group may be a name.
 */
export function findMatchingSpans(
  text: string,
  pattern: RegExp,
  isAccepted: (value: string, name: string) => boolean,
): Span[] {
  return [...text.matchAll(pattern)].flatMap((match) => {
    const [start] = match.indices!.findLast((group) => group)!;
    const value = match.findLast((group) => group !== undefined)!;
    return isAccepted(value, match[1] ?? "") ? findLiteralSpans(value).map((part) => shiftSpan(part, start)) : [];
  });
}
