import { DAILY_NOTE_GUIDE_NAME, FILE_GUIDES, type FileGuideName } from "@/lib/content/file-help";
import { LAYERS } from "@/lib/content/layers";

/** The workspace files whose editor has form, source and preview modes. */
export const EDITABLE_WORKSPACE_FILES = [
  "AGENTS.md",
  "SOUL.md",
  "IDENTITY.md",
  "USER.md",
  "TOOLS.md",
  "MEMORY.md",
] as const;
export type EditableWorkspaceFile = (typeof EDITABLE_WORKSPACE_FILES)[number];

function getEditorRoute(name: FileGuideName): string {
  if (EDITABLE_WORKSPACE_FILES.some((editableName) => editableName === name)) return `/identity/${name}`;
  if (name === ".env") return "/env";
  return LAYERS[name === "cron/jobs.json" ? 4 : FILE_GUIDES[name].layer].href;
}

/** Returns the URL of the page that edits the file `name` for `agentId`. */
export function getFileEditorHref(name: FileGuideName, agentId: string, query: Record<string, string> = {}): string {
  return `${getEditorRoute(name)}?${new URLSearchParams({ agent: agentId, ...query })}`;
}

export const getNoteHref = (name: string, agentId: string): string =>
  getFileEditorHref(DAILY_NOTE_GUIDE_NAME, agentId, { note: name });
