import { findShortSecretMasks } from "@/lib/formats/mask";
import { applySplices, createOffsetMapper, type Splice } from "@/lib/formats/position";
import { injectFile, type CharacterBudget, type InjectionResult } from "./inject";

/**
 * `injectFile` for masked `content`, with the counts and truncation of the unmasked file. A mask that is longer than
 * its secret is injected as one bullet per character. `omittedSpans` are offsets into `content`.
 */
export function injectMaskedFile(content: string, budget: CharacterBudget): InjectionResult {
  const shrinkingSplices: Splice[] = [];
  const restoringSplices: Splice[] = [];
  let removedChars = 0;
  for (const { start, end, secretLength } of findShortSecretMasks(content)) {
    shrinkingSplices.push({ start, end, text: "•".repeat(secretLength) });
    const shrunkStart = start - removedChars;
    restoringSplices.push({ start: shrunkStart, end: shrunkStart + secretLength, text: content.slice(start, end) });
    removedChars += end - start - secretLength;
  }
  const injection = injectFile(applySplices(content, shrinkingSplices), budget);
  const mapOffset = createOffsetMapper(restoringSplices);
  const omittedSpans = injection.omittedSpans.map(({ start, end }) => ({
    start: mapOffset(start),
    end: mapOffset(end),
  }));
  return { ...injection, omittedSpans };
}
