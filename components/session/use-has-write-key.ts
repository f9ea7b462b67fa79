import { useSyncExternalStore } from "react";
import { getWriteKey } from "./write-key";

function subscribeToStorage(onChange: () => void): () => void {
  addEventListener("storage", onChange);
  return () => removeEventListener("storage", onChange);
}

/**
 * Returns whether `localStorage` contains the write key. The result updates without a reload when another tab opens the
 * launch link.
 */
export function useHasWriteKey(): boolean {
  return useSyncExternalStore(
    subscribeToStorage,
    () => getWriteKey() !== null,
    () => true,
  );
}
