import type { JsonPath } from "@/lib/formats/json-path";
import type { Span } from "@/lib/formats/position";
import { UUID } from "./entropy";
import { findLikelySecrets } from "./scan-heuristics";
import { findMatchingSpans } from "./matches";
import { isSecretName } from "./names";

export interface Secret {
  /** The secret's span, excluding any enclosing quotes. */
  span: Span;
  path?: JsonPath;
  /** The value with its escape sequences decoded. */
  value: string;
  /** Whether the value is unquoted in JSON, such as a number, so that its mask must add quotes. */
  bare?: boolean;
}

export function createSecret(text: string, span: Span, offset = 0): Secret {
  return { span: { start: span.start + offset, end: span.end + offset }, value: text.slice(span.start, span.end) };
}

/**
 * Sorts `secrets` by offset and removes overlaps. The secret that starts first, or the longer of two, is kept whole;
 * the other keeps only its uncovered part.
 */
export function removeOverlaps(text: string, secrets: Secret[]): Secret[] {
  const results: Secret[] = [];
  for (const secret of secrets.toSorted((a, b) => a.span.start - b.span.start || b.span.end - a.span.end)) {
    const coveredEnd = results.at(-1)?.span.end ?? 0;
    if (secret.span.start >= coveredEnd) results.push(secret);
    else if (secret.span.end > coveredEnd)
      results.push(createSecret(text, { start: coveredEnd, end: secret.span.end }));
  }
  return results;
}

