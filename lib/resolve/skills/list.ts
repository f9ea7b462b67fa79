import { getNumberAtPath } from "@/lib/formats/json-path";
import { memoizeByInstallation, type Installation } from "@/lib/installation";
import { formatDisplayPath } from "@/lib/installation/paths";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { SHORT_DESCRIPTION_LENGTH, type SkillListFormat } from "@/lib/openclaw/skill-list";
import { UNRESTRICTED_SYMLINK_SOURCES } from "@/lib/openclaw/skills";
import { getAgent } from "@/lib/resolve/agents";
import { findLargestPassing } from "@/lib/util/bisect";
import { getSkillRoots, getSkills, type Skill } from "./index";
import { getSkillLimit } from "./roots";

export interface SkillList {
  /** The skills block of the system prompt. In versions that include a file hash, its digits are replaced by dots. */
  text: string;
  form: SkillListFormat;
  listed: Skill[];
  /** The offered skills that exceed the list's limits. */
  omitted: Skill[];
  /** The length of `text` plus OpenClaw's preamble and notice. */
  chars: number;
  budget: number;
}

/**
 * Returns the skill list in the prompt of `agentId`. It has each skill's name, description and location, but not its
 * body.
 */
export const getSkillList = memoizeByInstallation((installation, agentId: string): SkillList => {
  const { overhead, agentBudget } = getReleaseFacts(installation.version).skillList;
  const agentMaxChars = getNumberAtPath(getAgent(installation, agentId).settings, [
    "skillsLimits",
    "maxSkillsPromptChars",
  ]);
  const budget = (agentBudget ? agentMaxChars : undefined) ?? getSkillLimit(installation, "maxSkillsPromptChars");
  const skills = getOrderedSkills(installation, agentId);

  const renderList = (form: SkillListFormat, count: number, length = 0): SkillList => {
    const listed = skills.slice(0, count);
    const entries = listed.map((skill) => formatEntry(installation, skill, formatDescription(skill, form, length)));
    const text = count === 0 ? "" : ["<available_skills>", ...entries, "</available_skills>"].join("\n");
    const { preamble, notice, omissionNotice } = overhead[form]!;
    const noticeChars =
      omissionNotice && count < skills.length ? omissionNotice + `${count}${skills.length}`.length : notice;
    const chars = text ? preamble + noticeChars + text.length : 0;
    return { text, form, listed, omitted: skills.slice(count), chars, budget };
  };
  const fitsBudget = ({ chars }: SkillList) => chars <= budget;

  // Drop all descriptions before dropping skills, then restore truncated descriptions if the budget allows.
  const maxCount = Math.min(skills.length, getSkillLimit(installation, "maxSkillsInPrompt"));
  const fullList = renderList("full", maxCount);
  if (fitsBudget(fullList)) return fullList;
  const count = findLargestPassing(maxCount, (candidate) => fitsBudget(renderList("bare", candidate)));
  const length = overhead.short
    ? findLargestPassing(SHORT_DESCRIPTION_LENGTH.max, (candidate) => fitsBudget(renderList("short", count, candidate)))
    : 0;
  return length >= SHORT_DESCRIPTION_LENGTH.min ? renderList("short", count, length) : renderList("bare", count);
});

function getOrderedSkills(installation: Installation, agentId: string): Skill[] {
  const skills = getSkills(installation, agentId);
  const offered = skills.filter((skill) => skill.offered);
  if (getReleaseFacts(installation.version).skillList.sorted)
    return offered.sort((a, b) => a.name.localeCompare(b.name, "en"));
  // A skill is listed at the position of the lowest-precedence skill that it shadows.
  const lowestFirst = getSkillRoots(installation, agentId)
    .toReversed()
    .flatMap(({ dir }) => skills.filter(({ root, failure }) => root.dir === dir && !failure));
  const byName = new Map(offered.map((skill) => [skill.name, skill]));
  return [...new Set(lowestFirst.flatMap(({ name }) => byName.get(name) ?? []))];
}

function formatDescription({ description }: Skill, form: SkillListFormat, length: number): string | undefined {
  if (form !== "short") return form === "full" ? description : undefined;
  const oneLine = description.replace(/\s+/g, " ");
  if (oneLine.length <= length) return oneLine;
  const truncated = oneLine.slice(0, Math.max(0, length - "...".length)).replace(/[\uD800-\uDBFF]$/, "");
  return `${truncated.trimEnd()}...`;
}

const ENTITIES: Record<string, string> = { "&": "amp", "<": "lt", ">": "gt", '"': "quot", "'": "apos" };

function formatEntry(installation: Installation, skill: Skill, description: string | undefined): string {
  // OpenClaw lists the real path of a symlinked global or personal skill.
  const file = UNRESTRICTED_SYMLINK_SOURCES.includes(skill.source)
    ? installation.disk.stat(skill.file)!.realPath
    : skill.file;
  const tags = {
    name: skill.name,
    description,
    location: formatDisplayPath(installation, file),
    version: getReleaseFacts(installation.version).skillList.versions ? `sha256:${"·".repeat(16)}` : undefined,
  };
  const lines = Object.entries(tags).flatMap(([tag, value]) =>
    value ? `    <${tag}>${value.replace(/[&<>"']/g, (character) => `&${ENTITIES[character]};`)}</${tag}>` : [],
  );
  return ["  <skill>", ...lines, "  </skill>"].join("\n");
}
