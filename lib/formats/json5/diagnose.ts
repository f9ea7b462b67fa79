import type { LocalizedText } from "@/lib/i18n/localized-text";
import type { ParseError } from "../position";
import { hasBalancedQuotes, straightenQuotes } from "./curly-quotes";
import { SYNTAX_MESSAGES } from "./messages";
import { findMissingBracket } from "./missing-bracket";
import { MAX_DEPTH, scanNesting, tokenizeJson5, type Token } from "./tokens";

const FULL_WIDTH = new Map(
  Object.entries({
    "，": ",",
    "、": ",",
    "；": ",",
    "：": ":",
    "｛": "{",
    "｝": "}",
    "［": "[",
    "］": "]",
    "【": "[",
    "】": "]",
  }),
);
const CURLY_QUOTE = /[“”‘’＂＇「」]/;

const LITERAL = /^(true|false|null|[-+]?(Infinity|NaN|[\d.]+|0x[\da-f]+))$/i;
/** Matches the key of a map whose keys are chat names, which often start with "#". */
const CHAT_MAP_KEY = /\b(channels|groups|rooms)["']?\s*:\s*$/;

const getRestOfLine = (text: string, offset: number) => /^.*/.exec(text.slice(offset))![0];

/** The offset at which json5 failed, and the surrounding tokens. */
interface ErrorContext {
  text: string;
  offset: number;
  /** The character at `offset`, or "" at the end of the text. */
  character: string;
  /** The token that contains `character` or ends at it unterminated. */
  token?: Token;
  previous?: Token;
  beforePrevious?: Token;
  /** The offset of the innermost unclosed bracket. */
  opener?: number;
}

const createParseError = (start: number, length: number, message: LocalizedText, replacement?: string): ParseError => ({
  start,
  end: start + length,
  message,
  ...(replacement !== undefined && { replacement }),
});

export function createDepthError(offset: number): ParseError {
  return createParseError(offset, 1, SYNTAX_MESSAGES.tooDeep(MAX_DEPTH));
}

/** Converts a json5 error such as "invalid character at 3:14" into a `ParseError` with the likely cause. */
export function diagnoseSyntaxError(text: string, error: Error): ParseError {
  const context = createErrorContext(text, getErrorOffset(text, error));
  return (
    diagnoseString(context) ??
    diagnoseForeignCharacter(context) ??
    (context.token?.kind === "comment" ? undefined : findMissingBracket(text, context.offset)) ??
    diagnoseEndOfInput(context) ??
    diagnoseBareWord(context) ??
    diagnoseUnexpectedToken(context)
  );
}

/** json5 reports the position after the offending character, and counts only `\n` as a line ending. */
function getErrorOffset(
  text: string,
  { lineNumber = 1, columnNumber = 1 }: Error & Partial<Record<"lineNumber" | "columnNumber", number>>,
): number {
  let lineStart = 0;
  for (let line = 1; line < lineNumber; line++) lineStart = text.indexOf("\n", lineStart) + 1;
  const offset = Math.min(text.length, lineStart + columnNumber - 1);
  return (text.codePointAt(offset - 1) ?? 0) > 0xffff ? offset - 1 : offset;
}

function isClosed({ text, kind }: Token): boolean {
  if (kind === "comment") return text.startsWith("//") || (text.length > 3 && text.endsWith("*/"));
  return kind !== "string" || text.slice(1).replace(/\\[^]/g, "").endsWith(text[0]!);
}

function createErrorContext(text: string, offset: number): ErrorContext {
  const character = offset < text.length ? String.fromCodePoint(text.codePointAt(offset)!) : "";
  const context: ErrorContext = {
    text,
    offset,
    character,
    opener: scanNesting(text.slice(0, offset)).unclosed.at(-1)?.start,
  };
  for (const token of tokenizeJson5(text)) {
    if (token.start > offset) break;
    if (token.end > offset || (token.end === offset && !isClosed(token))) return { ...context, token };
    if (token.kind !== "comment") [context.beforePrevious, context.previous] = [context.previous, token];
  }
  return context;
}

function diagnoseString({ text, offset, token }: ErrorContext): ParseError | undefined {
  if (token?.kind !== "string" || token.start === offset) return undefined;
  if (offset < token.end) return createParseError(text.lastIndexOf("\\", offset - 1), 1, SYNTAX_MESSAGES.badEscape);
  const curly = /[”’＂][\s,，}\]]*$/.exec(token.text.slice(-20));
  // A trailing apostrophe, or a curly quote that closes a balanced pair, is part of the string's value and not a
  // mistyped closing quote.
  const isContent = (quote: string) =>
    quote === "’" ? token.text[0] === '"' : quote === "”" && hasBalancedQuotes(token.text);
  if (!curly || isContent(curly[0][0]!)) return createParseError(token.start, 1, SYNTAX_MESSAGES.unclosedString);
  return createParseError(token.end - curly[0].length, 1, SYNTAX_MESSAGES.curlyQuote(curly[0][0]!), token.text[0]);
}

