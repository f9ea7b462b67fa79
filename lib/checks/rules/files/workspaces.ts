import { join } from "pathe";
import { memoizeByInstallation, type Installation } from "@/lib/installation";
import { getAgents, type Agent } from "@/lib/resolve/agents";
import { getPromptContext, type ContextFile } from "@/lib/resolve/context";

/** Returns the first agent of each workspace, so that a file in a shared workspace is reported once. */
export const getFirstAgentPerWorkspace = memoizeByInstallation((installation): Agent[] => {
  const seen = new Set<string>();
  return getAgents(installation).filter(({ workspace }) => !seen.has(workspace) && seen.add(workspace));
});

/** Reads the file `name` from every workspace that contains it. */
export function readWorkspaceFiles(
  installation: Installation,
  name: string,
): { file: string; text: string; workspace: string }[] {
  return getFirstAgentPerWorkspace(installation).flatMap(({ workspace }) => {
    const file = join(workspace, name);
    const text = installation.disk.read(file)?.text;
    return text === undefined ? [] : { file, text, workspace };
  });
}

/**
 * Returns the main-session context files that satisfy `predicate`, deduplicated by path. Every agent is checked,
 * because agents that share a file may have different limits.
 */
export function filterContextFiles(
  installation: Installation,
  predicate: (file: ContextFile) => boolean,
): ContextFile[] {
  const files = getAgents(installation).flatMap(({ id }) =>
    getPromptContext(installation, id, "main").files.filter(predicate),
  );
  return [...new Map(files.map((file) => [file.path, file])).values()];
}
