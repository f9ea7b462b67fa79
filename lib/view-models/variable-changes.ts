import { formatPath, type JsonPath } from "@/lib/formats/json-path";
import type { Installation } from "@/lib/installation";
import { getConfig } from "@/lib/resolve/config";
import { getVariables } from "@/lib/resolve/variables";
import { getVariableReport, getVariableUses } from "@/lib/secrets/variable-uses";
import { listChangedPaths } from "./reload-effects";

/**
 * An environment variable that OpenClaw uses and that a draft affects by defining, changing or referencing it, or by
 * editing the config section that uses it.
 */
export interface VariableChange {
  name: string;
  /** The variable's drafted value in a .env file of the installation, or `undefined` if the variable is not defined. */
  value?: string;
  /**
   * Whether the draft also changes a config section that uses the variable, in which case that change depends on
   * `value`.
   */
  affectsConfig: boolean;
  /**
   * Whether the draft changes the variable's value or adds a reference to it, rather than only editing the config
   * section that uses it.
   */
  isModified: boolean;
}

/**
 * Returns the value of `name` in the installation's .env files. Panorama's working directory and environment are
 * ignored, because the gateway's may differ.
 */
export function getDotenvValue(installation: Installation, name: string): string | undefined {
  const definitions = getVariables(installation).get(name) ?? [];
  return definitions.find(({ source }) => source === "global" || source === "gatewayFile")?.value;
}

const listPrefixes = (path: JsonPath) => path.map((_, index) => formatPath(path.slice(0, index + 1)));

export function getVariableChanges(saved: Installation, drafted: Installation): VariableChange[] {
  const savedUses = new Set(getVariableUses(saved).map(({ name, path }) => `${name} ${formatPath(path)}`));
  const savedNames = new Set(getVariableUses(saved).map(({ name }) => name));
  const changedSections = new Set(
    listChangedPaths(getConfig(saved).value, getConfig(drafted).value).flatMap(listPrefixes),
  );

  return getVariableReport(drafted).flatMap(
    ({ name, status, uses, definitions, providers, fallbackForPath }): VariableChange[] => {
      const value = getDotenvValue(drafted, name);
      if (value === undefined) {
        const isMissing = definitions.every(({ source }) => source === "process");
        const isNewlyRequired = !savedNames.has(name) && uses.some(({ form }) => form !== "bareName");
        return isMissing && isNewlyRequired ? [{ name, affectsConfig: true, isModified: true }] : [];
      }
      const hasNewUse = uses.some(({ path }) => !savedUses.has(`${name} ${formatPath(path)}`));
      const savedValue = getDotenvValue(saved, name);
      // A variable that moves from the config's `env` section to .env is included even without a reference, because a
      // skill or command may read it.
      const wasDefinedInConfig = getVariables(saved).get(name)?.[0]?.source === "config";
      if (status === "unused" && !wasDefinedInConfig) return [];
      const sections = [
        ...[...uses.map(({ path }) => path), ...(fallbackForPath ? [fallbackForPath] : [])].map((path) =>
          path.slice(0, -1),
        ),
        ...providers.map((id) => ["models", "providers", id]),
        // A provider's first API key is usually saved together with the selection of its model, so changes in `agents`
        // also depend on the key.
        ...(providers.length > 0 && !savedValue ? [["agents"]] : []),
      ];
      const affectsConfig =
        hasNewUse || wasDefinedInConfig || sections.some((path) => changedSections.has(formatPath(path)));
      const isModified = hasNewUse || value !== savedValue;
      return isModified || affectsConfig ? [{ name, value, affectsConfig, isModified }] : [];
    },
  );
}
