import { basename, dirname, join } from "pathe";
import { FILE_GUIDES, type Layer } from "@/lib/content/file-help";
import { formatDisplayPath, isInsideDirectory } from "@/lib/installation/paths";
import { getConfig } from "@/lib/resolve/config";
import { getCronJobsFile } from "@/lib/resolve/cron/jobs";
import { getFileLayerInfo } from "../file-info";
import { getFileHref } from "../links";
import { countProblems, type PanoramaInput, type ProblemCount } from "./input";

export interface TreeEntry {
  name: string;
  layer?: Layer;
  href?: string;
  problems?: ProblemCount;
  isDirectory: boolean;
  isOpen?: boolean;
  /** Undefined for a file, and for a directory whose contents are not listed. */
  children?: TreeEntry[];
  /** Number of children omitted from `children`. */
  hiddenCount?: number;
}

const MAX_CHILDREN = 24;
const MAX_ENTRIES = 140;
/** Directories that are not expanded in an export, because their file names, dates and contents are personal. */
const PRIVATE_DIRECTORIES = ["memory", "skills"];

/**
 * Returns a tree for the state directory, and a second tree for the agent's workspace unless that is a direct child of
 * the state directory.
 */
export function buildDirectoryTree(input: PanoramaInput): TreeEntry[] {
  const { installation, agent, findings, isShared } = input;
  const { disk, stateDir } = installation;
  const managedPaths = [...getConfig(installation).files, getCronJobsFile(installation), agent.workspace];
  const queue: [TreeEntry, string][] = [];

  const createEntry = (path: string, isDirectory: boolean, name = basename(path)): TreeEntry => {
    const { layer } = getFileLayerInfo(installation, path);
    const isManaged =
      layer !== undefined ||
      managedPaths.some((managedPath) => managedPath.startsWith(`${path}/`)) ||
      isInsideDirectory(agent.workspace, path);
    const entry = {
      name,
      layer,
      isDirectory,
      isOpen: path === stateDir || path === agent.workspace,
      href: isManaged && !isDirectory && !isShared ? getFileHref(installation, path) : undefined,
      problems: countProblems(
        findings.filter(({ file }) => file === path || (path !== stateDir && file.startsWith(`${path}/`))),
      ),
    };
    const canExpand =
      isDirectory && (isManaged || path === stateDir) && !(isShared && PRIVATE_DIRECTORIES.includes(name));
    if (canExpand) queue[entry.isOpen ? "unshift" : "push"]([entry, path]);
    return entry;
  };

  const isVisible = (directory: string, name: string) => {
    if (!isShared) return !name.startsWith(".") || (name === ".env" && directory === stateDir);
    return (
      Object.hasOwn(FILE_GUIDES, name) ||
      PRIVATE_DIRECTORIES.includes(name) ||
      managedPaths.includes(join(directory, name))
    );
  };

  const directories = dirname(agent.workspace) === stateDir ? [stateDir] : [stateDir, agent.workspace];
  const roots = directories.map((path) =>
    createEntry(path, true, isShared ? basename(path) : formatDisplayPath(installation, path)),
  );
  // Traverse breadth-first, so that `MAX_ENTRIES` omits only the deepest entries of a large installation.
  for (let entryCount = 0, next; entryCount < MAX_ENTRIES && (next = queue.shift());) {
    const [entry, directory] = next;
    const getSortRank = ({ name, kind }: { name: string; kind: string }) => {
      const isMain = managedPaths.includes(join(directory, name));
      return [isMain && kind === "file", Object.hasOwn(FILE_GUIDES, name), isMain, kind === "directory", true].indexOf(
        true,
      );
    };
    const visibleChildren = disk.list(directory).filter(({ name }) => isVisible(directory, name));
    const sortedChildren =
      entry.layer === 3
        ? visibleChildren.toReversed()
        : visibleChildren.slice(0, 500).toSorted((a, b) => getSortRank(a) - getSortRank(b));
    entry.children = sortedChildren
      .slice(0, MAX_CHILDREN)
      .map(({ name, kind }) => createEntry(join(directory, name), kind === "directory"));
    entry.hiddenCount = visibleChildren.length - entry.children.length;
    entryCount += entry.children.length;
  }
  return roots;
}
