import { createSetChange, createUnsetChange, type Change } from "@/lib/formats/change";
import { formatPath, getStringAtPath, isSamePath, matchesPattern, type JsonPath } from "@/lib/formats/json-path";
import { UserError } from "@/lib/i18n/user-error";
import { memoizeByInstallation, type Installation } from "@/lib/installation";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { findKnownProvider } from "@/lib/openclaw/providers";
import { canSetVariable, isWellKnownVariable, SETTING_VARIABLES } from "@/lib/openclaw/variables";
import { getConfig } from "@/lib/resolve/config";
import { findVariableReferences, getEffectiveConfig, getVariables } from "@/lib/resolve/variables";
import { getVariableUses } from "@/lib/secrets/variable-uses";

/** Path segments that are omitted from a variable name, because they do not identify the secret's owner. */
const STRUCTURAL_SEGMENTS = new Set(
  "models providers channels accounts plugins skills agents entries list config mcp servers tools headers env vars".split(
    " ",
  ),
);

const convertToUpperSnakeCase = (text: string) =>
  (text.replace(/([a-z\d])([A-Z])/g, "$1_$2").match(/[A-Za-z\d]+/g) ?? []).join("_").toUpperCase();

/** Returns the variable that OpenClaw reads by default for the setting at `path`, if any. */
function findConventionalName({ version }: Installation, path: JsonPath): string | undefined {
  if (matchesPattern(path, "models.providers.*.apiKey")) {
    return findKnownProvider(getReleaseFacts(version), String(path[2]))?.variables.find((name) =>
      name.endsWith("_API_KEY"),
    );
  }
  return Object.keys(SETTING_VARIABLES).find((name) => isSamePath(SETTING_VARIABLES[name]!, path));
}

const getReferencedNames = memoizeByInstallation(
  (installation) => new Set(getVariableUses(installation).map(({ name }) => name)),
);

/** Returns a variable name for the secret at `path` that affects no other setting. */
export function chooseVariableName(
  installation: Installation,
  path: JsonPath,
  secret = getStringAtPath(getEffectiveConfig(installation), path),
): string {
  const { version } = installation;
  const isAvailable = (name: string) => {
    const definitions = getVariables(installation).get(name);
    return definitions
      ? definitions.every(({ value }) => value === secret)
      : !getReferencedNames(installation).has(name);
  };
  const conventional = findConventionalName(installation, path);
  if (conventional && isAvailable(conventional)) return conventional;

  const derivedName = convertToUpperSnakeCase(
    path.filter((segment) => !STRUCTURAL_SEGMENTS.has(String(segment))).join("_"),
  );
  // Avoid names that OpenClaw reads implicitly, because they would also enable a provider or a channel.
  const isSafeName =
    /^[A-Z]/.test(derivedName) &&
    canSetVariable(getReleaseFacts(version), "global", derivedName) &&
    !isWellKnownVariable(getReleaseFacts(version), derivedName);
  const baseName = isSafeName ? derivedName : `MY_${derivedName}`;
  let name = baseName;
  for (let suffix = 2; !isAvailable(name); suffix++) name = `${baseName}_${suffix}`;
  return name;
}

/** Builds the changes that write the literal secret at `path` to .env and replace it with a `${VAR}` reference. */
export function buildMoveToEnvChanges(installation: Installation, path: JsonPath): Change[] {
  const rawValue = getStringAtPath(getConfig(installation).value, path);
  if (!rawValue || findVariableReferences(rawValue).length > 0) {
    throw new UserError({
      en: `${formatPath(path)} holds no plain text to move.`,
      zh: `${formatPath(path)} 中没有可以移动的明文。`,
    });
  }
  const value = getStringAtPath(getEffectiveConfig(installation), path) ?? rawValue;
  const key = String(path.at(-1));
  // An entry in the config's `env` section is already a variable, so it keeps its name.
  const definitions = getVariables(installation).get(key) ?? [];
  if (definitions.length > 0 && definitions.every((definition) => isSamePath(definition.path ?? [], path))) {
    if (canSetVariable(getReleaseFacts(installation.version), "global", key))
      return [{ kind: "env", name: key, value }, createUnsetChange(path)];
  }
  return buildSetViaEnvChanges(installation, path, value);
}

/** Builds the changes that store `value` in .env and set `path` to a reference to that variable. */
export function buildSetViaEnvChanges(installation: Installation, path: JsonPath, value: string): Change[] {
  const name = chooseVariableName(installation, path, value);
  return [{ kind: "env", name, value }, createSetChange(path, `\${${name}}`)];
}
