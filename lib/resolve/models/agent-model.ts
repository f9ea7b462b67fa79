import { getArrayAtPath, getStringAtPath, getValueAtPath } from "@/lib/formats/json-path";
import type { Installation } from "@/lib/installation";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import type { Agent } from "@/lib/resolve/agents";
import { getEffectiveConfig } from "@/lib/resolve/variables";
import { resolveModelRef, type ResolvedModel } from "./index";

const getPrimaryRef = (setting: unknown) =>
  (getStringAtPath(setting, []) ?? getStringAtPath(setting, ["primary"]))?.trim();

/** Returns the agent's primary model, or its sub-agents' primary model when `isSubagent` is true. */
export function getPrimaryModel(installation: Installation, { settings }: Agent, isSubagent = false): ResolvedModel {
  const defaults = getValueAtPath(getEffectiveConfig(installation), ["agents", "defaults"]);
  const scopes = [settings, defaults];
  const subagentSettings = isSubagent ? scopes.map((scope) => getValueAtPath(scope, ["subagents", "model"])) : [];
  const ref = [...subagentSettings, ...scopes.map((scope) => getValueAtPath(scope, ["model"]))]
    .map(getPrimaryRef)
    .find(Boolean);
  return resolveModelRef(installation, ref ?? getReleaseFacts(installation.version).models.defaultModel);
}

/** Whether the model's entry in `models.providers` lists "image" in its `input`. */
export function declaresImageInput(installation: Installation, { providerPath, model }: ResolvedModel): boolean {
  const models = providerPath ? getArrayAtPath(getEffectiveConfig(installation), [...providerPath, "models"]) : [];
  return models.some(
    (entry) => getStringAtPath(entry, ["id"]) === model && getArrayAtPath(entry, ["input"]).includes("image"),
  );
}
