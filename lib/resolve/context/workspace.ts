import { join } from "pathe";
import { getStringAtPath, getStringsAtPath, getValueAtPath } from "@/lib/formats/json-path";
import { parseJson5 } from "@/lib/formats/json5/parse";
import { memoizeByInstallation, type Installation } from "@/lib/installation";
import { isInsideDirectory } from "@/lib/installation/paths";
import { MAX_FILE_BYTES, type ContextFileName, type FileRejectionReason } from "@/lib/openclaw/context";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { getEffectiveConfig } from "@/lib/resolve/variables";

/**
 * Returns the reason why OpenClaw does not read the existing workspace file `name`, or `undefined` when it is readable
 * or missing.
 */
export function getFileRejectionReason(
  { disk, version }: Installation,
  workspace: string,
  name: string,
): FileRejectionReason | undefined {
  const entry = disk.stat(join(workspace, name));
  if (!entry) return undefined;
  const root = disk.stat(workspace)?.realPath ?? workspace;
  if (!isInsideDirectory(root, entry.realPath)) return "outside";
  const isSymlink = entry.realPath.toLowerCase() !== join(root, name).toLowerCase();
  if (isSymlink && !getReleaseFacts(version).context.followsSymlinks) return "symlink";
  if (entry.kind !== "file") return "notFile";
  if ((entry.links ?? 1) > 1) return "hardLink";
  return entry.size > MAX_FILE_BYTES ? "tooBig" : undefined;
}

/** Finds a file that was probably intended to be `name`, such as "soul.md" or "SOUL.md.txt" for "SOUL.md". */
export function findMisnamedFile({ disk }: Installation, workspace: string, name: string): string | undefined {
  const normalizeName = (file: string) => file.toLowerCase().replace(/s?\.md(\.txt|\.md)?$/, ".md");
  return disk.list(workspace).find((entry) => entry.name !== name && normalizeName(entry.name) === normalizeName(name))
    ?.name;
}

export interface WorkspaceSetupState {
  /** The missing files that OpenClaw creates from its templates on the next turn. */
  starters: ContextFileName[];
  /**
   * Whether setup is complete. OpenClaw then stops loading BOOTSTRAP.md, and deletes it when it first detects
   * completion.
   */
  isComplete: boolean;
}

/** Returns the state of OpenClaw's first-run setup for `workspace`. */
export const getWorkspaceSetupState = memoizeByInstallation((installation, workspace: string): WorkspaceSetupState => {
  const { starterChars, optionalStarters, setupRecord } = getReleaseFacts(installation.version).context;
  const defaults = getValueAtPath(getEffectiveConfig(installation), ["agents", "defaults"]);
  const skipsBootstrap = getValueAtPath(defaults, ["skipBootstrap"]) === true;
  const wasComplete = isSetupRecordedComplete(installation, workspace, skipsBootstrap);
  if (skipsBootstrap) return { starters: [], isComplete: wasComplete };
  const skippedFiles: readonly string[] = wasComplete
    ? optionalStarters
    : getStringsAtPath(defaults, ["skipOptionalBootstrapFiles"]);
  return {
    starters: (Object.keys(starterChars) as ContextFileName[]).filter(
      (name) => !skippedFiles.includes(name) && !installation.disk.stat(join(workspace, name)),
    ),
    isComplete: wasComplete || (setupRecord !== undefined && isWorkspaceCustomized(installation, workspace)),
  };
});

function isSetupRecordedComplete(installation: Installation, workspace: string, skipsBootstrap: boolean): boolean {
  const { disk, stateDir, version } = installation;
  const record = getReleaseFacts(version).context.setupRecord;
  if (!record) return false;
  if ("inWorkspace" in record) {
    const text = record.inWorkspace.map((name) => disk.read(join(workspace, name))?.text).find(Boolean);
    const { value } = parseJson5(text ?? "{}");
    return Boolean(getStringAtPath(value, ["setupCompletedAt"]) ?? getStringAtPath(value, ["onboardingCompletedAt"]));
  }
  // With `skipBootstrap`, OpenClaw never records setup as complete, so the [MISSING] line of BOOTSTRAP.md always counts
  // against the character budget.
  if (skipsBootstrap) return false;
  // The database is not read here. If it exists, a workspace that has AGENTS.md and no BOOTSTRAP.md has completed
  // setup.
  const hasEntry = (name: string) => disk.stat(join(workspace, name)) !== undefined;
  return (
    disk.stat(join(stateDir, record.inDatabase)) !== undefined && hasEntry("AGENTS.md") && !hasEntry("BOOTSTRAP.md")
  );
}

function isWorkspaceCustomized({ disk, version }: Installation, workspace: string): boolean {
  const hasEntry = (...names: string[]) => disk.stat(join(workspace, ...names)) !== undefined;
  const isEdited = (name: ContextFileName) =>
    hasEntry(name) &&
    disk.read(join(workspace, name))?.text?.trimEnd().length !== getReleaseFacts(version).context.starterChars[name];
  return (
    hasEntry("memory") ||
    hasEntry("MEMORY.md") ||
    (["SOUL.md", "IDENTITY.md", "USER.md"] as const).some(isEdited) ||
    disk.list(join(workspace, "skills")).some(({ name }) => hasEntry("skills", name, "SKILL.md"))
  );
}
