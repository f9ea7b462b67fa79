import { basename, dirname, join } from "pathe";
import { getStringsAtPath } from "@/lib/formats/json-path";
import type { ParseError } from "@/lib/formats/position";
import { formatNumber } from "@/lib/i18n/format";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import { memoizeByInstallation, type FileSystemSnapshot, type Installation } from "@/lib/installation";
import { isInsideDirectory, resolveUserPath } from "@/lib/installation/paths";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import {
  ALLOWLISTED_SYMLINK_SOURCES,
  MAX_EXTRA_GROUP_DEPTH,
  MAX_SKILL_GROUP_DEPTH,
  UNRESTRICTED_SYMLINK_SOURCES,
} from "@/lib/openclaw/skills";
import { getEffectiveConfig } from "@/lib/resolve/variables";
import { getSkillHeader, type SkillHeader } from "./header";
import { getPluginSkillsDirectory, getSkillLimit, type SkillRoot } from "./roots";

export const SKILL_FILE_NAME = "SKILL.md";

/** The reason why OpenClaw does not load a skill for any agent. */
export type SkillLoadFailure =
  ({ kind: "front-matter" } & ParseError) | { kind: "unreadable" | "misplaced" | "over-limit"; message: LocalizedText };

export interface SkillFile {
  name: string;
  description: string;
  file: string;
  dir: string;
  source: SkillRoot["source"];
  root: SkillRoot;
  header: SkillHeader;
  failure?: SkillLoadFailure;
}

interface Candidate {
  file: string;
  depth: number;
  /** The index of the skill's top-level directory among the root's subdirectories. */
  position: number;
}

/** Returns every skill candidate in `root`, in load order. Those that OpenClaw skips have a `failure`. */
export const discoverSkillFiles = memoizeByInstallation((installation, root: SkillRoot): SkillFile[] => {
  const { disk, version } = installation;
  const base = getScanBase(installation, root);
  const candidates = findCandidates(disk, base, root.source !== "openclaw-workshop");
  if (getReleaseFacts(version).skills.groups) candidates.sort((a, b) => dirname(a.file).localeCompare(dirname(b.file)));

  const maxLoaded = getSkillLimit(installation, "maxSkillsLoadedPerSource");
  const maxDirectories = getReleaseFacts(version).skills.groups
    ? getSkillLimit(installation, "maxCandidatesPerRoot")
    : maxLoaded;
  let loadedCount = 0;
  return candidates.map((candidate) => {
    const { file } = candidate;
    const locationError = validateLocation(installation, root, base, candidate);
    // Do not read a file behind a symlink that OpenClaw rejects.
    const content = locationError === SYMLINK_ESCAPE_MESSAGE ? undefined : disk.read(file);
    const readError = content?.problem ?? validateFileSize(installation, file);
    const header = getSkillHeader(readError ? "" : (content?.text ?? ""), version);
    let failure: SkillLoadFailure | undefined;
    if (locationError) failure = { kind: "misplaced", message: locationError };
    else if (readError) failure = { kind: "unreadable", message: readError };
    else if (header.problem) failure = { kind: "front-matter", ...header.problem };
    else if (loadedCount >= maxLoaded || candidate.position >= maxDirectories)
      failure = createLimitFailure(maxLoaded, maxDirectories);
    else loadedCount++;
    const dir = dirname(file);
    const name = header.name || basename(dir);
    return { name, description: header.description, file, dir, source: root.source, root, header, failure };
  });
});

/** A cloned skill collection keeps its skills in a "skills" subdirectory, which is then scanned as the root. */
function getScanBase({ disk, version }: Installation, { dir, source }: SkillRoot): string {
  const nested = join(dir, "skills");
  if (source === "openclaw-workshop" || findCandidates(disk, nested).length === 0) return dir;
  if (!getReleaseFacts(version).skills.groups) return nested;
  return findCandidates(disk, dir).every(({ file }) => isInsideDirectory(nested, file)) ? nested : dir;
}

/** Searches to the maximum depth of any version, so that a skill that the current version misses can be reported. */
function findCandidates(disk: FileSystemSnapshot, base: string, includesBase = true): Candidate[] {
  const candidates: Candidate[] = [];
  const queue = [{ dir: base, depth: 0, position: 0 }];
  const visited = new Set<string | undefined>();
  for (const { dir, depth, position } of queue) {
    const file = (dir !== base || includesBase) && findSkillFile(disk, dir);
    if (file) candidates.push({ file, depth, position });
    const realPath = disk.stat(dir)?.realPath;
    if ((file && basename(file) === SKILL_FILE_NAME) || depth > MAX_SKILL_GROUP_DEPTH || visited.has(realPath))
      continue;
    visited.add(realPath);
    disk
      .list(dir)
      .filter(({ name, kind }) => kind === "directory" && !name.startsWith(".") && name !== "node_modules")
      .forEach(({ name }, index) =>
        queue.push({ dir: `${dir}/${name}`, depth: depth + 1, position: dir === base ? index : position }),
      );
  }
  return candidates;
}