function diagnoseEndOfInput({ text, character, token, previous, opener }: ErrorContext): ParseError | undefined {
  if (character) return undefined;
  if (token?.kind === "comment") return createParseError(token.start, 2, SYNTAX_MESSAGES.unclosedComment);
  if (opener !== undefined) return createParseError(opener, 1, SYNTAX_MESSAGES.unclosedBracket(text[opener]!));
  if (previous) return createParseError(previous.start, previous.text.length, SYNTAX_MESSAGES.bareValue);
  return createParseError(0, 0, SYNTAX_MESSAGES.empty);
}

function diagnoseForeignCharacter(context: ErrorContext): ParseError | undefined {
  const { text, offset, character, token } = context;
  const asciiEquivalent = FULL_WIDTH.get(character);
  // In text such as `prefix: 【Bot】`, the full-width brackets are part of an unquoted string and are not mistyped JSON5
  // brackets.
  const bracketed = /^[【［｛]([\p{L}][^\s"'“‘:：,，】］｝]*)[】］｝]/u.exec(getRestOfLine(text, offset));
  if (bracketed && !LITERAL.test(bracketed[1]!))
    return createParseError(offset, bracketed[0].length, SYNTAX_MESSAGES.bareValue);
  if (asciiEquivalent)
    return createParseError(offset, 1, SYNTAX_MESSAGES.fullWidth(character, asciiEquivalent), asciiEquivalent);
  if (CURLY_QUOTE.test(character)) {
    // Both quotes are replaced, because replacing only the first would leave an unterminated string.
    const pair = straightenQuotes(getRestOfLine(text, offset));
    return createParseError(offset, pair?.length ?? 1, SYNTAX_MESSAGES.curlyQuote(character), pair?.literal);
  }
  if (/[\p{Cc}\p{Cf}]/u.test(character) && !/\s/.test(character)) {
    return createParseError(
      offset,
      character.length,
      SYNTAX_MESSAGES.invisible(character),
      character === "\0" ? undefined : "",
    );
  }
  if (text.startsWith("```", offset)) return createParseError(offset, 3, SYNTAX_MESSAGES.codeFence);
  if (character === "#" && token?.start === offset) return diagnoseHash(context, token);
  return undefined;
}

/**
 * Diagnoses the "#" at `offset`, which starts either a comment or a name such as `#general`. A replacement is included
 * only if the meaning is unambiguous.
 */
function diagnoseHash({ text, offset, previous, opener }: ErrorContext, token: Token): ParseError {
  const line = getRestOfLine(text, offset);
  const ambiguous = createParseError(offset, 1, SYNTAX_MESSAGES.ambiguousHash);
  if (previous?.text === ":") return ambiguous;
  const container = opener === undefined ? undefined : text[opener];
  if (/^#+[^\s#]/.test(line)) {
    const isKey = container === "{" && /^\s*:/.test(line.slice(token.text.length)) && !token.text.includes("\\");
    if (isKey && CHAT_MAP_KEY.test(text.slice(Math.max(0, opener! - 40), opener))) {
      return createParseError(offset, token.text.length, SYNTAX_MESSAGES.bareKey("#"), `"${token.text}"`);
    }
    const mayBeMember = container === "[" ? previous?.text === "[" || precedesMember(previous) : /[:：]/.test(line);
    if (container && mayBeMember) return ambiguous;
  }
  // No replacement is suggested if the line ends with a closing bracket, because `//` would also comment out that
  // bracket.
  const followsCode = previous !== undefined && !/[\n\r]/.test(text.slice(previous.end, offset));
  if (followsCode && /[}\]]\s*,?\s*$/.test(line)) return createParseError(offset, 1, SYNTAX_MESSAGES.hashComment);
  return createParseError(offset, 1, SYNTAX_MESSAGES.hashComment, "//");
}

