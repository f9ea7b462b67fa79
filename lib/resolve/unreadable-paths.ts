import { join } from "pathe";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import { getSystemError, memoizeByInstallation } from "@/lib/installation";
import { getEnvFile, isInsideDirectory } from "@/lib/installation/paths";
import { CONTEXT_FILES } from "@/lib/openclaw/context";
import { getAgents } from "./agents";
import { getSkillRoots } from "./skills/roots";

export interface UnreadablePath {
  path: string;
  message: LocalizedText;
}

/**
 * Returns the main directories and files of `installation` for which reading fails with an operating system error.
 * Paths inside an unreadable directory are omitted.
 */
export const getUnreadablePaths = memoizeByInstallation((installation): UnreadablePath[] => {
  const { disk, stateDir, configFile } = installation;
  const agentPaths = getAgents(installation).flatMap(({ id, workspace }) => [
    workspace,
    ...[...CONTEXT_FILES, "BOOT.md", "memory"].map((name) => join(workspace, name)),
    ...getSkillRoots(installation, id).flatMap(({ dir, writable }) => (writable ? [dir] : [])),
  ]);
  const unreadable: UnreadablePath[] = [];
  for (const path of new Set([stateDir, configFile, getEnvFile(installation), ...agentPaths])) {
    const cause = getSystemError(disk, path);
    if (!cause || unreadable.some((parent) => isInsideDirectory(parent.path, path))) continue;
    const message = {
      en: `${cause.en} Its contents are unknown. Run Panorama as the user that runs OpenClaw, or correct the permissions.`,
      zh: `${cause.zh}其中的内容未知。请以运行 OpenClaw 的用户身份运行 Panorama，或修正权限。`,
    };
    unreadable.push({ path, message });
  }
  return unreadable;
});
