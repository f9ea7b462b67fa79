import { basename } from "pathe";
import type { Installation } from "@/lib/installation";
import { getStateRelativePath } from "@/lib/installation/paths";
import { getSkills, type Skill } from "@/lib/resolve/skills";

/**
 * The URL uses the directory name, because the form can change the skill's name. The `at` search param distinguishes
 * directories with the same name.
 */
export function getSkillHref(
  installation: Installation,
  agentId: string,
  { dir }: Pick<Skill, "dir">,
  extraParams = {},
): string {
  const query = new URLSearchParams({ agent: agentId, at: getStateRelativePath(installation, dir), ...extraParams });
  return `/skills/${encodeURIComponent(basename(dir))}?${query.toString().replaceAll("%2F", "/")}`;
}

/**
 * Finds the skill in `relativeDirectory`. When that is undefined, returns the first skill whose directory name or skill
 * name matches.
 */
export function findSkillByRoute(
  installation: Installation,
  agentId: string,
  directory: string,
  relativeDirectory?: string,
): Skill | undefined {
  return getSkills(installation, agentId).find(({ dir, name }) =>
    relativeDirectory === undefined
      ? basename(dir) === directory || name === directory
      : getStateRelativePath(installation, dir) === relativeDirectory,
  );
}
