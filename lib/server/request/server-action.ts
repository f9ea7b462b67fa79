import { refresh } from "next/cache";
import type * as z from "zod/mini";
import { applyDraft, stageChanges, type DraftEntry } from "@/lib/draft";
import { applyChanges } from "@/lib/draft/apply";
import type { Change } from "@/lib/formats/change";
import { UserError } from "@/lib/i18n/user-error";
import { assertValidInput } from "@/lib/view-models/actions/input";
import type { ActionResult } from "@/lib/view-models/actions/result";
import { MISSING_WRITE_KEY } from "@/lib/view-models/actions/write-key";
import { describeError, isExpectedError } from "../errors";
import { assertFileWritable } from "../installation/file-access";
import { runWithRecordLock } from "../storage/record-lock";
import { createUnmaskedContext, type UnmaskedRequestContext } from "./context";
import { markPagesStale } from "./dashboard-service";
import { getRequestSession } from "./session";

const READ_ONLY = {
  en: "This dashboard is read-only: it neither changes files nor reveals secrets.",
  zh: "当前为只读模式：不能修改文件，也不能查看密钥。",
};

/**
 * Wraps every server action: authorizes the request, validates `input` against `schema`, and converts an expected error
 * into a failed `ActionResult`. `input` holds every argument, bound ones included, because the client sends them all.
 */
export async function runServerAction<Schema extends z.ZodMiniObject, T>(
  intent: "read" | "write",
  schema: Schema,
  input: NoInfer<z.input<Schema>>,
  action: (context: UnmaskedRequestContext) => T | Promise<T>,
): Promise<ActionResult<T>> {
  const session = await getRequestSession("action");
  const context = createUnmaskedContext(session);
  try {
    if (intent === "write" && session.readOnly) throw new UserError(READ_ONLY);
    if (intent === "write" && !session.canWrite) throw new UserError(MISSING_WRITE_KEY);
    assertValidInput(schema, input);
    if (intent === "read") return { ok: true, value: await action(context) };
    // The context is created under the lock, which reloads the draft, because another server process may have modified
    // the draft.
    return {
      ok: true,
      value: await runWithRecordLock(session.dashboard.store.dataDirectory, () =>
        action(createUnmaskedContext(session)),
      ),
    };
  } catch (error) {
    if (!isExpectedError(error)) throw error;
    return {
      ok: false,
      message: session.dashboard.masker.maskMessage(context.drafted, session.t(describeError(error))),
      ...(error instanceof UserError && error.field && { field: error.field }),
    };
  }
}

/** Re-renders the calling page in the action's response. Other tabs re-render at their next revision poll. */
export function invalidatePages(): void {
  markPagesStale();
  refresh();
}

export function replaceDraft({ dashboard, browserId }: UnmaskedRequestContext, entries: DraftEntry[]): void {
  dashboard.drafts.update(browserId, { entries });
  invalidatePages();
}

/** Unmasks `maskedChanges` and adds them to this browser's draft. */
export function stageDraftChanges(context: UnmaskedRequestContext, maskedChanges: readonly Change[]): void {
  const { dashboard, saved, drafted, entries } = context;
  const changes = maskedChanges.map((change) => dashboard.masker.unmaskChange(change));
  const targetFiles = changes.flatMap((change) => ("file" in change ? [change.file] : []));
  // Access is checked before staging, because a staging error could disclose the content of an outside file.
  const configChanges = changes.filter(({ kind }) => kind === "config");
  const withConfigChanges =
    targetFiles.length > 0 && configChanges.length > 0 ? applyChanges(drafted, configChanges).installation : drafted;
  for (const file of targetFiles) assertFileWritable(saved, withConfigChanges, file);
  const staged = stageChanges(saved, entries, changes);
  const { files, conflicts } = applyDraft(saved, staged);
  const isEmpty = files.size === 0 && conflicts.length === 0 && !staged.some(({ change }) => change.kind === "gateway");
  replaceDraft(context, isEmpty ? [] : staged);
}
