import type { DraftEntry } from "@/lib/draft";
import type { GatewayChange } from "@/lib/formats/change";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import { UserError } from "@/lib/i18n/user-error";
import { formatDisplayPath } from "@/lib/installation/paths";
import { getConfig } from "@/lib/resolve/config";
import { assertCronFileWritable } from "../cron/guard";
import { describeError } from "../errors";
import { callGateway } from "../gateway/client";
import type { HistoryAuthor } from "../history/store";
import type { InstallationStore } from "../installation/store";
import { runWithConfigLock } from "../storage/lock";
import { completeActivation, planActivation, preloadVariables, type Activation } from "./activation";
import { commitWrites, recoverInterruptedSave, type FileWrite } from "./commit";
import { finishInterruptedSave } from "./interrupted";
import { assertWritesPermitted, createSavePlan, type SavePlan } from "./plan";
import { buildRevertGuardWrites } from "./revert-guard";
import { deferConfigChanges, splitDotenvWrite } from "./split-plan";
import { validateSavePlan, type SaveValidationResult } from "./validate";

export interface WrittenPlan {
  /** The plan that was written, which excludes `deferredEntries`. */
  plan: SavePlan;
  historyId?: string;
  activation: Activation;
  /**
   * The draft entries that were not written, because they require variable values that the running gateway has not
   * loaded.
   */
  deferredEntries: DraftEntry[];
}

export type SaveResult =
  | { status: "conflict"; plan: SavePlan }
  | { status: "refused"; plan: SavePlan; validation: SaveValidationResult }
  /** The files were written. `unsent` lists the first gateway change that failed and all later ones. */
  | ({ status: "saved"; unsent: GatewayChange[]; gatewayFailure?: LocalizedText } & WrittenPlan);

export interface SaveOptions {
  author: HistoryAuthor;
  /** `true` permits writing any read-only file, and "config" only the config's files. Their modes are preserved. */
  overrideLocks?: boolean | "config";
}

const MAX_ATTEMPTS = 25;

/** The save sequence, shared by the dashboard and the CLI. */
export async function saveDraftEntries(
  store: InstallationStore,
  entries: DraftEntry[],
  options: SaveOptions,
): Promise<SaveResult> {
  await finishInterruptedSave(store);
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const plan = createSavePlan(store.getInstallation(), entries);
    if (plan.conflicts.length > 0) return { status: "conflict", plan };
    assertWritesPermitted(plan);
    assertLocksOverridden(plan, options);
    await assertCronFileWritable(plan.saved, plan.writes);
    // Validation can take seconds, so it runs outside the lock, and the files are compared again inside the lock. An
    // undo skips validation, because it must restore the previous state even if that was invalid.
    const validation = options.author === "undo" ? undefined : await validateSavePlan(plan, store.executable);
    if (validation && !validation.allowed) return { status: "refused", plan, validation: validation };
    const written = await writeAndActivate(store, plan, entries, options.author);
    if (written) return { status: "saved", ...written, ...(await sendGatewayChanges(store, written.plan)) };
  }
  throw new UserError({
    en: "The files keep changing while they are being saved. Nothing was written; try again.",
    zh: "保存期间文件一直在变化，本次未写入，请重试。",
  });
}

function assertLocksOverridden({ saved, lockedFiles }: SavePlan, { overrideLocks }: SaveOptions): void {
  const isOverridden = (file: string) =>
    overrideLocks === "config" ? getConfig(saved).files.includes(file) : overrideLocks;
  const file = lockedFiles.find((locked) => !isOverridden(locked));
  if (file === undefined) return;
  const name = formatDisplayPath(saved, file);
  throw new UserError({
    en: `${name} is locked (read-only), so it is not written.`,
    zh: `${name} 已锁定（只读），因此未写入。`,
  });
}

/**
 * Writes `plan` and loads its variables into the running gateway. Returns `undefined` if a file changed after `plan`
 * was created.
 */
async function writeAndActivate(
  store: InstallationStore,
  plan: SavePlan,
  entries: DraftEntry[],
  author: HistoryAuthor,
): Promise<WrittenPlan | undefined> {
  const writePlan = async (
    part: SavePlan,
    recordedWrites = part.writes,
  ): Promise<{ historyId?: string } | undefined> =>
    part.writes.length === 0
      ? {}
      : runWithConfigLock(store.locations.configFile, () => writePlannedFiles(store, part, author, recordedWrites));

  let activation = await planActivation(store, plan, author === "undo");
  let remaining = plan;
  let dotenvHistoryId: string | undefined;
  if (activation.needsExplicitLoad) {
    const { first, second } = splitDotenvWrite(plan);
    const written = await writePlan(first);
    if (!written) return undefined;
    [remaining, dotenvHistoryId] = [second, written.historyId];
    activation = await preloadVariables(store, plan, activation);
  }
  const { partialPlan, deferredEntries } = activation.defersConfig
    ? deferConfigChanges(plan, entries)
    : { partialPlan: plan, deferredEntries: [] };
  if (activation.defersConfig) remaining = dotenvHistoryId ? splitDotenvWrite(partialPlan).second : partialPlan;

  // The .env write and the remaining writes are recorded as one history entry, so that Undo reverts the whole save.
  const written = await writePlan(remaining, partialPlan.writes);
  if (!written) return undefined;
  if (dotenvHistoryId && written.historyId) store.history.deleteEntry(dotenvHistoryId);
  return {
    plan: partialPlan,
    historyId: written.historyId ?? dotenvHistoryId,
    activation: await completeActivation(store, plan, activation),
    deferredEntries,
  };
}

/**
 * Commits `writes` and stores `recordedWrites` in the history. Returns `undefined` if a file changed after the plan was
 * created.
 */
function writePlannedFiles(
  store: InstallationStore,
  { saved, drafted, writes, touchesConfig }: SavePlan,
  author: HistoryAuthor,
  recordedWrites: FileWrite[],
): { historyId: string } | undefined {
  recoverInterruptedSave(store);
  const currentDisk = store.getInstallation().disk;
  // Validation covered the config together with its includes, so all of those files must be unchanged.
  const validatedFiles = touchesConfig ? getConfig(saved).files : [];
  const checkedFiles = [...writes.map(({ file }) => file), ...validatedFiles];
  if (checkedFiles.some((file) => currentDisk.read(file)?.text !== saved.disk.read(file)?.text)) return undefined;
  const resolvedWrites = writes
    // The config file is written last, because the gateway reloads on that change and then needs the includes and .env.
    .toSorted((a, b) => Number(a.file === saved.configFile) - Number(b.file === saved.configFile))
    .map((write) => ({
      ...write,
      file: currentDisk.stat(write.file)?.realPath ?? write.file,
    }));
  const allWrites = [...buildRevertGuardWrites(saved, drafted, store.history), ...resolvedWrites];
  const entry = commitWrites(store, allWrites, () => store.history.record(author, recordedWrites));
  if (!entry) store.invalidatePaths(allWrites.map(({ file }) => file).concat(checkedFiles));
  return entry && { historyId: entry.id };
}

async function sendGatewayChanges(store: InstallationStore, { gatewayChanges }: SavePlan) {
  const unsent = [...gatewayChanges];
  try {
    for (const { method, params } of gatewayChanges) {
      await callGateway(store.executable, store.getInstallation(), method, params);
      unsent.shift();
    }
    return { unsent };
  } catch (error) {
    return { unsent, gatewayFailure: describeError(error) };
  }
}
