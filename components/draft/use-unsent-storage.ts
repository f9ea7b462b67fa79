import { useEffect } from "react";
import type { DraftOutbox } from "./outbox";
import { UnsentStorage } from "./unsent-storage";

/**
 * Stores the pending batches of `outbox` under `storageKey`, encrypted with `encryptionKey`, when the page closes. On
 * mount, sends the batches that a previous page stored.
 */
export function useUnsentStorage(outbox: DraftOutbox, storageKey: string, encryptionKey: string | undefined): void {
  useEffect(() => {
    if (!encryptionKey) return;
    const storage = new UnsentStorage(localStorage, storageKey, encryptionKey);
    void storage.prepareKeystream();
    void storage.takeBatches().then((batches) => batches.forEach((batch) => void outbox.deliverBatch(batch)));

    const abortController = new AbortController();
    const confirmIfTooLarge = (event: Event) =>
      storage.canStoreBatches(outbox.collectPendingBatches()) || event.preventDefault();
    const storePendingBatches = () => {
      storage.storeBatches(outbox.collectPendingBatches());
      // The browser may restore the page from the back-forward cache, so a new keystream is prepared for the next
      // `pagehide` event.
      void storage.prepareKeystream();
    };
    addEventListener("beforeunload", confirmIfTooLarge, abortController);
    addEventListener("pagehide", storePendingBatches, abortController);
    return () => abortController.abort();
  }, [outbox, storageKey, encryptionKey]);
}
