import { buildModelAllowlistChanges } from "@/lib/changes/model-allowlists";
import type { Change } from "@/lib/formats/change";
import { createUnmaskedContext, type UnmaskedRequestContext } from "./context";
import { stageDraftChanges } from "./server-action";

/**
 * Returns whether `change` may add or remove a model. Moves only rename or reorder models, and source edits are saved
 * exactly as typed, so both are excluded.
 */
const isModelEdit = (change: Change) =>
  change.kind === "config" && change.op !== "move" && change.path.some((key) => /model/i.test(String(key)));

/**
 * Stages the model allowlist updates that `changes` require. `context` is the request context from before `changes`
 * were staged.
 */
export function stageModelAllowlists(context: UnmaskedRequestContext, changes: readonly Change[]): void {
  if (!changes.some(isModelEdit)) return;
  const updatedContext = createUnmaskedContext(context);
  const allowlistChanges = buildModelAllowlistChanges(context.saved, context.drafted, updatedContext.drafted);
  if (allowlistChanges.length > 0) stageDraftChanges(updatedContext, allowlistChanges);
}
