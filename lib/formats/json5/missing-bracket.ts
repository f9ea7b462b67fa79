import { createPositionMapper, detectLineEnding, type ParseError } from "../position";
import { SYNTAX_MESSAGES } from "./messages";
import { tokenizeJson5, type Token } from "./tokens";

const CLOSERS: Readonly<Record<string, string>> = { "{": "}", "[": "]" };
const TAB_WIDTH = 4;

const isOpener = ({ text }: Token) => text === "{" || text === "[";
const isCloser = ({ text }: Token) => text === "}" || text === "]";

interface IndentedToken extends Token {
  /** The leading whitespace of the line on which the token starts. */
  indent: string;
  indentWidth: number;
  startsLine: boolean;
}

interface Block {
  opener: IndentedToken;
  /**
   * The index of the first token that is inside the block according to bracket nesting, but outside the block according
   * to indentation.
   */
  dedentIndex?: number;
  closer?: IndentedToken;
}

function getIndentedTokens(text: string): IndentedToken[] {
  let [indent, indentWidth, previousEnd] = ["", 0, 0];
  return Array.from(tokenizeJson5(text), ({ kind, text: source, start, end }) => {
    const gap = text.slice(previousEnd, start);
    const lineStart = Math.max(gap.lastIndexOf("\n"), gap.lastIndexOf("\r")) + 1;
    const startsLine = lineStart > 0 || previousEnd === 0;
    if (startsLine) {
      indent = gap.slice(lineStart).replace("\uFEFF", "");
      indentWidth = indent.replaceAll("\t", " ".repeat(TAB_WIDTH)).length;
    }
    previousEnd = end;
    // The properties are listed explicitly, because object spread is several times slower on a file with millions of
    // tokens.
    return { kind, text: source, start, end, indent, indentWidth, startsLine };
  });
}

/**
 * Pairs the brackets in `tokens` into blocks, ordered by opening bracket. A closing bracket of the wrong type leaves
 * the innermost block unclosed.
 */
function getBlocks(tokens: IndentedToken[]): Block[] {
  const blocks: Block[] = [];
  const stack: Block[] = [];
  for (const [index, token] of tokens.entries()) {
    const innermost = stack.at(-1);
    if (innermost && token.startsLine && token.kind !== "comment") {
      const depth = token.indentWidth - innermost.opener.indentWidth;
      const isOwnCloser = token.text === CLOSERS[innermost.opener.text];
      // Members of the root object may be unindented, so they do not count as dedented.
      const isDedented = depth < 0 || (depth === 0 && !isOwnCloser && (stack.length > 1 || isCloser(token)));
      if (isDedented) innermost.dedentIndex ??= index;
    }
    if (isOpener(token)) {
      blocks.push({ opener: token });
      stack.push(blocks.at(-1)!);
    } else if (isCloser(token) && innermost) {
      stack.pop();
      if (token.text === CLOSERS[innermost.opener.text]) innermost.closer = token;
      else stack.pop();
    }
  }
  return blocks;
}

/**
 * Creates the splice that inserts the closing bracket of `opener` before `tokens[nextIndex]`, or at the end of `text`
 * if that token does not exist.
 */
function createInsertion(text: string, tokens: IndentedToken[], opener: IndentedToken, nextIndex: number) {
  const next = tokens[nextIndex];
  const lastIndex = tokens.findLastIndex(({ kind }, index) => index < nextIndex && kind !== "comment");
  const last = tokens[lastIndex]!;
  const closer = CLOSERS[opener.text]!;
  const hasComma = last.text === ",";
  const precedesMember = next !== undefined && !isCloser(next);
  const isSingleLine = !/[\n\r]/.test(text.slice(opener.start, last.end));
  if (isSingleLine) {
    const padding = /\s/.test(text[opener.end] ?? "") && last !== opener ? " " : "";
    const start = hasComma ? last.start : last.end;
    return { start, end: start, replacement: padding + closer + (precedesMember && !hasComma ? "," : "") };
  }
  // A comment that is indented no deeper than the token `next` describes that token, so the closing bracket is inserted
  // before the comment.
  const isOutside = (token: IndentedToken) => token.startsLine && token.indentWidth <= (next?.indentWidth ?? 0);
  let endIndex = lastIndex;
  while (endIndex + 1 < nextIndex && !isOutside(tokens[endIndex + 1]!)) endIndex++;
  const comma = precedesMember || (hasComma && next) ? "," : "";
  const { end } = tokens[endIndex]!;
  return { start: end, end, replacement: detectLineEnding(text) + opener.indent + closer + comma };
}

/**
 * Locates a missing `}` or `]` in `text` by indentation. Returns `undefined` unless a missing bracket explains the
 * parse error at `errorOffset`.
 */
export function findMissingBracket(text: string, errorOffset: number): ParseError | undefined {
  const tokens = getIndentedTokens(text);
  if (!tokens.some(({ indentWidth }) => indentWidth > 0)) return undefined;
  const isUnbalanced = tokens.filter(isOpener).length > tokens.filter(isCloser).length;
  const blocks = getBlocks(tokens);
  const [block] = blocks
    .filter(({ opener, dedentIndex, closer }) => {
      if (dedentIndex === undefined) return false;
      // If the closing bracket starts a line and is indented at least as deeply as `opener`, the block is closed and
      // the dedented line is only misformatted.
      if (closer?.startsLine && closer.indentWidth >= opener.indentWidth) return false;
      const { start } = tokens[dedentIndex]!;
      return isUnbalanced ? start <= errorOffset : start === errorOffset && closer?.startsLine === true;
    })
    .sort((a, b) => a.dedentIndex! - b.dedentIndex!);
  if (block) {
    const { opener, dedentIndex } = block;
    const message = SYNTAX_MESSAGES.missingCloser(CLOSERS[opener.text]!, createPositionMapper(text)(opener.start).line);
    return { ...createInsertion(text, tokens, opener, dedentIndex!), message, isReplacementInferred: true };
  }

  const [root, ...unclosedChildren] = blocks.filter(({ closer }) => !closer);
  const last = tokens.findLast(({ kind }) => kind !== "comment");
  const endsAfterValue = last !== undefined && (isCloser(last) || last.text === ",");
  const isMultiline = tokens.some(({ startsLine, start }) => startsLine && start > (root?.opener.start ?? Infinity));
  if (!root || unclosedChildren.length > 0 || errorOffset < text.length || !endsAfterValue || !isMultiline) {
    return undefined;
  }
  const message = SYNTAX_MESSAGES.missingFinalCloser(CLOSERS[root.opener.text]!);
  return { ...createInsertion(text, tokens, root.opener, tokens.length), message, isReplacementInferred: true };
}
