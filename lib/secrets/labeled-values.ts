import { isRandomString, UUID } from "./entropy";
import { isSecretName } from "./names";

/**
 * The kind of a label, which determines the values that count as secrets. After a "password" label, any word counts;
 * after a "shortPassword" label such as "pass", a word counts only in source code. A "secret" label excludes ordinary
 * words, and an "ambiguous" label such as "key" requires a random-looking value.
 */
export type LabelKind = "password" | "shortPassword" | "secret" | "ambiguous";

const PASSWORD_LABEL = /(?:pass(?:wor[dt]|wd|phrase|code)|mnemonic|(?:seed|recovery)phrase|密[码碼]|口令|助记词)\d*$/;
const SHORT_PASSWORD_LABEL =
  /(?:^|_)(?:pass|pwd?|psw|psk|pin|(?:pin|access|door|backup|recovery)_?code)$|(?:授权码|验证码|pin码)$/;
const AMBIGUOUS_LABEL =
  /(?:^|_)(?:sk|ak|pat|auth|jwt|sig|signature|salt|session|sessdata|bearer|license|creds?)$|keys?$|(?:私钥|[密金]鑰|凭证|凭据)$/;
const PUBLIC_KEY_LABEL = /(?:public|pub|session|main|cache|idempotency|primary|foreign|sort|partition|dedupe?)_?keys?$/;

export function classifyLabel(label: string): LabelKind | undefined {
  const snakeCaseLabel = label.replace(/(?<=[a-z\d])(?=[A-Z])|[\s.-]+/g, "_").toLowerCase();
  if (PASSWORD_LABEL.test(snakeCaseLabel.replaceAll("_", "")))
    return /(?:1|one)_?password$/.test(snakeCaseLabel) ? undefined : "password";
  if (SHORT_PASSWORD_LABEL.test(snakeCaseLabel)) return "shortPassword";
  if (isSecretName(label) || label === "--key") return "secret";
  return AMBIGUOUS_LABEL.test(snakeCaseLabel) && !PUBLIC_KEY_LABEL.test(snakeCaseLabel) ? "ambiguous" : undefined;
}

/** Returns whether the JSON `key` identifies `value` as a secret, for keys that `isSecretName` does not recognize. */
export function isSecretProperty(key: string, value: string): boolean {
  const kind = classifyLabel(key);
  if (kind === "ambiguous") return isLabeledSecret(kind, value);
  return kind !== undefined && !isSecretName(key) && !isPath(value);
}

const PLACEHOLDER =
  /^(?:[<{[(%$＄]\W{0,2}[a-z_\u4e00-\u9fff][\w .:/|\u4e00-\u9fff-]*[>}\])%]+[.,;]?|\$[A-Z_]+\w*|\$\(.*|[^\w\u4e00-\u9fff]+|(?:your|my|the|some)[-_ ][a-z_ -]+|pass(?:word)?|pwd|secret|token|change-?_?me|redacted|example|placeholder)$|x{4}|\*{3}|\.{3}|…|‹•|\bYOUR_|_HERE$/i;
const VARIABLE_NAME = /^[A-Z][A-Z\d]*(?:_[A-Z][A-Z\d]*)+$/;
/** Matches a source code expression: a function call, an index access or a member access. */
const EXPRESSION =
  /^[a-z_$][\w$]*(?:\??\.[a-z_$][\w$]*)*(?:\(|\[(?:\]|\d\]|$))|^[a-z_$][a-z_$]*(?:\??\.[a-z_$][a-z_$]*)+\d{0,2}!?$/i;

export const isSecretPlaceholder = (value: string): boolean => PLACEHOLDER.test(value);

/** Returns whether `value` is a file path, a URL or a model reference. */
const isPath = (value: string) =>
  /^(?:~|\.{0,2})\/[\w.-]*[a-z]{3}|^[A-Za-z]:\\|^\w+:\/\/|^(?:env|file|keychain):|^[a-z-]{3,}\/[a-z]{3}[\w./-]*$/.test(
    value,
  ) && !isRandomString(value, 20);

/**
 * Returns whether `value` is a placeholder or a reference to a secret, such as a path, a variable name or an
 * expression.
 */
export function isSecretReference(value: string): boolean {
  return (
    isSecretPlaceholder(value) ||
    isPath(value) ||
    ((VARIABLE_NAME.test(value) || EXPRESSION.test(value)) && !isRandomString(value, 16))
  );
}

/**
 * Matches ordinary words that follow "password:" or "the password is" in documentation, messages and source code, and
 * are not passwords.
 */
const PROSE_WORD = new RegExp(
  String.raw`^(?:[a-z]{1,3}|[a-z]{2,}(?:[^e]ed|(?:al|ent|ect|ous|ive|ate|ful|ure|ent)ly|[a-z]{2}able|ible)|(?:miss|work|noth|someth|anyth|be|us|wait|pend|chang|expir|fail|match)ing|${`
    none null true false string number boolean bool text undefined unknown empty blank same optional default
    wrong correct incorrect invalid valid weak strong long short secure insecure safe unsafe private sensitive
    good fine okay ready done gone lost unset reset sent kept read shown hidden written given known forgotten stolen
    here there above below with from that this these those your their what when where which only also just still never always
    both each either then than more very have does must should will would could into over under once until unless
    enter type check leave keep store auth login mode value field prompt input manager present absent available
    necessary important mandatory enough different random temporary sufficient active plain plaintext todo bytes`
    .trim()
    .replace(/\s+/g, "|")})$`,
  "i",
);

export const isProseWord = (word: string): boolean => PROSE_WORD.test(word);

/** Returns whether `value`, which must not contain whitespace, counts as a secret after a label of the given `kind`. */
export function isLabeledSecret(kind: LabelKind, value: string): boolean {
  if (value.length < 4 || isSecretReference(value)) return false;
  if (kind === "ambiguous") {
    const isGrouped = /^[A-Z\d]{4,}(?:-[A-Z\d]{4,}){2,}$/i.test(value) && /\d[a-z]|[a-z]\d\w*[a-z]/i.test(value);
    return (
      !/[:/].*[:/]/.test(value.replace(/^[\w+/]{20,}/, "")) &&
      (isRandomString(value, 10) || UUID.test(value) || isGrouped)
    );
  }
  const hasDigit = /\d/.test(value);
  if (/^\d{4}-\d\d-\d\d$/.test(value)) return false;
  if (kind === "password" || (kind === "shortPassword" && /^\d{4,}$|[a-z]/i.test(value)))
    return hasDigit || /[!@#$%^&*+?~]./.test(value) || isRandomString(value, 8);
  const isQuantity = /^[\d.,_]{1,7}[a-z%]{0,2}$|^[\d.,/:-]*[.,/:-][\d.,/:-]*$/i.test(value);
  return (hasDigit && value.length >= 6 && !isQuantity) || isRandomString(value, 12);
}
