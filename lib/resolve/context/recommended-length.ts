import { iterateLines } from "@/lib/formats/lines";
import { findSection, getSectionExtent, parseSections } from "@/lib/formats/markdown/sections";
import type { Span } from "@/lib/formats/position";

/** The maximum SOUL.md length that one practitioner recommends. OpenClaw enforces neither limit. */
export const RECOMMENDED_SOUL_LENGTH = { lines: 150, words: 2000 };

/**
 * Panorama's own threshold above which tool notes count as a manual. It exceeds the length of every OpenClaw template.
 */
export const RECOMMENDED_TOOL_NOTES_CHARS = 1500;

/** Each Chinese character counts as one word, as in the word count (字数) of word processors. */
export function countLinesAndWords(text: string): { lines: number; words: number } {
  const wordCount = text.match(/\p{Script=Han}|[^\s\p{Script=Han}\p{P}\p{S}][^\s\p{Script=Han}]*/gu)?.length ?? 0;
  return { lines: [...iterateLines(text.trimEnd())].length, words: wordCount };
}

export function isSoulTooLong(text: string): boolean {
  const { lines, words } = countLinesAndWords(text);
  return lines > RECOMMENDED_SOUL_LENGTH.lines || words > RECOMMENDED_SOUL_LENGTH.words;
}

/** Returns the span of the Tools section of AGENTS.md, which replaces TOOLS.md. */
export function findToolsSection(agentsText: string): Span | undefined {
  const sections = parseSections(agentsText);
  const section = findSection(sections, ["Tools", "Tool notes", "工具", "工具说明", "工具环境"]);
  return section && getSectionExtent(sections, section);
}
