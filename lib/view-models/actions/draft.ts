import * as z from "zod/mini";
import type { Change } from "@/lib/formats/change";
import type { SourceHelp } from "@/lib/view-models/form/source-help";
import type { DraftReview, ReviewValidation } from "@/lib/view-models/review";
import type { ActionResult } from "./result";

/**
 * Changes sent in one request. `tab` and `number` form an idempotency key, so the server applies a resent batch only
 * once.
 */
export interface ChangeBatch {
  tab: string;
  number: number;
  changes: Change[];
}

/** `pageChangesInput` validates the items of `changes` later, because a rejected batch still counts as received. */
export const stageBatchInput = z.object({
  batch: z.object({ tab: z.string(), number: z.int(), changes: z.array(z.unknown()) }),
});
export const resolveDraftConflictInput = z.object({ conflictId: z.string(), keep: z.enum(["mine", "theirs"]) });
export const saveDraftInput = z.object({ reviewId: z.string(), overrideLocks: z.boolean() });

export type SaveDraftResult =
  | { saved: true; historyId?: string; needsRestart: boolean; defersConfig: boolean; gatewayNotice?: string }
  | { saved: false; review: DraftReview };

/**
 * The server actions that operate on the draft. The root layout passes them as props, because components must not
 * import server modules.
 */
export interface DraftActions {
  stageBatch(batch: ChangeBatch): Promise<ActionResult<void>>;
  discardDraft(): Promise<ActionResult<void>>;
  restoreDraft(): Promise<ActionResult<void>>;
  openReview(): Promise<ActionResult<DraftReview>>;
  awaitSaveValidation(): Promise<ActionResult<ReviewValidation>>;
  resolveDraftConflict(conflictId: string, side: "mine" | "theirs"): Promise<ActionResult<void>>;
  saveDraft(reviewId: string, overrideLocks: boolean): Promise<ActionResult<SaveDraftResult>>;
  /**
   * Reverts the save `historyId`. The result's value, if any, tells the user what to do before the undo takes full
   * effect.
   */
  undoSave(historyId: string): Promise<ActionResult<string | undefined>>;
  applyFix(findingKey: string): Promise<ActionResult<void>>;
  loadSourceHelp(path: readonly (string | number)[]): Promise<ActionResult<SourceHelp | undefined>>;
  revealSecret(mask: string): Promise<ActionResult<string>>;
  moveSecretToEnv(path: readonly (string | number)[]): Promise<ActionResult<void>>;
}
