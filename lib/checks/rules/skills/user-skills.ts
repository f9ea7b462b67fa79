import { memoizeByInstallation } from "@/lib/installation";
import { getAgents } from "@/lib/resolve/agents";
import { getSkills, type Skill } from "@/lib/resolve/skills";

/**
 * Returns the skills in writable roots, deduplicated by file. A skill counts as offered when any agent is offered it.
 */
export const getUserSkills = memoizeByInstallation((installation): Skill[] => {
  const byFile = new Map<string, Skill>();
  for (const { id } of getAgents(installation)) {
    for (const skill of getSkills(installation, id)) {
      if (skill.root.writable && (!byFile.has(skill.file) || skill.offered)) byFile.set(skill.file, skill);
    }
  }
  return [...byFile.values()];
});
