import type { KeyboardEvent } from "react";

/**
 * Safari fires `compositionend` before the `keydown` of the committing Enter, and reports that key with this `keyCode`.
 */
const IME_KEY_CODE = 229;

/** Whether an input method editor consumes the key, for example to select or commit a candidate. */
export function isImeKey(event: KeyboardEvent): boolean {
  return event.nativeEvent.isComposing || event.keyCode === IME_KEY_CODE;
}
