import type { Span } from "@/lib/formats/position";
import type { Installation } from "@/lib/installation";
import { getMemoryNotes, type MemoryNote } from "./index";

export interface NoteExcerpt {
  /** The offset of the match in the note's text. */
  offset: number;
  text: string;
  /** The spans of the matches within `text`. */
  highlights: Span[];
}

export interface NoteHit {
  note: MemoryNote;
  excerpts: NoteExcerpt[];
}

const MAX_TERMS = 8;
const MAX_QUERY_LENGTH = 200;
const EXCERPTS_PER_NOTE = 3;
const CONTEXT_CHARS = 60;
const FULL_WIDTH_OFFSET = 0xfee0;

/**
 * Matches `term` without word boundaries, because Chinese has no spaces, and in both character widths, so "：" matches
 * ":".
 */
function createTermPattern(term: string): string {
  const escapeCodePoint = (code: number) => `\\u{${code.toString(16)}}`;
  return Array.from(term, (character) => {
    const code = character.codePointAt(0)!;
    const halfWidthCode = code >= 0xff01 && code <= 0xff5e ? code - FULL_WIDTH_OFFSET : code;
    return halfWidthCode > 0x20 && halfWidthCode < 0x7f
      ? `[${escapeCodePoint(halfWidthCode)}${escapeCodePoint(halfWidthCode + FULL_WIDTH_OFFSET)}]`
      : escapeCodePoint(code);
  }).join("");
}

/** Returns the notes that contain every term of `query`, newest first, with excerpts for the first `limit` notes. */
export function searchNotes(
  installation: Installation,
  agentId: string | undefined,
  query: string,
  limit: number,
): { matching: MemoryNote[]; hits: NoteHit[] } {
  const patterns = query
    .slice(0, MAX_QUERY_LENGTH)
    .split(/\s+/)
    .filter(Boolean)
    .slice(0, MAX_TERMS)
    .map(createTermPattern);
  if (patterns.length === 0) return { matching: [], hits: [] };
  const terms = patterns.map((pattern) => new RegExp(pattern, "iu"));
  const readNote = ({ path }: MemoryNote) => installation.disk.read(path)?.text ?? "";
  const matching = getMemoryNotes(installation, agentId).filter((note) => {
    const text = readNote(note);
    return terms.every((term) => term.test(text));
  });
  const anyTermPattern = patterns.join("|");
  return {
    matching,
    hits: matching.slice(0, limit).map((note) => ({ note, excerpts: createExcerpts(readNote(note), anyTermPattern) })),
  };
}

function createExcerpts(text: string, pattern: string): NoteExcerpt[] {
  const results: NoteExcerpt[] = [];
  const regex = new RegExp(pattern, "giu");
  for (let match; results.length < EXCERPTS_PER_NOTE && (match = regex.exec(text));) {
    const before = text
      .slice(Math.max(0, match.index - CONTEXT_CHARS), match.index)
      .split(/[\r\n]/)
      .at(-1)!;
    const after = text.slice(regex.lastIndex, regex.lastIndex + CONTEXT_CHARS).split(/[\r\n]/, 1)[0]!;
    const getEllipsis = (side: string) => (side.length === CONTEXT_CHARS ? "…" : "");
    const excerptText = `${getEllipsis(before)}${before}${match[0]}${after}${getEllipsis(after)}`
      .replace(/\p{Surrogate}/gu, "")
      .trim();
    const matches = [...excerptText.matchAll(new RegExp(pattern, "giu"))];
    results.push({
      offset: match.index,
      text: excerptText,
      highlights: matches.map(({ index, 0: word }) => ({ start: index, end: index + word.length })),
    });
    regex.lastIndex += after.length;
  }
  return results;
}