const precedesMember = (token?: Token) => token?.text === "{" || token?.text === ",";

function diagnoseBareWord({ text, offset, character, token, previous, opener }: ErrorContext): ParseError | undefined {
  if (token?.kind !== "word" || "=;".includes(character)) return undefined;
  const createError = (message: LocalizedText) => createParseError(offset, character.length, message);
  if (opener !== undefined && text[opener] === "{" && precedesMember(previous)) {
    if (!/^\s*:/.test(text.slice(token.end)) || token.text.includes("\\"))
      return createError(SYNTAX_MESSAGES.unexpected(character));
    return createParseError(token.start, token.text.length, SYNTAX_MESSAGES.bareKey(character), `"${token.text}"`);
  }
  const startsValue = !previous || [":", ",", "["].includes(previous.text);
  return startsValue ? diagnoseBareValue(token) : undefined;
}

/**
 * Quoting Python's `False` would turn a boolean into a string. It may be intended as a string, so the replacement is
 * not automatic.
 */
function diagnoseBareValue({ start, text }: Token): ParseError {
  const literal = text.toLowerCase();
  if (!["true", "false", "null"].includes(literal))
    return createParseError(start, text.length, SYNTAX_MESSAGES.bareValue);
  return {
    ...createParseError(start, text.length, SYNTAX_MESSAGES.literalCase(literal), literal),
    isReplacementInferred: true,
  };
}

function diagnoseUnexpectedToken({
  text,
  offset,
  character,
  token,
  previous,
  beforePrevious,
  opener,
}: ErrorContext): ParseError {
  const createError = (message: LocalizedText, replacement?: string) =>
    createParseError(offset, character.length, message, replacement);
  if (opener === undefined)
    return createError(previous ? SYNTAX_MESSAGES.afterEnd(character) : SYNTAX_MESSAGES.unexpected(character));
  const isInsideValue = token !== undefined && token.start < offset && previous?.text === ":";
  if (isInsideValue && (character === "=" || (character === ";" && token.end > offset + 1))) {
    return createParseError(token.start, token.text.length, SYNTAX_MESSAGES.bareValue);
  }
  if (character === ";") return createError(SYNTAX_MESSAGES.instead(character, ","), ",");
  if (character === "=") return createError(SYNTAX_MESSAGES.instead(character, ":"), ":");
  if (previous?.text === ":" && ",}]".includes(character)) return createError(SYNTAX_MESSAGES.missingValue(character));
  if (character === "," && (precedesMember(previous) || previous?.text === "["))
    return createError(SYNTAX_MESSAGES.extraComma, "");
  if (character === (text[opener] === "{" ? "]" : "}"))
    return createError(SYNTAX_MESSAGES.wrongCloser(character, text[opener]!));
  if (!previous || ["{", "[", ",", ":"].includes(previous.text))
    return createError(SYNTAX_MESSAGES.unexpected(character));
  const followsKey = text[opener] === "{" && previous.kind !== "punctuation" && precedesMember(beforePrevious);
  if (followsKey) return createParseError(previous.end, 0, SYNTAX_MESSAGES.missingColon);
  if (previous.kind === "word" && !LITERAL.test(previous.text)) {
    return createParseError(previous.start, previous.text.length, SYNTAX_MESSAGES.bareValue);
  }
  if (token?.start !== offset || !/[\p{L}\d"'{[$_-]/u.test(character))
    return createError(SYNTAX_MESSAGES.unexpected(character));
  if (previous.kind === "string" && previous.end === offset && token.kind === "word")
    return createParseError(offset - 1, 1, SYNTAX_MESSAGES.unescapedQuote(previous.text[0]!));
  // Within one line the cause may be an unescaped quote instead, so no replacement is suggested.
  const isOnNextLine = /[\n\r]/.test(text.slice(previous.end, offset));
  return createParseError(previous.end, 0, SYNTAX_MESSAGES.missingComma, isOnNextLine ? "," : undefined);
}
