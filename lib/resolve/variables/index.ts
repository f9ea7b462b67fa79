import { join } from "pathe";
import { parseDotenv } from "@/lib/formats/dotenv";
import { getObjectAtPath, mapStrings, type JsonObject, type JsonPath } from "@/lib/formats/json-path";
import { memoizeByInstallation, type Installation } from "@/lib/installation";
import { getEnvFile } from "@/lib/installation/paths";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { canSetVariable, type VariableSource } from "@/lib/openclaw/variables";
import { getConfig } from "@/lib/resolve/config";

export type { VariableSource };

export interface VariableDefinition {
  name: string;
  value: string;
  source: VariableSource;
  /** The .env file that contains the definition. */
  file?: string;
  /** The definition's path in the config's `env` section. */
  path?: JsonPath;
  /**
   * Why OpenClaw ignores the definition: `source` may not set this name ("name"), or the value references another
   * variable ("reference").
   */
  ignored?: "name" | "reference";
}

/** Matches `${NAME}` and its escaped form `$${NAME}`. Lowercase names are not substituted. */
const REFERENCE_PATTERN = /\$(\$?)\{([A-Z_][A-Z0-9_]*)\}/g;

export function findVariableReferences(text: string): string[] {
  return [...text.matchAll(REFERENCE_PATTERN)].flatMap(([, escape, name]) => (escape ? [] : [name!]));
}

function getDotenvFiles(installation: Installation): [VariableSource, string][] {
  const { cwd, home, stateDir, version } = installation;
  const files: [VariableSource, string][] = [["global", getEnvFile(installation)]];
  if (cwd !== stateDir) files.unshift(["workingDirectory", join(cwd, ".env")]);
  if (getReleaseFacts(version).variables.readsGatewayFile && stateDir === join(home, ".openclaw")) {
    files.push(["gatewayFile", join(home, ".config/openclaw/gateway.env")]);
  }
  return files;
}

const getStringEntries = (values: JsonObject) =>
  Object.entries(values).flatMap(([name, value]) => (typeof value === "string" ? [{ name, value }] : []));

/** Returns every variable definition, highest precedence first, including the definitions that OpenClaw ignores. */
export const getVariableDefinitions = memoizeByInstallation((installation): VariableDefinition[] => {
  const { env, disk, version } = installation;
  const processDefinitions = getStringEntries(env).map((entry): VariableDefinition => ({
    ...entry,
    source: "process",
  }));
  const fileDefinitions = getDotenvFiles(installation).flatMap(([source, file]) =>
    getStringEntries(parseDotenv(disk.read(file)?.text ?? "")).map((entry): VariableDefinition => ({
      ...entry,
      source,
      file,
    })),
  );
  const sections = [...(getReleaseFacts(version).variables.inlineKeys ? [["env"]] : []), ["env", "vars"]];
  const configDefinitions = sections.flatMap((section) =>
    getStringEntries(getObjectAtPath(getConfig(installation).value, section))
      .filter(({ value }) => value.trim())
      .map((entry): VariableDefinition => ({ ...entry, source: "config", path: [...section, entry.name] })),
  );
  return [...processDefinitions, ...fileDefinitions, ...configDefinitions].map((definition) => {
    const { source, name, value } = definition;
    if (!canSetVariable(getReleaseFacts(version), source, name)) return { ...definition, ignored: "name" };
    return source === "config" && findVariableReferences(value).length > 0
      ? { ...definition, ignored: "reference" }
      : definition;
  });
});

/** Maps each variable name to its non-ignored definitions, with the effective definition first. */
export const getVariables = memoizeByInstallation((installation): Map<string, VariableDefinition[]> => {
  const variables = new Map<string, VariableDefinition[]>();
  for (const definition of getVariableDefinitions(installation)) {
    if (definition.ignored) continue;
    const existing = variables.get(definition.name) ?? [];
    // A blank value overrides lower-precedence .env files, but a definition in the config overrides the blank value.
    const overridesBlank = definition.source === "config" && !existing[0]?.value.trim();
    variables.set(definition.name, overridesBlank ? [definition, ...existing] : [...existing, definition]);
  }
  return variables;
});

/** Returns `undefined` when the variable is unset or empty, which OpenClaw treats the same way. */
export function getVariableValue(installation: Installation, name: string): string | undefined {
  return getVariables(installation).get(name)?.[0]?.value || undefined;
}

/**
 * Returns the config with variables substituted, as OpenClaw validates and uses it. A reference to an unset or empty
 * variable stays as `${NAME}`.
 */
export const getEffectiveConfig = memoizeByInstallation((installation): JsonObject => {
  const substituteVariables = (text: string) =>
    text.replace(REFERENCE_PATTERN, (match, escape: string, name: string) =>
      escape ? match.slice(1) : (getVariableValue(installation, name) ?? match),
    );
  return mapStrings(getConfig(installation).value, substituteVariables) as JsonObject;
});
