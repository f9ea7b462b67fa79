import type { Span } from "@/lib/formats/position";
import { classifyLabel, isLabeledSecret, isProseWord, isSecretReference, type LabelKind } from "./labeled-values";
import { shiftSpan } from "./matches";
import { findLiteralSpans } from "./names";

/** Matches the suffix of every secret label. The pattern is a fast prefilter for `classifyLabel`. */
const LABEL_ENDING =
  /(?:pass(?:wor[dt]|wd|phrase|code)?|(?:access|door|backup|recovery) code|pwd?|ps[wk]|pin|token|secret|key|credential|cred|auth|authorization|cookie|[as]k|pat|jwt|sig|signature|salt|session|sessdata|bearer|license|mnemonic|phrase)s?(?:[_-][a-z\d]{1,12}|\d{1,2})?(?![a-z\d_-])|密[码碼]|[密金][钥鑰]|秘钥|私钥|令牌|口令|助记词|授权码|验证码|凭[证据]|pin ?码/gi;
const LABEL_START =
  /(?:\b(?:api|access|secret|private|app|license|encryption|signing|seed|recovery|public|session) )?[\w.-]*$/i;

const CLOSING_MARKUP = String.raw`["'”’\x60*\]]{0,3}`;
/** Matches an optional qualifier after a label, as in "password (admin):", "password for the NAS is" and "密码（路由器）是". */
const QUALIFIER = String.raw`(?: ?[(（][^()（）\n]{1,30}[)）]| (?:for|of|to|on|at) [^\n:：=,;]{1,40}?(?=[:：]| is | was ))?`;
const OPERATOR = String.raw`(?:,?\s{1,20}["']?value["']?)?[ \t]*(?:: ?(?:str|string) ?=|:=|=>|->|→|[:：＝]|=(?!=)|\||[-–—](?= ))`;
const VERB = String.raw`(?:['’]s| (?:is(?: now| still)?|was|(?:(?:is|was|has been) )?(?:changed|set|reset|updated) to))[ :]| ?(?:已经?|就|都|还)?(?:是|为|改成了?|改为|换成了?|设为|设置为)[:：]?`;
/**
 * Matches the separator between a label and its value. The capture groups are an operator, a verb, the `>` of an XML
 * tag, and a comma before a quoted argument that is not an object key.
 */
const SEPARATOR = new RegExp(
  String.raw`${CLOSING_MARKUP}${QUALIFIER}${CLOSING_MARKUP}(?:(${OPERATOR})|(${VERB})|(>)|(, ?(?=["'])(?!["'][\w.-]{1,80}["'] ?:))| to |[ \t]|(?<=[^\0-\x7f]))(?:\*\*(?=[ \t]))?[ \t]*`,
  "iy",
);
/**
 * Matches the line break before a value that is alone on a following line, including a YAML block scalar indicator or a
 * code fence.
 */
