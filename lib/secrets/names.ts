import type { JsonPath } from "@/lib/formats/json-path";

const SECRET_SUFFIX =
  /(token|pass(word|wd|phrase|code)|secret|(api|encrypt|encryption|private|access|secret|client|signing|aes|license|app)keys?|serviceaccount(ref)?|credentials?|authorization|cookie|authtag|identitydata|certificatedata|knownhostsdata|incomingurl|密码|密钥|秘钥|令牌|口令)$/;
const SECRET_WORD = /password|secret|apikey|encryptkey|privatekey/;
/** Matches names that describe a secret's location or use, such as `passwordFile`, and do not contain the secret. */
const SECRET_METADATA_NAME = /(file|path|dir|env|mode|field|name|type|seconds|ms)$|^(secrets|(one|1)password)$/;
const SECRET_VARIABLE = /(^|_)(KEY|PASS|PWD|PAT|AUTH|DSN|WEBHOOK)(_\d+)?$/;

const normalizeName = (name: string) => name.toLowerCase().replace(/[\s_.-]/g, "");

/** Whether `name` indicates a secret. It may be a config key, header, variable, CLI flag or query parameter. */
export function isSecretName(name: string): boolean {
  const normalized = normalizeName(name).replace(/(?<!\d)\d+$/, "");
  if (SECRET_SUFFIX.test(normalized) || (name !== "PWD" && SECRET_VARIABLE.test(name))) return true;
  return SECRET_WORD.test(normalized) && !SECRET_METADATA_NAME.test(normalized);
}

/** The keys in these sections are user-chosen ids, so a name such as "secretary" does not indicate a secret. */
const USER_KEYED_SECTIONS = new Set(["entries", "accounts", "providers", "servers", "profiles", "models"]);
const SECRET_REF_KEYS = new Set(["source", "provider", "id"]);
const SECRET_PAIRS = /^(auth\.value|tls\.(ca|cert|key))$/;

const getStringSegments = (path: JsonPath) => path.filter((segment) => typeof segment === "string");

/** Whether `path` is inside a map of headers or environment variables, where any key may hold a secret. */
export function isInSecretMap(path: JsonPath): boolean {
  const [name, parent = "", grandparent] = getStringSegments(path).reverse();
  if (parent === "env") return name !== "vars" && name !== "shellEnv";
  return /^(\w*[hH]eaders|edgeAuth)$/.test(parent) || (parent === "vars" && grandparent === "env");
}

export function isNamedSecret(path: JsonPath): boolean {
  const [name = "", parent = "", grandparent = ""] = getStringSegments(path).reverse();
  const hasSecretSuffix = (key: string) =>
    SECRET_SUFFIX.test(normalizeName(key)) && !SECRET_METADATA_NAME.test(normalizeName(key));
  if (USER_KEYED_SECTIONS.has(String(path.at(-2)))) return hasSecretSuffix(name);
  if (isSecretName(name) || SECRET_PAIRS.test(`${parent}.${name}`)) return true;
  // The Synology Chat webhook URL contains its token.
  if (name === "webhookUrl") return path[1] === "synology-chat";
  return hasSecretSuffix(parent) && !SECRET_REF_KEYS.has(name) && !USER_KEYED_SECTIONS.has(grandparent);
}

/** Whether a literal value at the config `path` must be treated as a secret. */
export function isSecretPath(path: JsonPath): boolean {
  return isNamedSecret(path) || isInSecretMap(path);
}

const SAFE_NAME =
  /(^|[_-])(MODEL|PORT|HOST|HOSTNAME|LEVEL|TZ|TIMEZONE|LANG|LOCALE|REGION|ENV|MODE|PROFILE|VERSION|BIND|NO_PROXY|TYPE|ACCEPT|AGENT|TITLE|BETA)$/i;
const SAFE_VALUE = /^(true|false|yes|no|on|off|\d{1,5})$/i;
const PATH_NAME = /(PATH|DIR|HOME|FILE|ROOTS?|WORKSPACE|FOLDER)$/i;
const PATH_START = /^(~|\.{0,2}\/|[A-Za-z]:[\\/])/;
const PLAIN_PATH = /^(~|\.{0,2})(\/[a-z._-]+)+\/?$/;
/** A URL is not masked as a whole. Secrets inside it are found by `findSecretPatterns`, as in other text. */
const URL_START = /^(https?|wss?|socks5h?):\/\/\S+$/;

/** Whether the variable or header `name` with `value` is known to be safe to display. Returns false when uncertain. */
export function isSafeToDisplay(name: string, value: string): boolean {
  if (isSecretName(name)) return false;
  if (SAFE_NAME.test(name) || SAFE_VALUE.test(value)) return true;
  if (URL_START.test(value)) return !/hook/i.test(name);
  return PATH_NAME.test(name) ? PATH_START.test(value) : value.length < 200 && PLAIN_PATH.test(value);
}

const VARIABLE_REFERENCE = /\$\{[A-Za-z_]\w*\}/g;
const NON_SECRET_TEXT =
  /^(?:(?:Bearer|Basic|Token|Bot)?[\s:$-]*|__OPENCLAW_REDACTED__|\$?[A-Z][A-Z_]*_(?:KEY|TOKEN|SECRET|PASSWORD))$/;

/**
 * Returns the spans of `value` that are literal text, excluding `${VAR}` references, bare variable names and OpenClaw's
 * redaction placeholder.
 */
export function findLiteralSpans(value: string): { start: number; end: number }[] {
  const variables = [...value.matchAll(VARIABLE_REFERENCE)];
  const starts = [0, ...variables.map((match) => match.index + match[0].length)];
  return starts
    .map((start, index) => ({ start, end: variables[index]?.index ?? value.length }))
    .filter(({ start, end }) => !NON_SECRET_TEXT.test(value.slice(start, end)));
}
