import { existsSync, lchownSync, mkdirSync, rmdirSync, statSync } from "node:fs";
import { dirname } from "pathe";
import { UserError } from "@/lib/i18n/user-error";
import { NEW_DIRECTORY_MODE } from "@/lib/installation/overlay";
import { getErrorCode } from "../errors";

export interface Owner {
  uid: number;
  gid: number;
}

const ROOT_UID = 0;

/** Changes the owner and group of `path` to `owner`. Returns `false` if this process lacks the permission. */
export function trySetOwner(path: string, owner: Owner): boolean {
  const { uid, gid } = statSync(path);
  if (uid === owner.uid && gid === owner.gid) return true;
  try {
    lchownSync(path, owner.uid, owner.gid);
    return true;
  } catch (error) {
    // EINVAL means that the user or group id is not mapped in this user namespace.
    if (getErrorCode(error) === "EPERM" || getErrorCode(error) === "EINVAL") return false;
    throw error;
  }
}

/**
 * Sets the owner and group of the new `path` to those of its parent directory, or of `configFile` if root owns that
 * directory. Returns `false` if the installation belongs to another user and this process cannot transfer ownership.
 */
export function tryInheritOwner(path: string, configFile?: string): boolean {
  const parent = statSync(dirname(path));
  const config = configFile !== undefined && existsSync(configFile) ? statSync(configFile) : undefined;
  const owner = parent.uid === ROOT_UID && config && config.uid !== ROOT_UID ? config : parent;
  if (trySetOwner(path, owner)) return true;
  const { uid } = statSync(path);
  return uid === parent.uid || (config ? uid === config.uid : parent.uid === ROOT_UID);
}

export function createOwnershipError(path: string): UserError {
  return new UserError({
    en: `${path} would belong to you instead of the installation's owner, and the gateway could not read it. Nothing was saved. Run Panorama as that owner, or as root.`,
    zh: `新建的 ${path} 将属于当前用户，而不是这套 OpenClaw 的所有者，网关会读不到它。本次未保存。请以该所有者或 root 的身份运行 Panorama。`,
  });
}

/**
 * Creates `directory` and its missing ancestors with `NEW_DIRECTORY_MODE` and the owner that `tryInheritOwner` selects.
 */
export function createDirectory(directory: string, configFile?: string): void {
  if (existsSync(directory)) return;
  createDirectory(dirname(directory), configFile);
  // With `recursive`, `mkdirSync` returns `undefined` instead of throwing if another process has just created the
  // directory.
  const createdPath = mkdirSync(directory, { recursive: true, mode: NEW_DIRECTORY_MODE });
  if (createdPath === undefined || tryInheritOwner(directory, configFile)) return;
  rmdirSync(directory);
  throw createOwnershipError(directory);
}
