"use client";
import { createContext, use, useEffect, useMemo, useState, type ReactNode } from "react";
import { fetchRevision } from "@/components/session/fetch-revision";
import { useHasWriteKey } from "@/components/session/use-has-write-key";
import { useTranslator } from "@/components/ui/locale";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import type { DraftActions } from "@/lib/view-models/actions/draft";
import type { ActionResult } from "@/lib/view-models/actions/result";
import { catchNetworkError } from "./network-error";
import { DraftOutbox } from "./outbox";
import { useUnsentStorage } from "./use-unsent-storage";

export interface Toast {
  tone: "good" | "warn" | "danger";
  message: string | LocalizedText;
  actions?: ReactNode;
}

export interface DraftApi extends Pick<DraftOutbox, "stageChanges" | "stageChangesDebounced" | "flush"> {
  actions: DraftActions;
  readOnly: boolean;
  /** Whether the server-rendered props already reflect every edit made in this tab. */
  isSynced(): boolean;
  /** Flushes pending edits, then calls the server action. On failure, shows a toast and resolves to `undefined`. */
  runAction<T>(action: () => Promise<ActionResult<T>>): Promise<{ value: T } | undefined>;
  showToast(toast: Toast | undefined): void;
}

const DraftContext = createContext<DraftApi | null>(null);
// Separate from `DraftContext`, so that the `busy` update on a keystroke does not re-render every field.
const DraftStatusContext = createContext<{ busy: boolean; toast?: Toast }>({ busy: false });

export const useDraft = (): DraftApi => use(DraftContext)!;
export const useDraftStatus = () => use(DraftStatusContext);

interface DraftProviderProps {
  /**
   * Namespaces the `localStorage` key, because different installations may be served from the same port at different
   * times.
   */
  installationId: string;
  unsentEditsKey: string;
  actions: DraftActions;
  acknowledgedBatches: Record<string, number>;
  readOnly: boolean;
  children: ReactNode;
}

export function DraftProvider({
  installationId,
  unsentEditsKey,
  actions,
  acknowledgedBatches,
  readOnly: isServerReadOnly,
  children,
}: DraftProviderProps) {
  const readOnly = !useHasWriteKey() || isServerReadOnly;
  const t = useTranslator();
  const [busy, setBusy] = useState(false);
  const [toast, showToast] = useState<Toast>();
  const [outbox] = useState(
    () =>
      new DraftOutbox(actions.stageBatch, {
        onBusyChange: setBusy,
        onError: (message) => showToast({ tone: "danger", message }),
        isServerAvailable: async () => (await fetchRevision()) !== undefined,
      }),
  );
  useEffect(() => outbox.recordAcknowledgements(acknowledgedBatches), [outbox, acknowledgedBatches]);
  useUnsentStorage(outbox, `panorama-unsent-${installationId}`, readOnly ? undefined : unsentEditsKey);

  const api = useMemo(
    (): DraftApi => ({
      actions,
      readOnly,
      showToast,
      stageChanges: outbox.stageChanges,
      stageChangesDebounced: outbox.stageChangesDebounced,
      flush: outbox.flush,
      isSynced: () => outbox.isFullyAcknowledged(acknowledgedBatches),
      async runAction(action) {
        await outbox.flush();
        const result = await catchNetworkError(action(), t);
        if (result.ok) return result;
        showToast({ tone: "danger", message: result.message });
        return undefined;
      },
    }),
    [actions, outbox, readOnly, acknowledgedBatches, t],
  );
  return (
    <DraftContext value={api}>
      <DraftStatusContext value={useMemo(() => ({ busy, toast }), [busy, toast])}>{children}</DraftStatusContext>
    </DraftContext>
  );
}