const WELL_KNOWN_KEY = new RegExp(
  [
    String.raw`\b(?:sk|pk|rk|gsk|xai|pplx|tvly|nvapi|hf|r8|ntn|glpat|npm|pat|github_pat|gh[pousr]|xox[a-z]|xapp|whsec|tskey)[-_][\w-]{16,4096}`,
    String.raw`\b(?:AIza|BSA|GOCSPX-|ya29\.)[\w-]{20,4096}`,
    String.raw`\b(?:AKIA|ASIA|LTAI|AKID)[A-Za-z0-9]{12,4096}`,
    String.raw`(?<![\w-])eyJ[\w-]{8,4096}\.[\w-]{8,4096}\.[\w-]{8,4096}`,
    // Telegram bot tokens, Discord bot tokens and Zhipu API keys
    String.raw`(?<!\d)\d{6,12}:[\w-]{30,4096}`,
    String.raw`\b[MNO][\w-]{23,27}\.[\w-]{6}\.[\w-]{27,4096}`,
    String.raw`\b[0-9a-f]{32}\.[A-Za-z0-9]{16}\b`,
  ].join("|"),
  "dg",
);
const PRIVATE_KEY =
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----\s*(?:[\w-]{1,20}: [^\r\n]{1,200}\s+){0,3}([A-Za-z0-9+/=](?:[A-Za-z0-9+/=\s]*[A-Za-z0-9+/=])?)/dg;
const URL_PASSWORD = /:\/\/[^\s/:@"'<>]*:([^\s/"'<>]+)@/dg;
const URL_USER = /:\/\/([^\s/:@"'<>]{16,4096})@/dg;
const URL_HOOK = /\/(?:hooks?|webhooks?|services)\/(?:\w{1,24}\/){0,2}([\w-]{20,4096})/dg;
const URL_PARAMETER = /[?&#]([\w.-]{1,40})=([^\s&#"'`<>)\\]+)/dg;
const SECRET_PARAMETER = /^(key|pass|pwd|auth|jwt|session|code|sig|(x.amz.)?signature|sign)$/i;
const BEARER = /\b(?:Bearer|Basic) ([\w.~+/=-]{12,4096})/dg;
const CLI_FLAG = /(?<![\w-])--?([A-Za-z][\w-]{1,40})[= ]["']?([^\s"'`-][^\s"'`，。；、（）]*)/dg;
const ENV_ASSIGNMENT = /\b([A-Z][A-Z0-9_]{2,60})=["']?([^\s"'`，。；、（）]+)/dg;

/** Distinguishes a real secret from a documentation placeholder such as YOUR_KEY_HERE or sk-xxxxxxxxxxxxxxxx. */
const isPlausibleSecret = (value: string) =>
  value.length >= 8 && (/\d/.test(value) || /[a-z][A-Z][^]*[A-Z][a-z]/.test(value.slice(0, 200)));

/** Returns whether `value` is an ordinary name that starts with an API key prefix, such as "npm-telegram-beta-e2e". */
const isHyphenatedName = (value: string) =>
  /^(?:npm|hf|pat|pk|rk|xai)[-_]/.test(value) &&
  value.split(/[-_]/).every((part) => part.length < 6 || /^[a-z]+$/.test(part));

export const isSecretFlag = (name: string): boolean => isSecretName(name) || /^(key|pass|pwd?|auth|bearer)$/.test(name);

export const findPrivateKeys = (text: string): Span[] => findMatchingSpans(text, PRIVATE_KEY, isPlausibleSecret);

/**
 * Finds secrets by format, regardless of their key. When `isProse` is true, values must also be plausible, because
 * prose contains many examples.
 */
export function findSecretPatterns(text: string, isProse = false): Span[] {
  const isAccepted = (value: string) => !isProse || isPlausibleSecret(value);
  return [
    ...findMatchingSpans(text, WELL_KNOWN_KEY, (value) => isPlausibleSecret(value) && !isHyphenatedName(value)),
    ...findPrivateKeys(text),
    ...findMatchingSpans(text, BEARER, isPlausibleSecret),
    ...findMatchingSpans(text, URL_PASSWORD, (value) => !isProse || !/^(pass(word)?|pwd|\W+)$/i.test(value)),
    ...findMatchingSpans(text, URL_USER, isPlausibleSecret),
    ...findMatchingSpans(text, URL_HOOK, isPlausibleSecret),
    ...findMatchingSpans(
      text,
      URL_PARAMETER,
      (value, name) => (isSecretName(name) || SECRET_PARAMETER.test(name)) && isAccepted(value),
    ),
    ...findMatchingSpans(text, CLI_FLAG, (value, name) => isSecretFlag(name) && isAccepted(value)),
    ...findMatchingSpans(text, ENV_ASSIGNMENT, (value, name) => isSecretName(name) && isAccepted(value)),
  ];
}

const NAME_PATTERN = String.raw`(?<![\w.-])([\w.-]{2,60}|密码|密钥|秘钥|令牌|口令)["'”’]?`;
const QUOTED_ASSIGNMENT = new RegExp(
  String.raw`${NAME_PATTERN}[ \t]*[:=：＝][ \t]*(?:"([^"\n\r]+)|'([^'\n\r]+)|[“‘]([^”’\n\r]+))`,
  "dg",
);
// The value is matched in a lookahead, so that a rejected value can be matched as the next name.
const BARE_ASSIGNMENT = new RegExp(
  String.raw`${NAME_PATTERN}(?=(?:[ \t]*[:=：＝是][ \t]*| is | was | )["']?([!#-&(-+\--~]{4,200}))`,
  "dg",
);
const RANDOM_WORD = /[\w+=-]{20,4096}/dg;

const isRandom = (word: string) =>
  UUID.test(word) || word.split(/[_-]/).some((part) => part.length >= 16 && /\d/.test(part) && /[a-z]/i.test(part));

/** Finds secrets in a comment or a malformed line, where no syntax can be assumed. */
export function findUnstructuredSecrets(
  text: string,
  isSecretValue: (name: string, value: string) => boolean = isSecretName,
): Span[] {
  const isBareSecret = (value: string, name: string) =>
    isSecretFlag(name) && (isPlausibleSecret(value) || /\d[a-z]|[a-z]\d/i.test(value));
  return [
    ...findSecretPatterns(text),
    ...findLikelySecrets(text),
    ...findMatchingSpans(text, QUOTED_ASSIGNMENT, (value, name) => isSecretFlag(name) || isSecretValue(name, value)),
    ...findMatchingSpans(text, BARE_ASSIGNMENT, isBareSecret),
    ...findMatchingSpans(text, RANDOM_WORD, isRandom),
  ];
}
