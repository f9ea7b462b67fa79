import { dirname, join } from "pathe";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import { UserError } from "@/lib/i18n/user-error";
import type { Installation } from "@/lib/installation";
import { resolveRealPath } from "@/lib/installation/overlay";
import { formatDisplayPath, getEnvFile, getStateRelativePath, isInsideDirectory } from "@/lib/installation/paths";
import { getConfig } from "./config";
import { findOwningStateDirectory } from "./copied-paths";

export const NOT_UTF8: LocalizedText = {
  en: "The file is not UTF-8 (it may be GBK or UTF-16), so Panorama never rewrites it. Save it as UTF-8 in your editor.",
  zh: "文件不是 UTF-8 编码（可能是 GBK 或 UTF-16），Panorama 不会改写它。请在编辑器里另存为 UTF-8。",
};

/**
 * Returns whether writing `file` would modify data outside the copied installation `installation.copy`. The result is
 * always `false` for an active installation.
 */
export function isOutsideCopy(installation: Installation, file: string): boolean {
  const { copy, disk, stateDir, configFile } = installation;
  if (!copy) return false;
  const realPath = resolveRealPath(disk, file);
  const realRoot = resolveRealPath(disk, copy.scope === "config" ? dirname(configFile) : stateDir);
  const { links = 1, fileId } = disk.stat(file) ?? {};
  const owningStateDir = findOwningStateDirectory(installation, realPath);
  const isInOtherInstallation = owningStateDir !== undefined && !isInsideDirectory(owningStateDir, realRoot);

  if (file === configFile || (file === getEnvFile(installation) && copy.scope === "directory")) {
    if (dirname(realPath) === realRoot && links === 1) return false;
    // The config file and .env are often links into a dotfiles repository, so only a link to another installation is
    // rejected.
    const activeFiles = copy.activeInstallations.flatMap((active) => [
      active.configFile,
      join(active.stateDir, ".env"),
    ]);
    const isActiveFile = (other: string) =>
      other !== file && fileId !== undefined && disk.stat(other)?.fileId === fileId;
    return (
      isInOtherInstallation ||
      activeFiles.some(isActiveFile) ||
      (owningStateDir !== undefined && !isInsideDirectory(realRoot, realPath))
    );
  }
  // A config file inside a state directory shares its includes with that directory's main config, so those includes are
  // read-only.
  if (copy.scope === "config" && (owningStateDir === realRoot || !getConfig(installation).files.includes(file)))
    return true;
  // A file with several hard links counts as external, because `cp -al` shares every file with the original and a
  // file's other links cannot be listed.
  return (
    !isInsideDirectory(realRoot, realPath) || isInOtherInstallation || (links > 1 && disk.stat(file)?.kind === "file")
  );
}

export function describeOutsideCopy(installation: Installation): LocalizedText {
  const { copy, configFile, stateDir } = installation;
  const target = formatDisplayPath(installation, copy?.scope === "config" ? configFile : stateDir);
  const variable = copy?.scope === "config" ? "OPENCLAW_CONFIG_PATH" : "OPENCLAW_STATE_DIR";
  return {
    en: `It is outside ${target}, or linked to a file outside it, so it is read-only. If OpenClaw runs from ${target}, select that with ${variable} or --profile.`,
    zh: `它位于 ${target} 之外，或链接到了外面的文件，因此只能查看。如果 OpenClaw 确实使用 ${target}，请改用 ${variable} 或 --profile 来指定。`,
  };
}

/** Returns the reason why `file` must not be written, or `undefined` if there is no restriction. */
export function getWriteRestriction(installation: Installation, file: string): LocalizedText | undefined {
  const content = installation.disk.read(file);
  if (content?.problem) return content.problem;
  if (content?.isLossy) return NOT_UTF8;
  return isOutsideCopy(installation, file) ? describeOutsideCopy(installation) : undefined;
}

export function assertUnrestricted(installation: Installation, file: string): void {
  const restriction = getWriteRestriction(installation, file);
  if (!restriction) return;
  const name = getStateRelativePath(installation, file);
  throw new UserError({
    en: `${name} cannot be changed. ${restriction.en}`,
    zh: `不能修改 ${name}。${restriction.zh}`,
  });
}
