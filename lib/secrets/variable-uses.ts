import { getValueAtPath, matchesPattern, visitLeaves, type JsonPath } from "@/lib/formats/json-path";
import { memoizeByInstallation, type Installation } from "@/lib/installation";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { findKnownProvider } from "@/lib/openclaw/providers";
import { findProvidersUsingVariable, isWellKnownVariable, SETTING_VARIABLES } from "@/lib/openclaw/variables";
import { getConfig } from "@/lib/resolve/config";
import {
  findVariableReferences,
  getVariableDefinitions,
  getVariables,
  getVariableValue,
  type VariableDefinition,
} from "@/lib/resolve/variables";
import { groupBy } from "@/lib/util/group-by";
import { isNamedSecret } from "./names";

export interface VariableUse {
  name: string;
  path: JsonPath;
  /**
   * `${NAME}` ("reference"), a SecretRef ("secretRef"), or a provider's variable name written as `apiKey` without `${}`
   * ("bareName").
   */
  form: "reference" | "secretRef" | "bareName";
}

export interface VariableReportEntry {
  name: string;
  /**
   * "implicit": the config does not reference the variable, but OpenClaw reads it by name. An "unused" variable may
   * still be read by a skill or a command.
   */
  status: "used" | "missing" | "implicit" | "unused";
  uses: VariableUse[];
  /** The effective definition first and the ignored definitions last. */
  definitions: VariableDefinition[];
  /** The ids of the providers that read their API key from this variable. */
  providers: string[];
  /** The config path of the setting that falls back to this variable when unset. */
  fallbackForPath?: JsonPath;
}

/** Returns every variable reference in the config. */
export const getVariableUses = memoizeByInstallation((installation): VariableUse[] => {
  const config = getConfig(installation).value;
  const uses: VariableUse[] = [];
  visitLeaves(config, (text, path) => {
    if (typeof text !== "string") return;
    for (const name of new Set(findVariableReferences(text))) uses.push({ name, path, form: "reference" });
    const hasShorthand =
      getReleaseFacts(installation.version).variables.secretShorthand && /^\$[A-Z][A-Z0-9_]*$/.test(text);
    if (hasShorthand && isNamedSecret(path)) uses.push({ name: text.slice(1), path, form: "secretRef" });
    const parent = path.slice(0, -1);
    if (path.at(-1) === "id" && getValueAtPath(config, [...parent, "source"]) === "env" && /^\w+$/.test(text)) {
      uses.push({ name: text, path: parent, form: "secretRef" });
    }
    if (
      matchesPattern(path, "models.providers.*.apiKey") &&
      findProvidersUsingVariable(getReleaseFacts(installation.version), text).length > 0
    ) {
      uses.push({ name: text, path, form: "bareName" });
    }
  });
  return uses;
});

const groupByName = <Item extends { name: string }>(items: Item[]) => groupBy(items, ({ name }) => name);

/**
 * Returns the variables that a file defines or the config references. Other variables of the process environment are
 * omitted.
 */
export const getVariableReport = memoizeByInstallation((installation): VariableReportEntry[] => {
  const { version } = installation;
  const usesByName = groupByName(getVariableUses(installation));
  const definitionsByName = groupByName(
    getVariableDefinitions(installation).filter(({ source }) => source !== "process"),
  );
  return [...new Set([...definitionsByName.keys(), ...usesByName.keys()])].map((name) => {
    const uses = usesByName.get(name) ?? [];
    const ignored = (definitionsByName.get(name) ?? []).filter((definition) => definition.ignored);
    const statusIfReferenced = getVariableValue(installation, name) ? "used" : "missing";
    return {
      name,
      status:
        uses.length > 0
          ? statusIfReferenced
          : isWellKnownVariable(getReleaseFacts(version), name)
            ? "implicit"
            : "unused",
      uses,
      definitions: [...(getVariables(installation).get(name) ?? []), ...ignored],
      providers: findProvidersUsingVariable(getReleaseFacts(version), name),
      fallbackForPath: Object.hasOwn(SETTING_VARIABLES, name) ? SETTING_VARIABLES[name] : undefined,
    };
  });
});

/**
 * Returns the name of the variable that supplies the API key of the built-in `provider`, or `undefined` when none is
 * set.
 */
export function findApiKeyVariable(installation: Installation, provider: string): string | undefined {
  return findKnownProvider(getReleaseFacts(installation.version), provider)?.variables.find((name) =>
    getVariableValue(installation, name),
  );
}
