import { closeSync, openSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { dirname } from "pathe";
import { getNumberAtPath } from "@/lib/formats/json-path";
import { parseStrictJson } from "@/lib/formats/json5/parse";
import { UserError } from "@/lib/i18n/user-error";
import { LOCK_STALE_MS } from "@/lib/openclaw/config-writes";
import { getErrorCode } from "../errors";
import { createDirectory, tryInheritOwner } from "./ownership";
import { retryWhileBusy } from "./retry";

const LOCK_TIMEOUT_MS = 8_000;
/** The lock file is world-readable, because a gateway that runs as another user must read the pid in it. */
const LOCK_FILE_MODE = 0o644;
/** A lock file is empty only between its creation and the write of the pid, unless its process died in between. */
const EMPTY_LOCK_STALE_MS = 2_000;

/** Runs `action` while holding `<configFile>.lock`, the lock that OpenClaw's own writers use. */
export async function runWithConfigLock<T>(configFile: string, action: () => T): Promise<T> {
  const lockFile = `${configFile}.lock`;
  createDirectory(dirname(lockFile));
  const deadline = Date.now() + LOCK_TIMEOUT_MS;
  let lock = tryAcquireLock(lockFile);
  for (; lock === undefined; lock = tryAcquireLock(lockFile)) {
    if (Date.now() > deadline) {
      throw new UserError({
        en: `Another program is writing the config and holds ${lockFile}. Nothing was saved; try again in a moment.`,
        zh: `另一个程序正在写配置并持有锁 ${lockFile}。本次未保存，请稍后再试。`,
      });
    }
    await sleep(10 + Math.random() * 30);
  }
  try {
    writeFileSync(lock, JSON.stringify({ pid: process.pid, createdAt: new Date().toISOString() }));
    tryInheritOwner(lockFile, configFile);
    return action();
  } finally {
    closeSync(lock);
    retryWhileBusy(() => rmSync(lockFile, { force: true }));
  }
}

function tryAcquireLock(lockFile: string): number | undefined {
  try {
    return openSync(lockFile, "wx", LOCK_FILE_MODE);
  } catch (error) {
    if (getErrorCode(error) !== "EEXIST") throw error;
    removeStaleLock(lockFile);
    return undefined;
  }
}

function removeStaleLock(lockFile: string): void {
  try {
    const lockContent = readLock(lockFile);
    const age = Date.now() - statSync(lockFile).mtimeMs;
    const pid = getNumberAtPath(parseStrictJson(lockContent ?? "")?.value, ["pid"]);
    const isAbandoned =
      pid === undefined ? lockContent !== undefined && age > EMPTY_LOCK_STALE_MS : !isProcessRunning(pid);
    const isStale = isAbandoned || age > LOCK_STALE_MS;
    // The content is compared again, because another process may have acquired the lock since the first read.
    if (isStale && readLock(lockFile) === lockContent) rmSync(lockFile);
  } catch (error) {
    if (getErrorCode(error) !== "ENOENT") throw error;
  }
}

/** Returns the text of `lockFile`, or `undefined` if it belongs to another user and reading it fails with EACCES. */
function readLock(lockFile: string): string | undefined {
  try {
    return readFileSync(lockFile, "utf8");
  } catch (error) {
    if (getErrorCode(error) === "EACCES") return undefined;
    throw error;
  }
}

function isProcessRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return getErrorCode(error) !== "ESRCH";
  }
}
