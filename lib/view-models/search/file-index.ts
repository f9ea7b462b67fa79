import { basename, dirname, join } from "pathe";
import { createVerbatimText, type LocalizedText } from "@/lib/i18n/localized-text";
import { memoizeByInstallation } from "@/lib/installation";
import { getEnvFile, getStateRelativePath } from "@/lib/installation/paths";
import { getAgents } from "@/lib/resolve/agents";
import { getConfig } from "@/lib/resolve/config";
import { getCronJobsFile } from "@/lib/resolve/cron/jobs";
import { getMemoryDirectory } from "@/lib/resolve/memory";
import { getSkills } from "@/lib/resolve/skills";
import { getFileLayerInfo } from "../file-info";
import { normalizeLocalizedText, normalizeSearchText, type SearchEntry } from "./rank";

export interface FileSearchEntry extends SearchEntry {
  file: string;
  title: string;
  summary?: LocalizedText;
  /** For a skill, the id of the first agent that has the skill. */
  skillAgentId?: string;
}

const SKILL_ANCESTOR_TEXT = "skills 技能";

/** Returns the search index of config files, each workspace's Markdown files and notes, and all skills. */
export const getFileSearchIndex = memoizeByInstallation((installation): FileSearchEntry[] => {
  const { disk } = installation;
  const entries = new Map<string, FileSearchEntry>();
  /** All `files` must share a kind and a directory, because the metadata is taken from the first file. */
  const addFiles = (files: string[], weight: number) => {
    if (!files[0]) return;
    const { role, expectedContent } = getFileLayerInfo(installation, files[0]).guide ?? {};
    const [roleLabels, help] = [normalizeLocalizedText(role), normalizeLocalizedText(expectedContent).join(" ")];
    const ancestorText = normalizeSearchText(getStateRelativePath(installation, dirname(files[0])));
    for (const file of files) {
      const title = basename(file);
      const names = [
        normalizeSearchText(title.replace(/\.md$/i, "")),
        normalizeSearchText(title),
        ...(files.length === 1 ? roleLabels : []),
      ];
      entries.set(file, { file, title, summary: role, names, ancestorText, help, weight });
    }
  };
  const listMarkdownFiles = (directory: string) =>
    disk
      .list(directory)
      .flatMap(({ name, kind }) => (kind === "file" && /\.md$/i.test(name) ? [join(directory, name)] : []));

  const cronJobsFile = getCronJobsFile(installation);
  for (const file of [
    ...getConfig(installation).files,
    getEnvFile(installation),
    ...(disk.stat(cronJobsFile) ? [cronJobsFile] : []),
  ])
    addFiles([file], 2);
  for (const { id, workspace, isDefault } of getAgents(installation)) {
    for (const file of listMarkdownFiles(workspace)) addFiles([file], isDefault ? 2.5 : 2);
    addFiles(listMarkdownFiles(getMemoryDirectory(installation, id)).reverse(), 0);
    for (const { file, name, description } of getSkills(installation, id)) {
      if (entries.has(file)) continue;
      const searchFields = {
        names: [normalizeSearchText(name)],
        ancestorText: SKILL_ANCESTOR_TEXT,
        help: normalizeSearchText(description),
      };
      entries.set(file, {
        skillAgentId: id,
        file,
        title: name,
        summary: createVerbatimText(description),
        ...searchFields,
        weight: 1,
      });
    }
  }
  return [...entries.values()];
});