const LINE_BREAK =
  /(?:[|>][+-]?)?(?:\r?\n[ \t>]*){1,2}(?:```\w{0,12}\r?\n[ \t]*)?(?=[^\s:]{4,4096}[ \t]*(?:[\r\n]|$))/y;
const SCHEME = /(?:Bearer|Basic|Token|Bot|ApiKey|Key) +/iy;
const QUOTED_VALUE =
  /"([^"\r\n]{1,4096})"|'([^'\r\n]{1,4096})'|`([^`\r\n]{1,4096})`|[“‘「]([^”’」\r\n]{1,200})[”’」]|\*\*([^*\s]{1,200})\*\*/dy;
const UNQUOTED_VALUE = /["'“‘]?([!#-&(-;=?-[\]-_a-~]{1,200})/dy;
const VALUE_REMAINDER = /[\w+/=.%:~-]*/y;
/** Matches the end of an unquoted value: the next parameter of a URL or connection string, or trailing punctuation. */
const UNQUOTED_VALUE_END = /\]\(|[;&,][\w.-]+(?:=|$(?<=;[A-Za-z]+))|(?:\*\*)?[.,;:)\]}]*$/;
const CLAUSE_END = /[ \t]*(?:[\r\n<|"'`#(),;，。；、（）]|[.!](?!\S)|$)| (?:and|but|so|now|for|on|if|-|—) /y;
const WORD_LIST = /[a-z]{2,12}(?:[ -][a-z]{2,12}){2,23}(?=[ \t]*(?:[\r\n]|\.?$|\.\s))/y;
const FUNCTION_WORD = /\b(?:the|is|are|in|to|of|for|and|or|if|it|not|no|on|as|at|by|be|an|you|use|see|ask|set|via)\b/;

function matchAtIndex(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

function isProsePhrase(phrase: string): boolean {
  const words = phrase.split(/[ -]/);
  return (
    FUNCTION_WORD.test(phrase) ||
    words.filter((word) => word.length > 3 && isProseWord(word)).length * 3 >= words.length
  );
}

/**
 * Returns whether `value` is plausible as a password that consists of plain words, rather than being prose, an
 * identifier or a reference.
 */
function isPlainPassword(value: string): boolean {
  return (
    value.length >= 4 &&
    !isSecretReference(value) &&
    !/^\w+(?:Password|Input|String)$|^[^\p{L}]|[/|]/iu.test(value) &&
    !isProseWord(value) &&
    !isProsePhrase(value)
  );
}

/**
 * Returns the span of the secret that starts at `index` after a label of `kind`. `isAssigned` is false if no operator
 * or verb separates the label from the value.
 */
function findSecretAtIndex(text: string, index: number, kind: LabelKind, isAssigned: boolean): Span | undefined {
  const before = text.slice(Math.max(0, index - 40), index);
  const isQuoted = /["']/.test(text.charAt(index));
  const isShellWord = /(?:--[a-z-]+|[A-Z_]{4})=$/.test(before);
  const isLiteral = isQuoted || before.endsWith("=") || /\n[ \t]+[a-z_]+: $/.test(before);
  const allowsWords =
    kind === "password" ? isAssigned || isQuoted : kind === "shortPassword" && isAssigned && isLiteral;
  const quoted = matchAtIndex(QUOTED_VALUE, text, index);
  if (quoted) {
    const [quoteStart, end] = quoted.indices!.findLast((group) => group)!;
    const start = quoteStart + (matchAtIndex(SCHEME, text, quoteStart)?.[0].length ?? 0);
    const value = text.slice(start, end);
    const isWordAllowed = allowsWords || (kind === "secret" && isAssigned && isLiteral && /^[a-z]{8,}$/i.test(value));
    const isSecret = (!/\s/.test(value) && isLabeledSecret(kind, value)) || (isWordAllowed && isPlainPassword(value));
    return isSecret ? { start, end } : undefined;
  }
  const wordList = allowsWords && matchAtIndex(WORD_LIST, text, index)?.[0];
  // A recovery phrase of 12 or more words is likely to contain common words, so it counts as prose only if it contains
  // "the".
  if (
    wordList &&
    (/^(?:[a-z]{3,8} ){11,}[a-z]{3,8}$/.test(wordList) ? !/\bthe\b/.test(wordList) : !isProsePhrase(wordList))
  )
    return { start: index, end: index + wordList.length };

  const unquoted = matchAtIndex(UNQUOTED_VALUE, text, index + (matchAtIndex(SCHEME, text, index)?.[0].length ?? 0));
  if (!unquoted) return undefined;
  const [start, sampleEnd] = unquoted.indices![1]!;
  if (isSecretReference(unquoted[1]!)) return undefined;
  const value = unquoted[1]!.split(UNQUOTED_VALUE_END)[0]!;
  const end = start + value.length;
  const isSecret =
    isLabeledSecret(kind, value) ||
    (allowsWords && isPlainPassword(value) && (isShellWord || matchAtIndex(CLAUSE_END, text, end) !== null));
  if (!isSecret) return undefined;
  return { start, end: end === sampleEnd ? end + matchAtIndex(VALUE_REMAINDER, text, end)![0].length : end };
}

function findValueAfterLabel(text: string, label: string, labelEnd: number): Span | undefined {
  const separator = matchAtIndex(SEPARATOR, text, labelEnd);
  const kind = separator && classifyLabel(label);
  if (!separator || !kind) return undefined;
  const [{ length }, operator, verb, tagEnd, comma] = separator;
  const index = labelEnd + length;
  const lineBreak = (operator ?? verb) && matchAtIndex(LINE_BREAK, text, index)?.[0];
  if (lineBreak) return findSecretAtIndex(text, index + lineBreak.length, kind, /^[|>]|`/.test(lineBreak));
  // A dash or a table cell delimiter does not count as an assignment, because it is often followed by a description or
  // another column header.
  const isAssignedByOperator = operator !== undefined && !/[|–—-]$/.test(operator);
  const isOpeningTag = tagEnd !== undefined && matchAtIndex(/[^<\n]{1,4096}<\//y, text, index) !== null;
  const isAssigned =
    isAssignedByOperator ||
    isOpeningTag ||
    verb !== undefined ||
    (comma !== undefined && /^[A-Z]+_[A-Z_]+$/.test(label));
  // The labels "token", "pass" and "pin" are also ordinary words, so without an assignment the value must appear
  // randomly generated.
  const isOrdinaryWord = !isAssigned && !label.startsWith("--") && (kind === "secret" || /^p(?:ass|in)$/i.test(label));
  const isNumber = kind === "shortPassword" && matchAtIndex(/\d{4}/y, text, index) !== null;
  return findSecretAtIndex(text, index, isOrdinaryWord && !isNumber ? "ambiguous" : kind, isAssigned);
}

/**
 * Returns the spans of the secrets in `text` that follow a label in prose, YAML, TOML, INI, XML, source code, HTTP
 * headers or connection strings.
 */
export function findLabeledSecrets(sourceText: string): Span[] {
  // Each full-width letter or digit normalizes to one code unit, so offsets are preserved.
  const text = sourceText.replace(/[０-９Ａ-Ｚａ-ｚ＿]+/g, (run) => run.normalize("NFKC"));
  const spans: Span[] = [];
  let coveredEnd = 0;
  for (const { 0: ending, index } of text.matchAll(LABEL_ENDING)) {
    if (index < coveredEnd) continue;
    const label = LABEL_START.exec(text.slice(Math.max(0, index - 40), index))![0] + ending;
    const span = findValueAfterLabel(text, label, index + ending.length);
    if (!span) continue;
    coveredEnd = span.end;
    for (const part of findLiteralSpans(text.slice(span.start, span.end))) spans.push(shiftSpan(part, span.start));
  }
  return spans;
}
