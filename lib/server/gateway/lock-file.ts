import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "pathe";
import { getNumberAtPath, getStringAtPath } from "@/lib/formats/json-path";
import { parseStrictJson } from "@/lib/formats/json5/parse";
import type { Installation } from "@/lib/installation";
import { getErrorCode } from "../errors";
import { isProcessAlive } from "./process";

export interface GatewayLock {
  pid: number;
  /** The gateway's port. The lock file of OpenClaw 2026.3.28 does not record a port. */
  port?: number;
  /**
   * The time of the gateway's last start or in-process restart, both of which load the variables that were added to
   * .env.
   */
  createdAtMs: number;
  isInStateDirectory: boolean;
}

export interface LockSearchResult {
  /** The lock of a running gateway process that serves the installation, if one was found. */
  lock?: GatewayLock;
  /**
   * Whether a lock file or its directory could not be read. In that case, a gateway may be running even if `lock` is
   * undefined.
   */
  isInconclusive: boolean;
  /**
   * Whether the state directory contains a lock file whose process is not visible, because the process has exited or
   * runs in a container.
   */
  hasStateLock: boolean;
}

const MAX_LOCK_BYTES = 16 * 1024;

function resolveRealPath(path: string): string {
  return existsSync(path) ? realpathSync(path) : path;
}

/**
 * Returns whether the `stateDir` or `configPath` in `identity`, a lock file's payload or a handshake's snapshot,
 * belongs to the installation.
 */
export function servesInstallation({ stateDir, configFile }: Installation, identity: unknown): boolean {
  const isSamePath = (key: string, expected: string) => {
    const actual = getStringAtPath(identity, [key]);
    return actual !== undefined && join(resolveRealPath(actual)) === join(resolveRealPath(expected));
  };
  return isSamePath("stateDir", stateDir) || isSamePath("configPath", configFile);
}

/**
 * Returns the directories that may contain the gateway's lock file. The location depends on the gateway's temporary
 * directory and user id.
 */
function listLockDirectories({ stateDir, env }: Installation): string[] {
  const ownerUid = existsSync(stateDir) ? statSync(stateDir).uid : undefined;
  const uids = process.getuid ? [process.getuid(), ownerUid ?? process.getuid()] : [];
  const names = uids.length > 0 ? uids.map((uid) => `openclaw-${uid}`) : ["openclaw"];
  const parents = [join(stateDir, "tmp"), env.TMPDIR ?? tmpdir(), "/tmp"];
  return [...new Set(parents.flatMap((parent) => names.map((name) => join(parent, name))))];
}

export function findGatewayLock(installation: Installation): LockSearchResult {
  const { stateDir } = installation;
  const search: LockSearchResult = { isInconclusive: false, hasStateLock: false };
  const tryRead = <Result>(read: () => Result): Result | undefined => {
    try {
      return read();
    } catch (error) {
      search.isInconclusive ||= !["ENOENT", "ENOTDIR"].includes(getErrorCode(error) ?? "");
      return undefined;
    }
  };
  for (const directory of listLockDirectories(installation)) {
    const isInStateDirectory = directory.startsWith(join(stateDir, "tmp/"));
    // A lock file's name is a hash of the config path exactly as the gateway received it, so lock files are matched by
    // content instead of by name.
    for (const name of tryRead(() => readdirSync(directory)) ?? []) {
      if (!/^gateway\.\w+\.lock$/.test(name)) continue;
      const file = join(directory, name);
      const stats = tryRead(() => statSync(file));
      const text = stats?.isFile() && stats.size <= MAX_LOCK_BYTES && tryRead(() => readFileSync(file, "utf8"));
      const payload = parseStrictJson(text || "")?.value;
      const pid = getNumberAtPath(payload, ["pid"]) ?? 0;
      if (!Number.isInteger(pid) || pid <= 0 || (getStringAtPath(payload, ["role"]) ?? "gateway") !== "gateway")
        continue;
      const isAlive = isProcessAlive(pid, getNumberAtPath(payload, ["startTime"]));
      search.hasStateLock ||= isInStateDirectory && !isAlive;
      // The payload must identify this installation, because a copied state directory also contains the original's lock
      // file.
      if (!isAlive || !servesInstallation(installation, payload)) continue;
      const createdAtMs = Date.parse(getStringAtPath(payload, ["createdAt"]) ?? "") || 0;
      return { ...search, lock: { pid, port: getNumberAtPath(payload, ["port"]), createdAtMs, isInStateDirectory } };
    }
  }
  return search;
}
