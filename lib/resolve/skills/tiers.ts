import type { Installation } from "@/lib/installation";
import { formatDisplayPath } from "@/lib/installation/paths";
import { getSkillRoots, getSkills, type Skill, type SkillExclusionReason, type SkillRoot } from "./index";

export interface SkillTier extends SkillRoot {
  /**
   * The directory formatted for display. Undefined for the bundled tier when no OpenClaw package was found and its
   * skills are unknown.
   */
  place?: string;
  skills: Skill[];
}

/** The fields of a skill that the tier diagram renders. */
export interface SkillSummary extends Pick<Skill, "name" | "file" | "offered" | "failure"> {
  exclusionReason?: Pick<SkillExclusionReason, "kind" | "message">;
}

export interface SkillTierSummary<Item = SkillSummary> extends Pick<SkillTier, "source" | "dir" | "place"> {
  skills: Item[];
}

/** The sources that are always displayed. Other tiers are displayed only when they contain skills. */
const MAIN_SOURCES = ["openclaw-workspace", "openclaw-managed", "openclaw-bundled"];

/** Returns the skills of `agentId` grouped by root, highest precedence first. */
export function getSkillTiers(installation: Installation, agentId: string): SkillTier[] {
  const skills = getSkills(installation, agentId);
  const tiers: SkillTier[] = getSkillRoots(installation, agentId).map((root) => ({
    ...root,
    place: formatDisplayPath(installation, root.dir),
    skills: skills.filter((skill) => skill.root.dir === root.dir),
  }));
  if (!tiers.some(({ source }) => source === "openclaw-bundled")) {
    const insertIndex = tiers.filter(({ source }) => source !== "openclaw-extra").length;
    tiers.splice(insertIndex, 0, { source: "openclaw-bundled", dir: "", writable: false, skills: [] });
  }
  return tiers.filter((tier) => tier.skills.length > 0 || MAIN_SOURCES.includes(tier.source));
}
