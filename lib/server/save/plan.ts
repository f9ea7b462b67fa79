import { lstatSync } from "node:fs";
import type { Finding } from "@/lib/checks/rule";
import { getFindings } from "@/lib/checks/run";
import { movedSetting } from "@/lib/checks/upgrade/moved-setting";
import { applyDraft, type Conflict, type DraftEntry } from "@/lib/draft";
import type { GatewayChange } from "@/lib/formats/change";
import { hasPathPrefix, type JsonPath } from "@/lib/formats/json-path";
import { UserError } from "@/lib/i18n/user-error";
import type { Installation } from "@/lib/installation";
import { NEW_FILE_MODE } from "@/lib/installation/overlay";
import { formatDisplayPath, getEnvFile } from "@/lib/installation/paths";
import { READ_ONLY_VARIABLES } from "@/lib/openclaw/config-writes";
import { getConfig } from "@/lib/resolve/config";
import { getVariables } from "@/lib/resolve/variables";
import { assertFileWritable } from "../installation/file-access";
import { MAX_FILE_BYTES } from "../installation/node-snapshot";
import type { FileWrite } from "./commit";

/** The effects of saving a draft, computed without any write. */
export interface SavePlan {
  saved: Installation;
  drafted: Installation;
  /** Each `file` is the path as configured, before symlinks are resolved. */
  writes: FileWrite[];
  gatewayChanges: GatewayChange[];
  conflicts: Conflict[];
  /** Files without write permission. The user must confirm before they are written. */
  lockedFiles: string[];
  touchesConfig: boolean;
  /** The draft's `move` operations on the config, in order. */
  moves: { path: JsonPath; to: JsonPath }[];
}

export function createSavePlan(saved: Installation, entries: DraftEntry[]): SavePlan {
  const { installation: drafted, files, conflicts } = applyDraft(saved, entries);
  const writes = [...files].map(([file, { text, mode }]) => ({
    file,
    before: saved.disk.read(file)?.text ?? null,
    after: text,
    mode: mode ?? saved.disk.stat(file)?.mode ?? NEW_FILE_MODE,
  }));
  const configFiles = [...getConfig(saved).files, ...getConfig(drafted).files, getEnvFile(saved)];
  return {
    saved,
    drafted,
    writes,
    conflicts,
    gatewayChanges: entries.flatMap(({ change }) => (change.kind === "gateway" ? [change] : [])),
    lockedFiles: writes.flatMap(({ file, before, after, mode }) =>
      before !== after && !(mode & 0o200) && before !== null ? [file] : [],
    ),
    moves: entries.flatMap(({ change }) => (change.kind === "config" && change.op === "move" ? [change] : [])),
    touchesConfig: writes.some(({ file }) => configFiles.includes(file)),
  };
}

/** Throws a `UserError` if any file in `writes` must not be written. */
export function assertWritesPermitted({ saved, drafted, writes }: SavePlan): void {
  for (const { file, after } of writes) {
    assertFileWritable(saved, drafted, file);
    const name = formatDisplayPath(saved, file);
    if (!saved.disk.stat(file) && lstatSync(file, { throwIfNoEntry: false })) {
      throw new UserError({
        en: `${name} is a symlink to a file that does not exist. Restore its target or remove the link.`,
        zh: `${name} 是符号链接，但目标文件不存在。请恢复目标文件或删除该链接。`,
      });
    }
    if (Buffer.byteLength(after ?? "") > MAX_FILE_BYTES) {
      throw new UserError({ en: `${name} would be over the limit of 8 MiB.`, zh: `${name} 将超过 8 MiB 的上限。` });
    }
    const mode = READ_ONLY_VARIABLES.find((variable) => getVariables(saved).get(variable)?.[0]?.value.trim() === "1");
    if (mode && getConfig(saved).files.includes(file)) {
      throw new UserError({
        en: `${mode}=1 says that another tool manages the config, so ${name} is not written.`,
        zh: `${mode}=1 表示配置由其他工具管理，因此不会写入 ${name}。`,
      });
    }
  }
}

/**
 * Returns the errors that the draft introduces. Existing errors are allowed, so that a config can be repaired in
 * several saves.
 */
export function findAddedErrors({ saved, drafted, moves }: SavePlan): Finding[] {
  const getErrors = (installation: Installation) =>
    getFindings(installation).filter(({ severity }) => severity === "error");
  const errors = getErrors(drafted);
  // When the saved config does not parse, its other errors are unknown, so none counts as added.
  if (errors.length === 0 || getConfig(saved).problems.length > 0) return [];
  // Removing an array item shifts the later indices, so errors are counted by rule and path without indices.
  const getErrorKind = ({ rule, path, key }: Finding) =>
    path ? [rule, ...path.filter((part) => typeof part === "string")].join() : key;
  const [savedKeys, remainingCounts] = [new Set<string>(), new Map<string, number>()];
  for (const finding of getErrors(saved)) {
    savedKeys.add(finding.key);
    remainingCounts.set(getErrorKind(finding), (remainingCounts.get(getErrorKind(finding)) ?? 0) + 1);
  }
  // A migration moves a section's errors to new paths, and exposes errors inside a section that was rejected as a
  // whole.
  const getPathBeforeMoves = (path: JsonPath) =>
    moves.reduceRight(
      (currentPath, move) =>
        hasPathPrefix(currentPath, move.to) ? [...move.path, ...currentPath.slice(move.to.length)] : currentPath,
      path,
    );
  const movedSections = getErrors(saved).flatMap(({ rule, path }) => (rule === movedSetting.id && path ? [path] : []));
  return errors
    .toSorted((a, b) => Number(savedKeys.has(b.key)) - Number(savedKeys.has(a.key)))
    .filter((finding) => {
      const origin = finding.path && getPathBeforeMoves(finding.path);
      if (origin && movedSections.some((section) => section.length < origin.length && hasPathPrefix(origin, section)))
        return false;
      const kind = getErrorKind({ ...finding, path: origin });
      const remainingCount = remainingCounts.get(kind) ?? 0;
      remainingCounts.set(kind, remainingCount - 1);
      return remainingCount <= 0;
    });
}
