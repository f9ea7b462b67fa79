import { lstatSync } from "node:fs";
import { basename, join, relative } from "pathe";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import { UserError } from "@/lib/i18n/user-error";
import { memoizeByInstallation, type Installation } from "@/lib/installation";
import { resolveRealPath } from "@/lib/installation/overlay";
import { formatDisplayPath, getEnvFile, isInsideDirectory } from "@/lib/installation/paths";
import { getAgents } from "@/lib/resolve/agents";
import { getConfig } from "@/lib/resolve/config";
import { getCronJobsFile } from "@/lib/resolve/cron/jobs";
import { getSkillRoots } from "@/lib/resolve/skills";
import { assertUnrestricted, isOutsideCopy } from "@/lib/resolve/write-restrictions";

export type FileAccess = "write" | "read" | "none";

/** OpenClaw's internal directories under the state directory. No workspace or skill setting grants access to them. */
const PRIVATE_DIRECTORIES =
  /^(credentials|identity|devices|state|logs|agents\/[^/]+\/(agent(?!\/workshop-skills\/)|sessions))(\/|$)/i;

const getAccessRoots = memoizeByInstallation((installation): Map<string, FileAccess> => {
  const roots = new Map<string, FileAccess>();
  for (const { id, workspace } of getAgents(installation)) {
    roots.set(workspace, "write");
    for (const { dir, writable } of getSkillRoots(installation, id)) roots.set(dir, writable ? "write" : "read");
  }
  return roots;
});

/** Grants access only to the config, its includes, .env, the cron jobs file, workspaces and skill directories. */
export function getFileAccess(installation: Installation, path: string): FileAccess {
  const access = getConfiguredAccess(installation, path);
  return access === "write" && isOutsideCopy(installation, path) ? "read" : access;
}

function getConfiguredAccess(installation: Installation, path: string): FileAccess {
  const { disk, stateDir } = installation;
  if (path.includes("\0") || join(path) !== path) return "none";
  const realPath = resolveRealPath(disk, path);
  const realStateDir = resolveRealPath(disk, stateDir);
  if (PRIVATE_DIRECTORIES.test(relative(realStateDir, realPath))) return "none";
  if ([...getConfig(installation).files, getEnvFile(installation)].includes(path)) return "write";
  if (path === getCronJobsFile(installation) && basename(realPath).endsWith(".json")) return "write";

  const containsVisiblePath = (root: string, file: string) =>
    isInsideDirectory(root, file) && !/(^|\/)\./.test(relative(root, file));
  const roots = [...getAccessRoots(installation)].sort(([a], [b]) => b.length - a.length);
  const matchingRoot = roots.find(([root]) => containsVisiblePath(root, path));
  if (!matchingRoot) return "none";
  // A root that contains the state directory grants access only to the Markdown files in it.
  const grantsAccess = (root: string) => {
    const realRoot = resolveRealPath(disk, root);
    const exposesStateDirectory =
      isInsideDirectory(realRoot, realStateDir) &&
      isInsideDirectory(realStateDir, realPath) &&
      !realPath.endsWith(".md");
    return containsVisiblePath(realRoot, realPath) && !exposesStateDirectory;
  };
  return (grantsAccess(matchingRoot[0]) ? matchingRoot : roots.find(([root]) => grantsAccess(root)))?.[1] ?? "none";
}

export const describeAccessDenied = (name: string): LocalizedText => ({
  en: `${name} is not one of this installation's config, .env, cron, workspace or skill files.`,
  zh: `${name} 不是这套 OpenClaw 的配置、.env、cron、工作区或技能文件。`,
});

function assertWriteAccess(installation: Installation, path: string): void {
  const access = getConfiguredAccess(installation, path);
  if (access === "write") return;
  const name = formatDisplayPath(installation, path);
  const bundled = {
    en: `${name} ships with OpenClaw and is read-only.`,
    zh: `${name} 是 OpenClaw 自带的文件，只能查看。`,
  };
  throw new UserError(access === "read" ? bundled : describeAccessDenied(name));
}

/**
 * Throws unless `path` is writable. A draft may create files in a workspace that it adds, but not modify existing files
 * there.
 */
export function assertFileWritable(saved: Installation, drafted: Installation, path: string): void {
  const exists = !path.includes("\0") && lstatSync(path, { throwIfNoEntry: false });
  if (getConfiguredAccess(saved, path) !== "write") assertWriteAccess(exists ? saved : drafted, path);
  assertUnrestricted(saved, path);
}

const OUTSIDE_INSTALLATION = {
  en: "This leads out of the installation's own files, so it is not read.",
  zh: "它指向这套 OpenClaw 以外的文件，因此不会读取。",
};

/** Returns `installation` with a `disk` that refuses to read files that a symlink or `$include` reaches outside it. */
export const restrictFileAccess = memoizeByInstallation((installation): Installation => {
  const { disk } = installation;
  const escapesInstallation = (path: string) => {
    const realPath = disk.stat(path)?.realPath ?? path;
    if (getConfig(installation).files.includes(path)) return getFileAccess(installation, path) === "none";
    // Skill directories are often symlinks, and OpenClaw follows them, so a linked SKILL.md stays readable.
    return realPath !== path && basename(realPath) !== "SKILL.md" && getFileAccess(installation, path) === "none";
  };
  return {
    ...installation,
    disk: {
      ...disk,
      read: (path) => (escapesInstallation(path) ? { problem: OUTSIDE_INSTALLATION } : disk.read(path)),
    },
  };
});