function findSkillFile(disk: FileSystemSnapshot, dir: string): string | undefined {
  if (disk.stat(`${dir}/${SKILL_FILE_NAME}`)?.kind === "file") return `${dir}/${SKILL_FILE_NAME}`;
  const misnamed = disk.list(dir).find(({ name, kind }) => kind === "file" && /^skill\.md(\.txt)?$/i.test(name));
  return misnamed && `${dir}/${misnamed.name}`;
}

function validateLocation(installation: Installation, root: SkillRoot, base: string, { file, depth }: Candidate) {
  if (isOutsideAllowedRoots(installation, root, file)) return SYMLINK_ESCAPE_MESSAGE;
  if (basename(file) !== SKILL_FILE_NAME) {
    return {
      en: `The file is named ${basename(file)}. OpenClaw looks for ${SKILL_FILE_NAME}, spelt exactly so.`,
      zh: `文件名是 ${basename(file)}，而 OpenClaw 只认 ${SKILL_FILE_NAME}（区分大小写）。`,
    };
  }
  const inCollection = isInsideDirectory(join(base, "skills"), file);
  const isShallowRoot = root.source === "openclaw-extra" && basename(base) !== "skills" && !inCollection;
  const maxGroupDepth = isShallowRoot ? MAX_EXTRA_GROUP_DEPTH : MAX_SKILL_GROUP_DEPTH + Number(inCollection);
  const maxDepth = getReleaseFacts(installation.version).skills.groups ? maxGroupDepth : 1;
  if (depth <= maxDepth) return undefined;
  return {
    en: `The skill is ${depth} folders deep, and this version searches only ${maxDepth} deep. Move its folder up.`,
    zh: `这个技能位于第 ${depth} 层目录，而此版本只查找 ${maxDepth} 层。请把它的文件夹往上移。`,
  };
}

function isOutsideAllowedRoots(installation: Installation, root: SkillRoot, file: string): boolean {
  const getRealPath = (path: string) => installation.disk.stat(path)?.realPath ?? path;
  if (!getReleaseFacts(installation.version).skills.trustedLinks) {
    return ![dirname(file), file].every((path) => isInsideDirectory(getRealPath(root.dir), getRealPath(path)));
  }
  const dir = getRealPath(dirname(file));
  if (!isInsideDirectory(dir, getRealPath(file))) return true;
  if (UNRESTRICTED_SYMLINK_SOURCES.includes(root.source) || root.dir === getPluginSkillsDirectory(installation))
    return false;
  const targets = getStringsAtPath(getEffectiveConfig(installation), ["skills", "load", "allowSymlinkTargets"]);
  const allowed = ALLOWLISTED_SYMLINK_SOURCES.includes(root.source) ? targets : [];
  return ![root.dir, ...allowed.map((path) => resolveUserPath(installation, path))].some((path) =>
    isInsideDirectory(getRealPath(path), dir),
  );
}

function validateFileSize(installation: Installation, file: string): LocalizedText | undefined {
  const limit = getSkillLimit(installation, "maxSkillFileBytes");
  if ((installation.disk.stat(file)?.size ?? 0) <= limit) return undefined;
  return {
    en: `${SKILL_FILE_NAME} is over ${formatNumber(limit)} bytes (skills.limits.maxSkillFileBytes). Move details to other files.`,
    zh: `${SKILL_FILE_NAME} 超过了 ${formatNumber(limit)} 字节（skills.limits.maxSkillFileBytes）。请把细节移到其他文件。`,
  };
}

function createLimitFailure(maxLoaded: number, maxDirectories: number): SkillLoadFailure {
  const message = {
    en: `OpenClaw loads at most ${maxLoaded} skills from the first ${maxDirectories} folders of one root (skills.limits).`,
    zh: `每个技能目录只查看前 ${maxDirectories} 个文件夹，最多加载 ${maxLoaded} 个技能（skills.limits）。`,
  };
  return { kind: "over-limit", message };
}

const SYMLINK_ESCAPE_MESSAGE: LocalizedText = {
  en: "It is a symbolic link that leads out of its folder, which OpenClaw does not follow. Copy it, or add its real location to skills.load.extraDirs.",
  zh: "这是指向目录之外的符号链接，OpenClaw 不会跟随。请改为复制，或把真实位置加入 skills.load.extraDirs。",
};
