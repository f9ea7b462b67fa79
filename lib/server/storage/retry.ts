import { getErrorCode } from "../errors";

/** The error codes that Windows reports while a virus scanner, an indexer or an editor has a file open. */
const TRANSIENT_CODES = ["EPERM", "EACCES", "EBUSY"];
const RETRY_DELAYS_MS = [10, 20, 40, 80, 160, 320, 640, 640];

/**
 * Runs `operation`, and retries it after a transient error for about two seconds, as long as `canRetry` returns `true`.
 */
export function retryWhileBusy<T>(operation: () => T, canRetry: () => boolean = () => true): T {
  for (let attempt = 0; ; attempt++) {
    try {
      return operation();
    } catch (error) {
      const delayMs = RETRY_DELAYS_MS[attempt];
      if (delayMs === undefined || !TRANSIENT_CODES.includes(getErrorCode(error) ?? "")) throw error;
      // The delay blocks the thread, because a commit must be synchronous so that no other request in this process
      // observes a partial commit.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, delayMs);
      if (!canRetry()) throw error;
    }
  }
}
