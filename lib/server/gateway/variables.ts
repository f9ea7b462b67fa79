import { utimesSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { parseDotenv } from "@/lib/formats/dotenv";
import { getStringAtPath } from "@/lib/formats/json-path";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import type { Installation } from "@/lib/installation";
import { getEnvFile } from "@/lib/installation/paths";
import { describeError, isExpectedError } from "../errors";
import type { HistoryStore } from "../history/store";
import type { OpenClawExecutable } from "../openclaw/executable";
import { callGateway, EXECUTABLE_REQUIRED, runWithGateway } from "./client";
import type { GatewayConnection } from "./connection";
import { findGatewayLock, type GatewayLock } from "./lock-file";
import { getProcessStartMs } from "./process";

const RELOAD_TIMEOUT_MS = 10_000;
const RESTART_TIMEOUT_MS = 90_000;
const RETRY_INTERVAL_MS = 500;

/**
 * Returns every version of .env that the gateway process may have read, newest first. The gateway retains the first
 * value that it reads for each variable, even across an in-process restart, and no RPC method reports that value.
 */
export function listDotenvVersions(
  saved: Installation,
  history: HistoryStore,
  lock: GatewayLock | undefined,
): Map<string, string>[] {
  const envFile = getEnvFile(saved);
  const texts = [saved.disk.read(envFile)?.text];
  const startMs = lock ? (getProcessStartMs(lock.pid) ?? lock.createdAtMs) : Infinity;
  for (const { time, files } of history.listEntries()) {
    if (time < startMs) break;
    for (const { file, before } of files) if (file === envFile) texts.push(history.findText(before) ?? undefined);
  }
  return texts.map((text) => new Map(Object.entries(parseDotenv(text ?? ""))));
}

/** Updates the modification time of `configFile`, so that the gateway's file watcher reloads the unchanged config. */
export function touchConfig({ configFile }: Installation): void {
  utimesSync(configFile, new Date(), new Date());
}

/** Makes the gateway load the variables that were added to .env, without a restart. */
export async function loadNewVariables(connection: GatewayConnection, installation: Installation): Promise<void> {
  // `config.get` reads .env on a cache miss, so a config reload is triggered first to clear the gateway's cache.
  const reloaded = connection.waitForEvent("config.changed", RELOAD_TIMEOUT_MS);
  touchConfig(installation);
  await reloaded;
  await connection.callMethod("config.get");
}

async function retryUntilTimeout(timeoutMs: number, action: () => Promise<unknown>): Promise<void> {
  for (const deadlineMs = Date.now() + timeoutMs; ; await sleep(RETRY_INTERVAL_MS)) {
    try {
      return void (await action());
    } catch (error) {
      if (!isExpectedError(error) || Date.now() > deadlineMs) throw error;
    }
  }
}

/** Resolves when the gateway has applied the saved config and reloaded its secrets. */
export function applySavedVariables(
  executable: OpenClawExecutable | undefined,
  installation: Installation,
): Promise<void> {
  // The calls are retried, because the gateway rejects a new token until it reloads, and the reload closes connections
  // that used the old token.
  return retryUntilTimeout(RELOAD_TIMEOUT_MS * 2, () =>
    runWithGateway(executable, installation, async (connection) => {
      await loadNewVariables(connection, installation);
      await connection.callMethod("secrets.reload");
    }),
  );
}

/**
 * Resolves to whether the gateway replaced `previousLock` and responds again within `RESTART_TIMEOUT_MS`. A busy
 * gateway defers its restart.
 */
export async function waitForRestart(
  executable: OpenClawExecutable | undefined,
  installation: Installation,
  previousLock: GatewayLock,
): Promise<boolean> {
  for (const startMs = Date.now(); Date.now() - startMs < RESTART_TIMEOUT_MS; await sleep(RETRY_INTERVAL_MS)) {
    const { lock } = findGatewayLock(installation);
    if (lock?.createdAtMs === previousLock.createdAtMs) {
      // A plugin may hot-reload a setting for which Panorama's reload rules predict a restart, so an applied config
      // also counts as success.
      if (Date.now() - startMs > RELOAD_TIMEOUT_MS && (await isConfigApplied(installation))) return true;
    } else if (lock) {
      const failure = await findConnectionFailure(executable, installation);
      if (!failure || failure === EXECUTABLE_REQUIRED) return true;
    }
  }
  return false;
}

/**
 * Returns whether the gateway's `appliedConfigHash` equals its `configRevisionHash`. The result is `false` for releases
 * that require the `openclaw` command, because they report neither hash.
 */
async function isConfigApplied(installation: Installation): Promise<boolean> {
  const response = await callGateway(undefined, installation, "config.get", {}).catch(() => undefined);
  const appliedHash = getStringAtPath(response, ["appliedConfigHash"]);
  return appliedHash !== undefined && appliedHash === getStringAtPath(response, ["configRevisionHash"]);
}

export function findConnectionFailure(
  executable: OpenClawExecutable | undefined,
  installation: Installation,
): Promise<LocalizedText | undefined> {
  return captureFailure(runWithGateway(executable, installation, async () => undefined));
}

/**
 * Resolves to the error message if `operation` rejects with an expected error, or to `undefined` if it succeeds. Other
 * errors are rethrown.
 */
export async function captureFailure(operation: Promise<unknown>): Promise<LocalizedText | undefined> {
  try {
    return void (await operation);
  } catch (error) {
    if (!isExpectedError(error)) throw error;
    return describeError(error);
  }
}
