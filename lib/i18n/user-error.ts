import type { LocalizedText } from "./localized-text";

/** An expected error with a message for the user, as opposed to a bug. `field` names the invalid input. */
export class UserError extends Error {
  constructor(
    readonly localizedMessage: LocalizedText,
    readonly field?: string,
  ) {
    super(localizedMessage.en);
  }
}
