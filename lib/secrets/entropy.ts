import type { Span } from "@/lib/formats/position";

/** The number of leading characters of a value that are analyzed. The limit bounds the cost per value. */
const SAMPLE_LENGTH = 256;
/**
 * The minimum Shannon entropy of a generated token, in bits per character. Placeholders such as "xxxxxxxx1234" are
 * below this threshold.
 */
const MIN_ENTROPY = 2.5;
const MAX_WORD_RATIO = 0.6;
/** The minimum length at which a random-looking token counts as a secret without a label or other context. */
const MIN_UNLABELLED_LENGTH = 20;

export const UUID = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/i;
const TIMESTAMP = /(?<!\d)20\d\d[01]\d[0-3]\d(?:T\d{4,9}Z?)?(?![\da-z])/g;
const LETTER_RUN = /[A-Z]?[a-z]{3,}|[A-Z]{3,}(?![a-z])/g;
const UNPRONOUNCEABLE = /[^aeiouy]{6}|(.)\1\1|q[^uilw]|j[^aeious]|[vz][^aeiouyhz]|[^aeinou]x./i;
const MIN_VOWEL_RATIO = 0.2;

const isPronounceable = (run: string) =>
  !UNPRONOUNCEABLE.test(run) &&
  run.replace(/[^aeiouy]/gi, "").length >= Math.max(1, Math.floor(run.length * MIN_VOWEL_RATIO));

function computeEntropy(text: string): number {
  const counts = new Map<string, number>();
  for (const character of text) counts.set(character, (counts.get(character) ?? 0) + 1);
  return -[...counts.values()].reduce((sum, count) => sum + (count / text.length) * Math.log2(count / text.length), 0);
}

/**
 * Returns the fraction of the alphanumeric characters in `text` that belong to pronounceable words, as in "getUserById"
 * or "Qwen2ForCausalLM".
 */
function computeWordRatio(text: string): number {
  const words = (text.match(LETTER_RUN) ?? []).filter(isPronounceable);
  // Random text contains short pronounceable runs by chance, so runs of three letters have half the weight.
  const wordLength = words.reduce((sum, { length }) => sum + (length > 3 ? length : length / 2), 0);
  return wordLength / text.replace(/[^a-z\d]|(?<=[a-z]{4})\d{4,}$/gi, "").length;
}

/**
 * Returns whether `value` appears randomly generated, rather than being words or a number, and has at least `minLength`
 * letters and digits.
 */
export function isRandomString(value: string, minLength: number): boolean {
  const sample = value.slice(0, SAMPLE_LENGTH).replace(TIMESTAMP, "");
  const parts = sample.split(/[^a-z\d]+/i);
  const characters = parts.join("");
  if (characters.length < minLength || !/[a-z].*[a-z].*[a-z]/i.test(characters)) return false;
  if ((characters.length < 16 && /^[A-Z]?[a-z]+$/.test(characters)) || computeEntropy(characters) < MIN_ENTROPY)
    return false;
  if (parts.some((part) => part.length >= 16 && (part.match(/\d+/g)?.length ?? 0) >= 4)) return true;
  // At least one long non-word segment is required, because model ids, versions and dates consist of short segments.
  if (
    !parts.some(
      (part) =>
        part.length >= Math.min(minLength, 10) && /[a-z]/i.test(part) && computeWordRatio(part) < MAX_WORD_RATIO,
    )
  )
    return false;
  const maxWordRatio = /\d/.test(characters) ? MAX_WORD_RATIO : MAX_WORD_RATIO / 2;
  return computeWordRatio(sample) < maxWordRatio;
}

const TOKEN = /[A-Za-z\d][\w+/-]{19}[\w+/-]*(?:={1,2}(?![\w=]))?/g;
/**
 * Matches the prefixes of non-secret tokens: ids of Feishu, WeChat and model APIs, Ethereum addresses, SSH public keys
 * and integrity hashes.
 */
const PUBLIC_TOKEN =
  /^(?:(?:o[ucnm]|omt|cli|wxid|img|file|msg|req|resp|run|call|toolu|thread|asst|chatcmpl|org|proj|sha\d+)[_-]|0x[\da-fA-F]{40}$|AAAA[BCE]|npub1)/;
const PUBLIC_CONTEXT =
  /(?:(?<![a-z])(?:commit(?:s|ted)?|sha-?\d*(?:sum)?|md5|hash|digest|checksum|integrity|fingerprint|etag|rev(?:ision|ert|erted)?|merged?|head|git \w+|cherry-pick(?:ed)?|[gu]?u?ids?|public ?_?key|pubkey)(?![a-z])|提交|哈希|校验|公钥|编号)[^\n,;，；。]{0,16}$/i;
const IDENTIFIER_CONTEXT = /(?:[a-z]Ids?\W{1,6}|base64,|[@!\\]|[\w~]?\.)$/;
const PATH_START = /^(?:[a-z][a-z_-]{2,}|[A-Z][a-z]{3,})\//;

function isPublicToken(text: string, { start, end }: Span): boolean {
  const [token, before] = [text.slice(start, end), text.slice(Math.max(0, start - 40), start)];
  const isFileOrAddress = /^(?:\.[a-z][a-z\d]{0,5}\b(?!\.?[\w-])|@\w)/.test(text.slice(end, end + 9));
  const isPath = PATH_START.test(token) || (/[\w~.}]\/\.?$/.test(before) && !token.includes("+"));
  return (
    isFileOrAddress ||
    isPath ||
    PUBLIC_TOKEN.test(token) ||
    IDENTIFIER_CONTEXT.test(before) ||
    PUBLIC_CONTEXT.test(before)
  );
}

/**
 * Returns the spans of the random-looking tokens in `text`, excluding paths, file names, UUIDs, and tokens that the
 * preceding text labels as an id or a hash.
 */
export function findRandomTokens(text: string): Span[] {
  const spans: Span[] = [];
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    const span = { start: index, end: index + token.length };
    if (isRandomString(token.replace(UUID, ""), MIN_UNLABELLED_LENGTH) && !isPublicToken(text, span)) spans.push(span);
  }
  return spans;
}
