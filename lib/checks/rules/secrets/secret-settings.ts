import { scanDotenv } from "@/lib/formats/dotenv";
import { visitLeaves, type JsonPath } from "@/lib/formats/json-path";
import { memoizeByInstallation, type Installation } from "@/lib/installation";
import { getEnvFile } from "@/lib/installation/paths";
import { getConfig } from "@/lib/resolve/config";
import { isSecretName, isSecretPath } from "@/lib/secrets";
import type { RuleReport } from "../../rule";

export const REDACTED_PLACEHOLDER = "__OPENCLAW_REDACTED__";

type ConfigString = { path: JsonPath; text: string };

/** Keyed by the parsed config, which the saved, drafted and per-release installations share. */
const stringsByConfig = new WeakMap<object, ConfigString[]>();

/** Returns every string in the config, before variable substitution. */
export function getRawConfigStrings(installation: Installation): ConfigString[] {
  const { value: config } = getConfig(installation);
  const cachedStrings = stringsByConfig.get(config);
  if (cachedStrings) return cachedStrings;
  const strings: ConfigString[] = [];
  visitLeaves(config, (text, path) => typeof text === "string" && strings.push({ path, text }));
  stringsByConfig.set(config, strings);
  return strings;
}

/** Returns the config strings whose key name indicates a credential. Masking uses a broader test, as a precaution. */
export const getSecretSettings = memoizeByInstallation((installation) =>
  getRawConfigStrings(installation).filter(({ path }) => isSecretName(String(path.at(-1))) && isSecretPath(path)),
);

/** Returns the credentials in the config and in .env, each with the location for its findings. */
export const getCredentials = memoizeByInstallation(
  (installation): { name: string; text: string; location: Pick<RuleReport, "file" | "path" | "span"> }[] => {
    const file = getEnvFile(installation);
    const { entries } = scanDotenv(installation.disk.read(file)?.text ?? "");
    return [
      ...getSecretSettings(installation).map(({ path, text }) => ({
        name: String(path.at(-1)),
        text,
        location: { path },
      })),
      ...entries
        .filter(({ name, overridden }) => isSecretName(name) && !overridden)
        .map(({ name, value, nameSpan }) => ({ name, text: value, location: { file, span: nameSpan } })),
    ];
  },
);

const PLACEHOLDER_PATTERN = new RegExp(
  [
    String.raw`^(?:\w{1,8}[-_]){0,2}(?:your|replace|insert|paste|enter)[-_ ]`,
    String.raw`^(?:change[-_ ]?me|placeholder\b|(?:redacted|todo|undefined|null)$)`,
    String.raw`[-_ ]here$|^(?:Bearer )?<.*>$|^\[.*\]$|^__[a-z_]+__$`,
    // Truncated or masked values, as copied from a UI or a log.
    String.raw`\*{3}|•{3}|\.{3}|…|^(?:\w{1,8}[-_]){0,3}x{3,}$`,
    "你的|您的|请填|填写|填入|替换",
  ].join("|"),
  "i",
);

export const isPlaceholder = (text: string): boolean => text.length < 200 && PLACEHOLDER_PATTERN.test(text.trim());

const VARIABLE_NAME_PATTERN = "([A-Z][A-Z0-9]*(?:_[A-Z0-9]+)+|(?<=\\$)[A-Z]+)";
const UNSUPPORTED_REFERENCE_PATTERN = new RegExp(
  String.raw`^(?:\$|env[:.]|\$env:|process\.env\.|%|\{\{? ?)?${VARIABLE_NAME_PATTERN}(?:%| ?\}\}?)?$`,
);

/**
 * Extracts the variable name from MY_KEY, $MY_KEY, env:MY_KEY, %MY_KEY% and similar forms, which are not OpenClaw's
 * `${MY_KEY}` syntax.
 */
export const parseIntendedVariable = (text: string): string | undefined =>
  isPlaceholder(text) ? undefined : UNSUPPORTED_REFERENCE_PATTERN.exec(text.trim())?.[1];
