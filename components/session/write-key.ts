import { WRITE_KEY_FRAGMENT, WRITE_KEY_HEADER } from "@/lib/view-models/actions/write-key";

// The write key is stored in `localStorage`, which, unlike a cookie, is scoped to the origin including its port.
const STORAGE_KEY = "panorama-write-key";

export const getWriteKey = (): string | null => localStorage.getItem(STORAGE_KEY);

export function storeWriteKeyFromUrl(): void {
  if (!location.hash.startsWith(WRITE_KEY_FRAGMENT)) return;
  localStorage.setItem(STORAGE_KEY, location.hash.slice(WRITE_KEY_FRAGMENT.length));
  history.replaceState(history.state, "", location.pathname + location.search);
}

/**
 * Wraps `window.fetch` to add the write key header to server actions, because Next has no option for their request
 * headers.
 */
export function attachWriteKeyToActions(): void {
  const originalFetch = window.fetch;
  window.fetch = (input, init) => {
    const headers = new Headers(init?.headers);
    // The `/revision` poll also sends the write key, so that a tab with a stale key prompts the user to open the new
    // launch link.
    const writeKey = (headers.has("next-action") || input === "/revision") && getWriteKey();
    if (!writeKey) return originalFetch(input, init);
    headers.set(WRITE_KEY_HEADER, writeKey);
    return originalFetch(input, { ...init, headers });
  };
}
