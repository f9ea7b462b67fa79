import { createTranslator, type Translate } from "@/lib/i18n/localized-text";
import { UserError } from "@/lib/i18n/user-error";

export const EXIT = { failed: 1, misuse: 2 } as const;

const { LC_ALL, LC_MESSAGES, LANG } = process.env;
export const t: Translate = createTranslator(/^zh/i.test(LC_ALL || LC_MESSAGES || LANG || "") ? "zh" : "en");

/** An error in the command's arguments, as opposed to an error in the files. It exits with code 2. */
export class UsageError extends UserError {}

/** Calls `parse` and rethrows a `UserError` as a `UsageError`. */
export function readArgument<T>(parse: () => T): T {
  try {
    return parse();
  } catch (error) {
    throw error instanceof UserError ? new UsageError(error.localizedMessage) : error;
  }
}

/** Prints `line` with control characters escaped, because it may contain text from the user's files. */
export function printLine(line: string, stream: NodeJS.WriteStream = process.stdout): void {
  stream.write(
    `${line.replace(/\p{Cc}/gu, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`)}\n`,
  );
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
}
