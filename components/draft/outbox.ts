import type { Change } from "@/lib/formats/change";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import type { ChangeBatch } from "@/lib/view-models/actions/draft";
import type { ActionResult } from "@/lib/view-models/actions/result";
import { OUTBOX_MESSAGES } from "./outbox-messages";
import { commitPendingInputs } from "./pending-input";

const DEBOUNCE_MS = 200;
/**
 * The debounce delay grows by 1 ms per this many characters, because sending a large text delays the next keystroke.
 */
const CHARS_PER_EXTRA_DEBOUNCE_MS = 2_000;
const RETRY_DELAY_MS = 1_500;
/**
 * Several attempts are allowed, because a server restart can interrupt a response and finish before the server is
 * probed.
 */
const MAX_FAILED_RESPONSES = 3;

export interface DraftOutboxCallbacks {
  onBusyChange(busy: boolean): void;
  onError(message: string | LocalizedText): void;
  /** Whether the server is running and accepts this tab's credentials. */
  isServerAvailable(): Promise<boolean>;
}

/** Sends one browser tab's changes to the server in order, and retains each batch until the server responds. */
export class DraftOutbox {
  readonly tabId = Math.random().toString(36).slice(2);
  private debouncedEdits = new Map<string, () => Change[]>();
  private pendingBatches: ChangeBatch[] = [];
  private lastSequenceNumber = 0;
  private lastAcceptedNumber = 0;
  private wasTabListed = false;
  private debounceTimer?: ReturnType<typeof setTimeout>;
  private lastDelivery: Promise<boolean> = Promise.resolve(true);

  constructor(
    private readonly sendBatch: (batch: ChangeBatch) => Promise<ActionResult<void>>,
    private readonly callbacks: DraftOutboxCallbacks,
  ) {}

  /**
   * Debounced staging for typed input. Only the latest `buildChanges` callback for each `key` is evaluated and sent.
   */
  stageChangesDebounced = (key: string, buildChanges: () => Change[], textLength = 0): void => {
    this.debouncedEdits.set(key, buildChanges);
    this.callbacks.onBusyChange(true);
    clearTimeout(this.debounceTimer);
    this.debounceTimer = setTimeout(
      () => this.enqueueDebouncedEdits(),
      DEBOUNCE_MS + textLength / CHARS_PER_EXTRA_DEBOUNCE_MS,
    );
  };

  /** Sends `changes` after any debounced edits. Resolves to whether the server accepted `changes`. */
  stageChanges = (changes: Change[]): Promise<boolean> => {
    void commitPendingInputs();
    this.enqueueDebouncedEdits();
    return this.enqueueChanges(changes);
  };

  flush = async (): Promise<boolean> => {
    this.enqueueDebouncedEdits();
    await commitPendingInputs();
    return this.lastDelivery;
  };

  /**
   * Whether a page rendered with `acknowledgedBatches` (the last sequence number received per tab) reflects every edit
   * made in this tab.
   */
  isFullyAcknowledged(acknowledgedBatches: Readonly<Record<string, number>>): boolean {
    if (this.debouncedEdits.size > 0 || this.pendingBatches.length > 0) return false;
    const acknowledgedNumber = acknowledgedBatches[this.tabId];
    // The server lists only the most recent tabs, so a tab is absent both before its first batch and after eviction.
    return acknowledgedNumber === undefined
      ? this.wasTabListed || this.lastAcceptedNumber === 0
      : acknowledgedNumber >= this.lastAcceptedNumber;
  }

  /** Must be called with the `acknowledgedBatches` of every rendered page. */
  recordAcknowledgements(acknowledgedBatches: Readonly<Record<string, number>>): void {
    this.wasTabListed ||= this.tabId in acknowledgedBatches;
  }

  /** Enqueues the debounced edits and returns all unacknowledged batches, to be persisted before the page unloads. */
  collectPendingBatches(): ChangeBatch[] {
    void commitPendingInputs();
    this.enqueueDebouncedEdits();
    return this.pendingBatches;
  }

  deliverBatch(batch: ChangeBatch): Promise<boolean> {
    this.pendingBatches.push(batch);
    this.callbacks.onBusyChange(true);
    return (this.lastDelivery = this.lastDelivery.then(async () => {
      const result = await this.sendWithRetry(batch);
      this.pendingBatches.shift();
      if (!result.ok) this.callbacks.onError(result.message);
      else if (batch.tab === this.tabId) this.lastAcceptedNumber = batch.number;
      this.callbacks.onBusyChange(this.pendingBatches.length + this.debouncedEdits.size > 0);
      return result.ok;
    }));
  }

  private enqueueDebouncedEdits(): void {
    clearTimeout(this.debounceTimer);
    const changeBuilders = [...this.debouncedEdits.values()];
    this.debouncedEdits.clear();
    for (const buildChanges of changeBuilders) void this.enqueueChanges(buildChanges());
  }

  private enqueueChanges(changes: Change[]): Promise<boolean> {
    return this.deliverBatch({ tab: this.tabId, number: ++this.lastSequenceNumber, changes });
  }

  /** Retries for as long as the server is unavailable, which `RevisionPoller` reports to the user. */
  private async sendWithRetry(batch: ChangeBatch): Promise<ActionResult<void> | { ok: false; message: LocalizedText }> {
    for (let failedResponseCount = 0; ;) {
      try {
        return await this.sendBatch(batch);
      } catch (error) {
        const { name, message } = error as Error;
        const failure = { ok: false, message: OUTBOX_MESSAGES.deliveryFailed(message) } as const;
        // Next.js sets `digest` on an error that the action threw. A retry would throw it again, so the batch is not
        // resent.
        if (error instanceof Error && "digest" in error) return failure;
        const hasFailedRepeatedly =
          (await this.callbacks.isServerAvailable()) && ++failedResponseCount === MAX_FAILED_RESPONSES;
        if (hasFailedRepeatedly) {
          // After a network error or an upgrade of the server, a reloaded page can still deliver the batch.
          if (name !== "TypeError" && name !== "UnrecognizedActionError") return failure;
          this.callbacks.onError(OUTBOX_MESSAGES.reloadRequired);
        }
        await new Promise((resolve) => setTimeout(resolve, RETRY_DELAY_MS));
      }
    }
  }
}
