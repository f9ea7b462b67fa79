import { getArrayAtPath, getStringAtPath, getValueAtPath, isObject, type JsonPath } from "@/lib/formats/json-path";
import { getAgent, getAgentListKey } from "@/lib/resolve/agents";
import type { MigrationMatch } from "../migration-matches";
import type { ConfigRewriter } from "../rewriter";

/** Moves the global name and avatar to the identity section of the default agent. */
export function rewriteIdentity(rewriter: ConfigRewriter, { path }: MigrationMatch): void {
  const agent = getAgent(rewriter.installation);
  let entry: JsonPath = agent.path ?? ["agents", "entries", agent.id];
  if (!agent.path && getAgentListKey(rewriter.installation) === "list") {
    entry = ["agents", "list", 0];
    rewriter.set(["agents", "list"], [{ id: agent.id }]);
  }
  rewriter.moveAndMerge(path, [...entry, "identity"]);
}

/** Copies a provider-level limit to each of the provider's models that does not set its own. */
export function rewritePerModelLimit(rewriter: ConfigRewriter, { scope, path, value }: MigrationMatch): void {
  const targets = getArrayAtPath(rewriter.value, [...scope, "models"])
    .flatMap((model, index) => (isObject(model) ? [[...scope, "models", index, path.at(-1)!]] : []))
    .filter((target) => rewriter.get(target) === undefined);
  const [first, ...others] = targets;
  if (first) rewriter.move(path, first);
  for (const target of others) rewriter.set(target, value);
}

export function rewriteQmdSettings(rewriter: ConfigRewriter, { path, to = [], value }: MigrationMatch): void {
  const searchPath = to.slice(0, -1);
  for (const entry of [...getArrayAtPath(value, ["paths"]), ...getArrayAtPath(value, ["extraCollections"])]) {
    const directory = getStringAtPath(entry, ["path"]);
    const pattern = getStringAtPath(entry, ["pattern"]);
    if (directory) rewriter.appendIfAbsent(to, pattern ? { path: directory, pattern } : directory);
  }
  if (getValueAtPath(value, ["sessions", "enabled"]) !== true) return;
  rewriter.moveAndMerge([...path, "sessions", "enabled"], [...searchPath, "experimental", "sessionMemory"]);
  const sourcesPath = [...searchPath, "sources"];
  if (getArrayAtPath(rewriter.value, sourcesPath).length === 0) rewriter.appendIfAbsent(sourcesPath, "memory");
  rewriter.appendIfAbsent(sourcesPath, "sessions");
}
