import type { Span } from "../position";

// Unterminated strings and comments are tokenized too, so that an unparsable file can be analyzed.
export const COMMENT = String.raw`//.*|/\*[^]*?(?:\*/|$)`;
const STICKY_COMMENT = new RegExp(COMMENT, "y");
const TOKEN_START = new RegExp(String.raw`(${COMMENT})|(["'])|([{}[\],:])|[^\s{}[\],:"'/]+|/`, "g");

export interface Token extends Span {
  /** "word" is a bare key, a number or a literal. */
  kind: "comment" | "string" | "punctuation" | "word";
  text: string;
}

/** A loop is used because a regular expression overflows the stack on a string with millions of escapes. */
function findStringEnd(text: string, start: number): number {
  for (let index = start + 1; index < text.length; index++) {
    const character = text[index];
    if (character === text[start]) return index + 1;
    if (character === "\n" || character === "\r") return index;
    if (character !== "\\") continue;
    if (index === text.length - 1) return index;
    index += text.startsWith("\r\n", index + 1) ? 2 : 1;
  }
  return text.length;
}

/** Returns the offset after the character at `index`, or after the string or comment that starts there. */
function skipToken(text: string, index: number): number {
  const character = text[index];
  if (character === '"' || character === "'") return findStringEnd(text, index);
  if (character !== "/") return index + 1;
  STICKY_COMMENT.lastIndex = index;
  return STICKY_COMMENT.test(text) ? STICKY_COMMENT.lastIndex : index + 1;
}

export function* tokenizeJson5(text: string): Generator<Token> {
  for (let end = 0; ;) {
    TOKEN_START.lastIndex = end;
    const match = TOKEN_START.exec(text);
    if (!match) return;
    const { 1: comment, 2: quote, 3: punctuation, index: start } = match;
    const kind = comment ? "comment" : quote ? "string" : punctuation ? "punctuation" : "word";
    end = quote ? findStringEnd(text, start) : TOKEN_START.lastIndex;
    yield { kind, text: text.slice(start, end), start, end };
  }
}

/** Counts the keys in valid JSON5 `text`, including duplicates. */
export function countKeys(text: string): number {
  let count = 0;
  for (let index = 0; index < text.length; index = skipToken(text, index)) if (text[index] === ":") count++;
  return count;
}

export const MAX_DEPTH = 100;

/** A span of text and the objects and arrays directly inside it. */
export interface ContainerSpan extends Span {
  children: ContainerSpan[];
}

export interface Nesting {
  root: ContainerSpan;
  /**
   * Containers still open at the end, outermost first. More than `MAX_DEPTH` means that the scan stopped at the limit.
   */
  unclosed: ContainerSpan[];
}

/** Matches brackets without parsing, so that the slower parsers can be run on one level at a time. */
export function scanNesting(text: string): Nesting {
  const root: ContainerSpan = { start: 0, end: text.length, children: [] };
  const unclosed: ContainerSpan[] = [];
  for (let index = 0; index < text.length && unclosed.length <= MAX_DEPTH; index = skipToken(text, index)) {
    const character = text[index];
    if (character === "{" || character === "[") {
      const container: ContainerSpan = { start: index, end: text.length, children: [] };
      (unclosed.at(-1) ?? root).children.push(container);
      unclosed.push(container);
    } else if (character === "}" || character === "]") {
      if (unclosed.length > 0) unclosed.pop()!.end = index + 1;
    }
  }
  return { root, unclosed };
}

/** Returns a container's text with its nth child container replaced by `[n]`. */
export function createSkeleton(text: string, { start, end, children }: ContainerSpan): string {
  const parts = children.map(
    (container, index) => `${text.slice(children[index - 1]?.end ?? start, container.start)}[${index}]`,
  );
  return parts.join("") + text.slice(children.at(-1)?.end ?? start, end);
}
