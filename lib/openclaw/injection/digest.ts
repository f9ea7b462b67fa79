import type { DigestRules } from "./rules";
import {
  concatSegmentText,
  createHeadSegment,
  createTailSegment,
  joinSegments,
  truncateSegments,
  type PromptSegment,
} from "./segments";
import { formatReadHint, formatTruncationSummary } from "./truncate";

const FILE_NAME = "AGENTS.md";
const MAX_LINE_LENGTH = 240;
const HEADING_OR_ITEM = /^(?:#{1,6}|[-*+]|\d+[.)]) /;
const FENCE = /^(?:```|~~~)/;

interface Candidate {
  lines: PromptSegment[];
  length: number;
  isHighPriority: boolean;
}

/** Collapses the whitespace in `line` and truncates the result to `MAX_LINE_LENGTH` characters. */
function condenseLine(line: string, start: number): PromptSegment {
  const text = line.trim().replace(/\s+/g, " ");
  if (text.length <= MAX_LINE_LENGTH) return { text, source: { start, end: start + line.length } };
  const prefix = createHeadSegment(text, MAX_LINE_LENGTH - 1).text;
  const original = new RegExp(String.raw`^\s*(?:\s+(?!\s)|\S){${prefix.length}}`).exec(line)?.[0] ?? prefix;
  return { text: `${prefix}…`, source: { start, end: start + original.length } };
}

function findCandidates(text: string, rules: DigestRules): Candidate[] {
  const rulePattern = new RegExp(rules.rulePattern, "iu");
  const priorityPattern = new RegExp(rules.priorityPattern, "iu");
  const candidates: Candidate[] = [];
  let precedingLine: PromptSegment | undefined;
  let offset = 0;
  for (const rawLine of text.split("\n")) {
    const line = condenseLine(rawLine, offset);
    offset += rawLine.length + 1;
    const isBreak = !line.text || (rules.includesPrecedingLine && FENCE.test(line.text));
    const isRule = !isBreak && (HEADING_OR_ITEM.test(line.text) || rulePattern.test(line.text));
    if (isRule) {
      const length = line.text.length + (precedingLine ? precedingLine.text.length + 1 : 0);
      candidates.push({
        lines: precedingLine ? [precedingLine, line] : [line],
        length,
        isHighPriority: priorityPattern.test(line.text),
      });
    }
    precedingLine = rules.includesPrecedingLine && !isBreak && !isRule ? line : undefined;
  }
  return candidates;
}

/** Selects the candidates that fit in `budget`, high-priority candidates first. The result is in file order. */
function selectCandidates(candidates: readonly Candidate[], budget: number): Candidate[] {
  const selected = new Set<Candidate>();
  let remainingBudget = budget + 1;
  for (const isPriorityPass of [true, false]) {
    for (const candidate of candidates) {
      if (candidate.isHighPriority !== isPriorityPass || candidate.length + 1 > remainingBudget) continue;
      selected.add(candidate);
      remainingBudget -= candidate.length + 1;
    }
  }
  return candidates.filter((candidate) => selected.has(candidate));
}

/**
 * Truncates `text` to `limit`: 45% for the head, up to 35% for a digest of rule-like lines from the whole file, and 15%
 * for the tail.
 */
export function truncateWithDigest(text: string, limit: number, rules: DigestRules): PromptSegment[] {
  const candidates = findCandidates(text, rules);
  let [headLength, digestBudget, tailLength] = [
    Math.floor(limit * 0.45),
    Math.floor(limit * 0.35),
    Math.floor(limit * 0.15),
  ];
  for (;;) {
    const selected = selectCandidates(candidates, digestBudget);
    const lines = selected.flatMap((candidate) => candidate.lines);
    const omittedCount = digestBudget > 0 ? candidates.length - selected.length : 0;
    const segments = joinSegments(
      [
        createHeadSegment(text, headLength),
        { text: formatReadHint(FILE_NAME) },
        { text: lines.length > 0 ? `[Policy digest from ${FILE_NAME}]` : "" },
        ...lines,
        { text: omittedCount > 0 ? `[...${omittedCount} more policy lines omitted...]` : "" },
        {
          text: formatTruncationSummary(
            FILE_NAME,
            `${headLength}+policy ${concatSegmentText(joinSegments(lines, "\n")).length}+${tailLength}`,
            text.length,
          ),
        },
        createTailSegment(text, tailLength),
      ],
      "\n",
    );
    const excess = concatSegmentText(segments).length - limit;
    if (excess <= 0) return segments;
    if (tailLength > 0) tailLength = Math.max(0, tailLength - excess);
    else if (headLength > 1) headLength = Math.max(1, headLength - excess);
    else if (digestBudget > 0) digestBudget = Math.max(0, digestBudget - excess);
    else return truncateSegments(segments, limit);
  }
}
