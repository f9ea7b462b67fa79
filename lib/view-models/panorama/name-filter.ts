import { basename, join } from "pathe";
import { parseDotenv } from "@/lib/formats/dotenv";
import { visitLeaves, type JsonPath } from "@/lib/formats/json-path";
import { parseMarkdownFields } from "@/lib/formats/markdown/fields";
import { normalizeLabel } from "@/lib/formats/markdown/sections";
import type { Installation } from "@/lib/installation";
import { getEnvFile } from "@/lib/installation/paths";
import { getAgents } from "@/lib/resolve/agents";
import { getConfig } from "@/lib/resolve/config";
import { findVariableReferences, getEffectiveConfig, getVariableValue } from "@/lib/resolve/variables";
import { findProseSecrets, getSecretValues } from "@/lib/secrets";

const PLAIN_NAME_PATTERN = /^[\p{L}\p{N}][\p{L}\p{M}\p{N} ._:/'’-]{0,63}$/u;
const ID_PATTERNS = [
  // Six or more digits with optional separators: a phone number or a numeric ID.
  /(?:\p{N}[ ._:/-]{0,3}){6}/u,
  // IDs of platforms such as Slack, Feishu and WeChat, and most API keys.
  /(?=[a-z\d]{9})[a-z]*\d+[a-z]+\d|\b(?:ou|oc|on|wxid)_/i,
  /\b[UWCDGT](?=[A-Z]*\d)[A-Z\d]{8}/,
  // A URL, a domain name or an absolute path.
  /\/\/|\.(?:com|net|org|io|cn)\b|\.[a-z]{2,}[/:]|[/:](?:home|users)\/|^[a-z]:\//i,
];
/** Settings whose values identify senders or recipients. `PERSONAL_MAP_PATTERN` matches the maps whose keys do. */
const PERSONAL_SETTING_PATTERN =
  /^(.*allowFrom|.*allowlist|users|peer|to|target|account(Id)?|guildId|teamId|roles|approvers|identityLinks|e?mail|.*(phone|number|nick|userName|userId))$/i;
const PERSONAL_MAP_PATTERN = /^(accounts|groups|guilds|teams|rooms|dms|direct|identityLinks|toolsBySender)$/;
const PERSONAL_LABEL_PATTERN = /name|call|mail|phone|姓名|名字|称呼|昵称|电话|手机|邮箱|微信/i;
/** OpenClaw keywords that occur in the same settings but identify no person. */
const OPENCLAW_KEYWORDS = new Set([
  "main",
  "default",
  "direct",
  "group",
  "channel",
  "last",
  "none",
  "openclaw",
  "true",
  "false",
]);
/** An ASCII term shorter than this would match inside unrelated words, so it is matched only as a whole word. */
const MIN_SUBSTRING_LENGTH = 5;

const splitWords = (text: string) => text.split(/[^\p{L}\p{N}]+/u);

function collectPersonalIds(config: unknown): string[] {
  const personalIds: string[] = [];
  visitLeaves(config, (leaf, path: JsonPath) => {
    const keys = path.map(String);
    personalIds.push(...keys.filter((_, index) => PERSONAL_MAP_PATTERN.test(keys[index - 1] ?? "")));
    if (!keys.some((key) => PERSONAL_SETTING_PATTERN.test(key)) || typeof leaf === "object") return;
    // Also add the bare user name: "ada" for "telegram:ada", "ada@example.com" and "@ada:example.org".
    const id = String(leaf);
    personalIds.push(id, /^@([^:]+)/.exec(id)?.[1] ?? id.split("@")[0]!.split(":").at(-1)!);
  });
  return personalIds;
}

/** Returns the normalized secrets, variable values, personal IDs and user names found in `installation`. */
function collectPrivateTerms(installation: Installation): string[] {
  const readText = (file: string) => installation.disk.read(file)?.text ?? "";
  const variables = getConfig(installation).files.flatMap((file) => findVariableReferences(readText(file)));
  const userFields = getAgents(installation).flatMap(({ workspace }) =>
    parseMarkdownFields(readText(join(workspace, "USER.md"))),
  );
  const userNames = userFields.flatMap(({ label, value }) =>
    PERSONAL_LABEL_PATTERN.test(label) ? [value, ...splitWords(value)] : [],
  );
  const terms = [
    ...getSecretValues(installation),
    ...Object.values(parseDotenv(readText(getEnvFile(installation)))),
    ...variables.map((name) => getVariableValue(installation, name) ?? ""),
    ...collectPersonalIds(getEffectiveConfig(installation)),
    ...userNames,
    basename(installation.home),
  ];
  return [...new Set(terms.map(normalizeLabel))].filter(
    (term) => /\P{N}.|.{4}/u.test(term) && !OPENCLAW_KEYWORDS.has(term),
  );
}

/**
 * Returns a predicate for names that may be exported: at most 64 plain characters, with no ID-like pattern, private
 * term or secret.
 */
export function createShareableNameFilter(installation: Installation): (name: string) => boolean {
  const terms = collectPrivateTerms(installation);
  const exactTerms = new Set(terms);
  const substringTerms = terms.filter(
    (term) => term.length <= 64 && (term.length >= MIN_SUBSTRING_LENGTH || /\P{ASCII}/u.test(term)),
  );
  return (name) => {
    if (!PLAIN_NAME_PATTERN.test(name) || ID_PATTERNS.some((pattern) => pattern.test(name.normalize("NFKC"))))
      return false;
    const key = normalizeLabel(name);
    const nameParts = splitWords(name.replace(/(?<=[a-z])(?=[A-Z\d])|(?<=\w)(?=\P{ASCII})/gu, " ")).map(normalizeLabel);
    if ([key, ...nameParts].some((word) => exactTerms.has(word))) return false;
    return !substringTerms.some((term) => key.includes(term)) && findProseSecrets(installation, name).length === 0;
  };
}
