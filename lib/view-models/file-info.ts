import { basename, relative } from "pathe";
import {
  DAILY_NOTE_GUIDE_NAME,
  FILE_GUIDES,
  type FileGuide,
  type FileGuideName,
  type Layer,
} from "@/lib/content/file-help";
import { LAYERS } from "@/lib/content/layers";
import type { Installation } from "@/lib/installation";
import { getEnvFile, isInsideDirectory } from "@/lib/installation/paths";
import { getAgents } from "@/lib/resolve/agents";
import { getConfig } from "@/lib/resolve/config";
import { getCronJobsFile } from "@/lib/resolve/cron/jobs";

export interface FileLayerInfo {
  layer?: Layer;
  guide?: FileGuide;
  /** URL of the page that edits the file with forms. */
  formHref?: string;
}

const createFileInfo = (name: FileGuideName, formHref: string): FileLayerInfo => ({
  layer: FILE_GUIDES[name].layer,
  guide: FILE_GUIDES[name],
  formHref,
});

/**
 * Returns the layer, file guide and form page for the absolute path `file`. All fields are undefined for an
 * unrecognized path.
 */
export function getFileLayerInfo(installation: Installation, file: string): FileLayerInfo {
  if (getConfig(installation).files.includes(file)) return createFileInfo("openclaw.json", "/settings");
  if (file === getEnvFile(installation)) return createFileInfo(".env", "/env");
  if (file === getCronJobsFile(installation)) return createFileInfo("cron/jobs.json", "/triggers");
  if (basename(file) === "SKILL.md") return createFileInfo("SKILL.md", "/skills");

  const agent = getAgents(installation).findLast(({ workspace }) => isInsideDirectory(workspace, file));
  const name = relative(agent?.workspace ?? installation.stateDir, file);
  const queryString = `?agent=${agent?.id}`;
  if (/^(\.agents\/)?skills(\/|$)/.test(name)) return { layer: 5 };
  if (!agent) return {};
  if (name === "") return { layer: 6 };
  if (/^memory(\/|$)/.test(name)) return createFileInfo(DAILY_NOTE_GUIDE_NAME, `/memory${queryString}`);
  if (!name.endsWith(".md") || !Object.hasOwn(FILE_GUIDES, name)) return {};
  const { layer } = FILE_GUIDES[name as FileGuideName];
  return createFileInfo(name as FileGuideName, (layer === 4 ? LAYERS[layer].href : `/identity/${name}`) + queryString);
}
