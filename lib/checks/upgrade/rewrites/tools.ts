import { getArrayAtPath, getObjectAtPath, getStringsAtPath, getValueAtPath, isObject } from "@/lib/formats/json-path";
import { migrateMediaPlaceholders } from "@/lib/openclaw/migrations/tools";
import type { MigrationMatch } from "../migration-matches";
import type { ConfigRewriter } from "../rewriter";

/**
 * Per-capability models had priority over the shared list, so they move to the front of that list with `capabilities`
 * set.
 */
export function rewriteMediaModels(rewriter: ConfigRewriter, { scope, path, to = [] }: MigrationMatch): void {
  const capability = scope.at(-1);
  let movedCount = 0;
  for (const [index, modelPath] of getArrayAtPath(rewriter.value, path).entries()) {
    const capabilities = getValueAtPath(modelPath, ["capabilities"]);
    if (!isObject(modelPath) || (Array.isArray(capabilities) && !capabilities.includes(capability))) continue;
    rewriter.setIfAbsent(to, []);
    rewriter.move([...path, index - movedCount], [...to, movedCount]);
    rewriter.set([...to, movedCount++, "capabilities"], [capability]);
  }
  if (Object.keys(getObjectAtPath(rewriter.value, scope)).length === 1) rewriter.unset(scope);
}

/** Converts the transcription command to a CLI entry in `tools.media.models`. */
export function rewriteTranscription(rewriter: ConfigRewriter, { path, to = [], value }: MigrationMatch): void {
  const [command, ...args] = getStringsAtPath(value, ["command"]);
  if (!command) return;
  const modelPath = [...to, getArrayAtPath(rewriter.value, to).length];
  rewriter.appendIfAbsent(to, {
    type: "cli",
    command,
    args: args.map(migrateMediaPlaceholders),
    capabilities: ["audio"],
  });
  rewriter.moveAndMerge([...path, "timeoutSeconds"], [...modelPath, "timeoutSeconds"]);
  rewriter.setIfAbsent(["tools", "media", "audio", "enabled"], true);
}

/**
 * `allowCrossContextSend: true` allowed both kinds of cross-context message, and an agent could override the global
 * value with false.
 */
export function rewriteCrossContext(rewriter: ConfigRewriter, { to = [], value }: MigrationMatch): void {
  const globalSettings = getObjectAtPath(rewriter.value, ["tools", "message"]);
  if (value !== true && globalSettings.allowCrossContextSend !== true) return;
  for (const [key, defaultValue] of Object.entries({ allowWithinProvider: true, allowAcrossProviders: false })) {
    if (value === true) rewriter.set([...to, key], true);
    else rewriter.setIfAbsent([...to, key], getValueAtPath(globalSettings, ["crossContext", key]) ?? defaultValue);
  }
}
