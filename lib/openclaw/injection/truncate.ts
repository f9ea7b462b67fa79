import {
  concatSegmentText,
  createHeadSegment,
  createSourceSegment,
  createTailSegment,
  joinSegments,
  truncateSegments,
  type PromptSegment,
} from "./segments";

export const formatReadHint = (name: string): string => `[...truncated, read ${name} for full content...]`;
export const formatTruncationSummary = (name: string, keptCounts: string, length: number): string =>
  `…(truncated ${name}: kept ${keptCounts} chars of ${length})…`;

const formatLongMarker = (name: string, headLength: number, tailLength: number, length: number) =>
  `\n${formatReadHint(name)}\n${formatTruncationSummary(name, `${headLength}+${tailLength}`, length)}\n`;

/** Keeps 70% of `limit` from the start of `text` and 20% from the end. The marker does not count towards `limit`. */
export function truncateExcludingMarker(text: string, name: string, limit: number): PromptSegment[] {
  const headLength = Math.floor(limit * 0.7);
  const tailLength = Math.floor(limit * 0.2);
  const formatMarker = { text: `\n${formatLongMarker(name, headLength, tailLength, text.length)}\n` };
  // When `limit` is below 5, `tailLength` is 0 and OpenClaw uses the whole file as the tail.
  return [
    createSourceSegment(text, 0, headLength),
    formatMarker,
    createSourceSegment(text, tailLength ? text.length - tailLength : 0, text.length),
  ];
}

const MIN_TEXT_WITH_LONG_MARKER = 16;
const CONVERGENCE_ITERATIONS = 3;

/**
 * Subtracts the marker's length from `limit`, then keeps 75% of the remainder from the start of `text` and 25% from the
 * end.
 */
export function truncateIncludingMarker(text: string, name: string, limit: number): PromptSegment[] {
  const fitsLongMarker = limit - formatLongMarker(name, 0, 0, text.length).length - 2 >= MIN_TEXT_WITH_LONG_MARKER;
  const separator = fitsLongMarker ? "\n" : "";
  const formatMarker = (headLength: number, tailLength: number) =>
    fitsLongMarker
      ? formatLongMarker(name, headLength, tailLength, text.length)
      : `[…truncated ${headLength}+${tailLength}/${text.length}]`;
  const getOverhead = (headLength: number, tailLength: number) =>
    formatMarker(headLength, tailLength).length + separator.length * (Math.sign(headLength) + Math.sign(tailLength));

  // The marker contains `headLength` and `tailLength`, which in turn depend on the marker's length, so iterate until
  // they converge.
  let [headLength, tailLength] = [0, 0];
  for (let iteration = 0; iteration < CONVERGENCE_ITERATIONS; iteration++) {
    const availableChars = Math.max(0, limit - getOverhead(headLength, tailLength));
    [headLength, tailLength] = [Math.floor(availableChars * 0.75), Math.floor(availableChars * 0.25)];
  }
  const getExcess = () => headLength + tailLength + getOverhead(headLength, tailLength) - limit;
  while (getExcess() > 0 && tailLength > 0) tailLength = Math.max(0, tailLength - getExcess());
  while (getExcess() > 0 && headLength > 0) headLength = Math.max(0, headLength - getExcess());
  if (headLength + tailLength === 0 && getOverhead(1, 0) < limit) headLength = 1;

  return truncateSegments(
    joinSegments(
      [
        createHeadSegment(text, headLength),
        { text: formatMarker(headLength, tailLength) },
        createTailSegment(text, tailLength),
      ],
      separator,
    ),
    limit,
  );
}

/** Truncates `segments` to `budget` characters, ending with an ellipsis unless `budget` is 3 or less. */
export function clampSegmentsToBudget(segments: readonly PromptSegment[], budget: number): readonly PromptSegment[] {
  if (concatSegmentText(segments).length <= budget) return segments;
  return budget <= 3 ? truncateSegments(segments, budget) : [...truncateSegments(segments, budget - 1), { text: "…" }];
}
