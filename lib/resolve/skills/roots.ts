import { join } from "pathe";
import { getNumberAtPath, getStringsAtPath, getValueAtPath } from "@/lib/formats/json-path";
import { memoizeByInstallation, type Installation } from "@/lib/installation";
import { resolveUserPath } from "@/lib/installation/paths";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import type { SkillLimits, SkillSource } from "@/lib/openclaw/skills";
import { getAgent, getAgentDirectory } from "@/lib/resolve/agents";
import { getSystemAgentId } from "@/lib/resolve/agents/system-agent";
import { resolveStatePath } from "@/lib/resolve/copied-paths";
import { getEffectiveConfig } from "@/lib/resolve/variables";

export interface SkillRoot {
  source: SkillSource;
  dir: string;
  /** Whether the root belongs to the user, as opposed to OpenClaw or a plugin. */
  writable: boolean;
}

export const getPluginSkillsDirectory = ({ stateDir }: Installation): string => join(stateDir, "plugin-skills");

/**
 * Returns the directory of OpenClaw's bundled skills, or `undefined` if `OPENCLAW_BUNDLED_SKILLS_DIR` is unset and the
 * `openclaw` package was not found.
 */
export function getBundledSkillsDirectory({ env, packageDir }: Installation): string | undefined {
  return env.OPENCLAW_BUNDLED_SKILLS_DIR?.trim() || (packageDir && join(packageDir, "skills"));
}

/**
 * Returns the directories that are searched for the skills of `agentId`, whether or not they exist, highest precedence
 * first.
 */
export const getSkillRoots = memoizeByInstallation((installation, agentId: string): SkillRoot[] => {
  const { env, home, stateDir, version } = installation;
  const { agentRoots, personalEverywhere, pluginLinks } = getReleaseFacts(version).skills;
  const config = getEffectiveConfig(installation);
  const agent = getAgent(installation, agentId);
  const { id, workspace } = agent;

  const createRoot = (source: SkillSource, dir: string | false | undefined, writable = true): SkillRoot[] =>
    dir ? [{ source, dir: resolveUserPath(installation, dir), writable }] : [];
  const systemHome = (env.OPENCLAW_HOME && (env.HOME ?? env.USERPROFILE)) || home;
  const readsPersonal = personalEverywhere || stateDir === join(home, ".openclaw");
  const bundledDirectory = getBundledSkillsDirectory(installation);
  const hasMaintenanceSkills = agentRoots && id === getSystemAgentId(installation);
  const hasPlugins = pluginLinks && getValueAtPath(config, ["plugins", "enabled"]) !== false;

  const roots = [
    createRoot("openclaw-workspace", join(workspace, "skills")),
    createRoot("agents-skills-project", join(workspace, ".agents/skills")),
    createRoot("agents-skills-personal", readsPersonal && join(systemHome, ".agents/skills")),
    createRoot("openclaw-managed", join(stateDir, "skills")),
    createRoot("openclaw-workshop", agentRoots && join(getAgentDirectory(installation, agent), "workshop-skills")),
    createRoot(
      "openclaw-custodian",
      hasMaintenanceSkills && bundledDirectory && join(bundledDirectory, "../custodian-skills"),
      false,
    ),
    createRoot("openclaw-bundled", bundledDirectory, false),
    createRoot("openclaw-extra", hasPlugins && getPluginSkillsDirectory(installation), false),
    getStringsAtPath(config, ["skills", "load", "extraDirs"])
      .toReversed()
      .flatMap((dir) => createRoot("openclaw-extra", dir.trim() && resolveStatePath(installation, dir))),
  ].flat();
  return roots.filter(({ dir }, index) => roots.findIndex((other) => other.dir === dir) === index);
});

export function getSkillLimit(installation: Installation, limit: keyof SkillLimits): number {
  const configuredLimit = getNumberAtPath(getEffectiveConfig(installation), ["skills", "limits", limit]);
  return Math.max(0, configuredLimit ?? getReleaseFacts(installation.version).skills.limits[limit]);
}
