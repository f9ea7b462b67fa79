import type { JsonPath } from "@/lib/formats/json-path";
import { parseKey } from "@/lib/formats/json5/outline";
import { parseJson5 } from "@/lib/formats/json5/parse";
import { MAX_DEPTH, tokenizeJson5, type Token } from "@/lib/formats/json5/tokens";
import type { Span } from "@/lib/formats/position";
import { memoizeByText } from "@/lib/util/memoize";
import { findSecretsInArgument } from "./scan-commands";
import { findLikelySecrets } from "./scan-heuristics";
import { isSecretProperty } from "./labeled-values";
import { findLiteralSpans, isInSecretMap, isNamedSecret, isSafeToDisplay, isSecretName } from "./names";
import {
  createSecret,
  findSecretPatterns,
  findUnstructuredSecrets,
  isSecretFlag,
  removeOverlaps,
  type Secret,
} from "./patterns";

const PUNCTUATION_REPLACEMENTS: Record<string, string> = {
  "“": '"',
  "”": '"',
  "‘": "'",
  "’": "'",
  "：": ":",
  "＝": ":",
  "=": ":",
  "，": ",",
};
const INVALID_PUNCTUATION = new RegExp(`[${Object.keys(PUNCTUATION_REPLACEMENTS).join("")}]`, "g");

/**
 * Scans the tokens of `text` instead of its parsed value, so that comments, duplicate keys and invalid JSON are also
 * covered.
 */
export const findSecretsInJson = memoizeByText((text): Secret[] => {
  if (!parseJson5(text).problem) return removeOverlaps(text, scanTokens(text, true));
  const normalizedText = text.replace(INVALID_PUNCTUATION, (character) => PUNCTUATION_REPLACEMENTS[character]!);
  const spans = [...scanTokens(text, false), ...scanTokens(normalizedText, false)].map(({ span }) => span);
  return removeOverlaps(
    text,
    [...spans, ...findUnstructuredSecrets(text)].map((span) => createSecret(text, span)),
  );
});

function isSecretValue(path: JsonPath, value: string): boolean {
  if (isNamedSecret(path) || (isInSecretMap(path) && !isSafeToDisplay(String(path.at(-1)), value))) return true;
  return !isInSecretMap(path) && isSecretProperty(getLastKey(path), value);
}

const getLastKey = (path: JsonPath): string => path.findLast((segment) => typeof segment === "string") ?? "";

/**
 * Matches the JSON keys whose values are ids, hashes or public keys. Routing and forms must read those values, so high
 * entropy alone does not mask them.
 */
const IDENTIFIER_KEY =
  /^(?:ids?|to|model|primary|fallbacks|name|users|channels|groups|roles|rooms|peer|target|rev|ref|commit|integrity|shasum|sha\d*)$|(?:[a-z]Ids?|_ids?|[fF]rom|[hH]ash|[dD]igest|[fF]ingerprint|[cC]hecksum|[pP]ublicKey|[sS]essionKey)$/;

function scanTokens(text: string, isValid: boolean): Secret[] {
  const secrets: Secret[] = [];
  const path: JsonPath[number][] = [];
  /** The last string or word token, which is a key if a colon follows and otherwise a value. */
  let pending: Token | undefined;
  let previousItem = "";
  let previousName = "";
  const addSecrets = (newSecrets: Secret[]) => newSecrets.forEach((secret) => secrets.push(secret));
  const flushPending = () => {
    if (!pending) return;
    // A `value` property is a secret if the preceding `name` is a secret name, as in `{ name: "API_KEY", value: "…" }`.
    const isNamedValue = path.at(-1) === "value" && isSecretName(previousName);
    addSecrets(findSecretsInValue(pending, path, { previousItem, isNamedValue, isValid }));
    previousItem = typeof path.at(-1) === "number" ? pending.text.slice(1, -1) : "";
    previousName = path.at(-1) === "name" || path.at(-1) === "key" ? pending.text.slice(1, -1) : "";
    pending = undefined;
  };
  for (const token of tokenizeJson5(text)) {
    if (token.kind === "comment") {
      const comment = token.text.replace(/\*\/$/, "");
      const spans = findUnstructuredSecrets(comment, (name, value) =>
        isSecretValue([...path.slice(0, -1), name], value),
      );
      addSecrets(spans.map((span) => createSecret(comment, span, token.start)));
    } else if (token.text === ":" && pending) {
      path.splice(-1, 1, parseKey(pending.text));
      if (pending.kind === "string") addSecrets(findSecretsInKey(pending));
      pending = undefined;
    } else {
      flushPending();
      if (token.kind !== "punctuation") pending = token;
      else if (token.text === "," && typeof path.at(-1) === "number") path.push((path.pop() as number) + 1);
      else if (token.text === "}" || token.text === "]") path.pop();
      else if ("{[".includes(token.text) && path.length <= MAX_DEPTH) path.push(token.text === "[" ? 0 : "");
    }
  }
  flushPending();
  return secrets;
}

