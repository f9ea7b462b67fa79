import { createHash } from "node:crypto";
import { readFileSync, renameSync } from "node:fs";
import envPaths from "env-paths";
import { dirname, join } from "pathe";
import writeFileAtomic from "write-file-atomic";
import type { ZodMiniType } from "zod/mini";
import { UserError } from "@/lib/i18n/user-error";
import type { InstallationLocations } from "@/lib/installation";
import { NEW_FILE_MODE } from "@/lib/installation/overlay";
import { describeError, getErrorCode, isExpectedError } from "../errors";
import { createDirectory, tryInheritOwner } from "./ownership";
import { retryWhileBusy } from "./retry";

/** Written to every stored record as `format`. Increment it only together with a migration. */
const FORMAT_VERSION = 1;

const getAppPaths = () => envPaths("openclaw-panorama", { suffix: "" });

export function computeSha256(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}

/** Returns the directory that stores the history, drafts and preferences for `configFile`. */
export function getDataDirectory({ configFile }: InstallationLocations): string {
  return join(getAppPaths().data, computeSha256(configFile).slice(0, 16));
}

export function getCacheDirectory(): string {
  return getAppPaths().cache;
}

export function writePrivateFile(file: string, text: string, { fsync = true } = {}): void {
  createDirectory(dirname(file));
  // The file inherits its directory's owner, so that records written under sudo with the user's `HOME` remain readable
  // by that user.
  const tmpfileCreated = (temporaryFile: string) => void tryInheritOwner(temporaryFile);
  retryWhileBusy(() => writeFileAtomic.sync(file, text, { mode: NEW_FILE_MODE, fsync, tmpfileCreated }));
}

export function writeRecord(file: string, record: object, options?: { fsync?: boolean }): void {
  writePrivateFile(file, JSON.stringify({ format: FORMAT_VERSION, ...record }), options);
}

/** The infix between an invalid record's file name and the hash of its text. */
export const INVALID_RECORD_MARKER = ".invalid-";

/** Renames `file`, so that the next write does not replace it. */
function quarantineRecord(file: string, text: string, cause: string): undefined {
  const target = file + INVALID_RECORD_MARKER + computeSha256(text).slice(0, 8);
  try {
    retryWhileBusy(() => renameSync(file, target));
    console.error(`${file} is not a valid record (${cause}). It was renamed to ${target}.`);
  } catch (error) {
    // The rename fails if another process has renamed `file`, or if the directory is read-only, where no write can
    // replace it.
    if (!isExpectedError(error)) throw error;
    console.error(`${file} is not a valid record (${cause}), and was ignored. ${describeError(error).en}`);
  }
}

/**
 * Returns `undefined` when `file` is missing or does not match `schema`; an invalid file is renamed and reported. Throws
 * for a later `format`, so that such a record is never overwritten.
 */
export function readRecord<T>(file: string, schema: ZodMiniType<T>): T | undefined {
  let text = "";
  let record: { format?: unknown } | null;
  try {
    text = readFileSync(file, "utf8");
    record = JSON.parse(text.replace(/^\uFEFF/, "")) as typeof record;
  } catch (error) {
    // The message of a SyntaxError quotes the text, which may contain a secret.
    if (error instanceof SyntaxError) return quarantineRecord(file, text, "invalid JSON");
    if (["ENOENT", "ENOTDIR"].includes(getErrorCode(error) ?? "")) return undefined;
    throw error;
  }
  if (typeof record?.format !== "number") return quarantineRecord(file, text, "format is not a number");
  if (record.format > FORMAT_VERSION) {
    throw new UserError({
      en: `${file} was written by a newer Panorama. Upgrade to open it.`,
      zh: `${file} 由更新版本的 Panorama 写入，请升级后再打开。`,
    });
  }
  const [issue] = schema.safeParse(record).error?.issues ?? [];
  // The parsed copy would lack the fields that `schema` does not declare, and the next write would drop them.
  return issue ? quarantineRecord(file, text, `${issue.code} at ${issue.path.join(".")}`) : (record as T);
}