/**
 * Returns the secrets in the object key `token`. Only known secret formats count, because object keys are usually names
 * or ids.
 */
function findSecretsInKey(token: Token): Secret[] {
  if (token.text.length < 20) return [];
  const { value, mapSpanToSource } = decodeStringToken(token);
  return findSecretPatterns(value, true).map((part) => ({
    span: mapSpanToSource(part),
    value: value.slice(part.start, part.end),
  }));
}

interface ValueContext {
  /** The preceding array item if the value is in an array, or an empty string otherwise. */
  previousItem: string;
  isNamedValue: boolean;
  isValid: boolean;
}

function findSecretsInValue(
  token: Token,
  path: JsonPath,
  { previousItem, isNamedValue, isValid }: ValueContext,
): Secret[] {
  const followsFlag = isNamedValue || (previousItem.startsWith("-") && isSecretFlag(previousItem.replace(/^-+/, "")));
  if (token.kind === "word") {
    // Skip a word that contains invalid punctuation: it is scanned again after normalization, and the syntax error must
    // stay visible.
    const isSecret =
      token.text.search(INVALID_PUNCTUATION) < 0 &&
      !/^(true|false|null)$/.test(token.text) &&
      (followsFlag || isSecretValue(path, token.text));
    return isSecret
      ? [{ span: { start: token.start, end: token.end }, path: [...path], value: token.text, bare: isValid }]
      : [];
  }
  const { value, mapSpanToSource } = decodeStringToken(token);
  const isEntirelySecret = (followsFlag && !value.startsWith("-")) || isSecretValue(path, value);
  const parts = isEntirelySecret
    ? findLiteralSpans(value)
    : [...findSecretsInArgument(previousItem, value), ...findSecretsInString(path, value)];
  return parts.map((part) => ({
    span: mapSpanToSource(part),
    path: [...path],
    value: value.slice(part.start, part.end),
  }));
}

/** A fast pre-check that skips the secret patterns for short words and names, which make up most of a large file. */
const mayMatchSecretPattern = (value: string) => /[^\w./-]|^-|\w{12}|[_-][\w-]{16}/.test(value);

function findSecretsInString(path: JsonPath, value: string): Span[] {
  if (!mayMatchSecretPattern(value)) return [];
  return [
    ...findSecretPatterns(value),
    ...findHeaderSecret(value),
    ...findLikelySecrets(value, IDENTIFIER_KEY.test(getLastKey(path))),
  ];
}

/** Finds the secret in a header string such as "X-Api-Key: abc", as passed in a command's arguments. */
function findHeaderSecret(value: string): Span[] {
  const [header, name = ""] = /^([\w-]+): */.exec(value) ?? [];
  if (!header || !isSecretFlag(name)) return [];
  return findLiteralSpans(value.slice(header.length)).map(({ start, end }) => ({
    start: start + header.length,
    end: end + header.length,
  }));
}

/**
 * Returns a string token's decoded value, and a function that maps spans of that value to source spans, which differ
 * after an escape sequence.
 */
function decodeStringToken({ text, start }: Token): { value: string; mapSpanToSource: (part: Span) => Span } {
  const source = text.slice(1, text.length > 1 && text.endsWith(text[0]!) ? -1 : undefined);
  const value = source.includes("\\") ? parseKey(text) : source;
  if (value === source || value === text) {
    return { value: source, mapSpanToSource: (part) => ({ start: start + 1 + part.start, end: start + 1 + part.end }) };
  }
  let offsets: number[] | undefined;
  const getSourceOffset = (index: number) => {
    offsets ??= [...source.matchAll(/(\\(?:\r\n|[\n\r\u2028\u2029]))|\\u.{4}|\\x..|\\?[^]/g)].flatMap((match) =>
      match[1] ? [] : [match.index],
    );
    return start + 1 + (offsets[index] ?? source.length);
  };
  return { value, mapSpanToSource: (part) => ({ start: getSourceOffset(part.start), end: getSourceOffset(part.end) }) };
}

/** Applies `findSpans` only inside string values and comments, so that masking the results keeps valid JSON valid. */
export function findInJsonStrings(text: string, findSpans: (text: string) => Span[]): Secret[] {
  const tokens = [...tokenizeJson5(text)];
  return tokens.flatMap((token, index) => {
    if (token.kind === "comment") {
      const comment = token.text.slice(2).replace(/\*\/$/, "");
      return findSpans(comment).map((span) => createSecret(comment, span, token.start + 2));
    }
    if (token.kind !== "string" || tokens[index + 1]?.text === ":") return [];
    const { value, mapSpanToSource } = decodeStringToken(token);
    return findSpans(value).map((part) => ({ span: mapSpanToSource(part), value: value.slice(part.start, part.end) }));
  });
}
