import { formatPath, getStringAtPath, getStringsAtPath, getValueAtPath, type JsonPath } from "@/lib/formats/json-path";
import { parseJson5 } from "@/lib/formats/json5/parse";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import { memoizeByInstallation, type Installation } from "@/lib/installation";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { BUNDLED_SOURCES, SKILL_SOURCES } from "@/lib/openclaw/skills";
import { getAgent } from "@/lib/resolve/agents";
import { getEffectiveConfig } from "@/lib/resolve/variables";
import { describeSkillRequirement, evaluateSkillRequirements, type SkillRequirement } from "./requirements";
import { getSkillRoots, type SkillRoot } from "./roots";
import { discoverSkillFiles, type SkillFile, type SkillLoadFailure } from "./scan";

export { getSkillRoots, type SkillRoot };

/** The reason why a skill is not offered to the model. */
export type SkillExclusionReason =
  | SkillLoadFailure
  | { kind: "shadowed"; message: LocalizedText; by: SkillFile }
  | { kind: "disabled" | "not-allowlisted"; message: LocalizedText; path: JsonPath }
  | { kind: SkillRequirement["kind"] | "hidden"; message: LocalizedText };

export interface Skill extends SkillFile {
  /** The key of the skill's settings under `skills.entries`. */
  key: string;
  requirements: SkillRequirement[];
  offered: boolean;
  /** Why the skill is not offered. When several reasons apply, the first one. */
  exclusionReason?: SkillExclusionReason;
}

/** Returns every skill in the roots of `agentId`, including excluded skills, in root precedence order. */
export const getSkills = memoizeByInstallation((installation, agentId: string): Skill[] => {
  const skills = getSkillRoots(installation, agentId).flatMap((root) => getRootSkills(installation, root));
  // For a duplicate name, the first root takes precedence, and within that root the skill that is loaded last.
  const effectiveByName = new Map<string, Skill>();
  for (const skill of skills) {
    if (!skill.failure && (effectiveByName.get(skill.name) ?? skill).root === skill.root)
      effectiveByName.set(skill.name, skill);
  }
  const allowlist = getSkillAllowlist(installation, agentId);
  const allowed = allowlist && new Set(allowlist.names);
  const allowlistExclusion = allowlist && createAllowlistExclusion(allowlist.path);

  return skills.map((skill) => {
    if (skill.failure) return skill;
    const effectiveSkill = effectiveByName.get(skill.name)!;
    if (effectiveSkill !== skill)
      return { ...skill, offered: false, exclusionReason: createShadowedExclusion(effectiveSkill) };
    if (!allowed || allowed.has(skill.name) || skill.exclusionReason?.kind === "disabled") return skill;
    return { ...skill, offered: false, exclusionReason: allowlistExclusion };
  });
});

/** Returns the skill allowlist that applies to `agentId`, or `undefined` when there is none. */
export function getSkillAllowlist(
  installation: Installation,
  agentId: string,
): { path: JsonPath; names: string[] } | undefined {
  const config = getEffectiveConfig(installation);
  const agent = getAgent(installation, agentId);
  const agentPaths = agent.path ? [[...agent.path, "skills"]] : [];
  const defaultPaths = getReleaseFacts(installation.version).skills.defaultAllowlist
    ? [["agents", "defaults", "skills"]]
    : [];
  const path = [...agentPaths, ...defaultPaths].find((candidate) => Array.isArray(getValueAtPath(config, candidate)));
  return path && { path, names: readNames(config, path) };
}

const readNames = (config: unknown, path: JsonPath) =>
  getStringsAtPath(config, path).flatMap((name) => name.trim() || []);

/** Returns the skills in `root`, with only the agent-independent exclusions applied. */
const getRootSkills = memoizeByInstallation((installation, root: SkillRoot): Skill[] =>
  discoverSkillFiles(installation, root).map((file) => {
    const key = file.header.skillKey || getInstallSlug(installation, file) || file.name;
    const requirements = evaluateSkillRequirements(installation, file.header, key);
    const exclusionReason = file.failure ?? findExclusionReason(installation, { ...file, key, requirements });
    return { ...file, key, requirements, exclusionReason, offered: !exclusionReason };
  }),
);

function getInstallSlug({ disk, version }: Installation, { dir }: SkillFile): string | undefined {
  const origin = getReleaseFacts(version).skills.installSlug && disk.read(`${dir}/.openclaw/source-origin.json`)?.text;
  return origin ? getStringAtPath(parseJson5(origin).value, ["slug"])?.trim() : undefined;
}

function findExclusionReason(
  installation: Installation,
  skill: Omit<Skill, "offered">,
): SkillExclusionReason | undefined {
  const config = getEffectiveConfig(installation);
  const path = ["skills", "entries", skill.key, "enabled"];
  if (getValueAtPath(config, path) === false) {
    const message = { en: `Switched off by ${formatPath(path)}.`, zh: `已被 ${formatPath(path)} 停用。` };
    return { kind: "disabled", path, message };
  }
  const bundledAllowlist = BUNDLED_SOURCES.includes(skill.source) ? readNames(config, ALLOW_BUNDLED_PATH) : [];
  if (bundledAllowlist.length > 0 && !bundledAllowlist.includes(skill.key) && !bundledAllowlist.includes(skill.name)) {
    return createAllowlistExclusion(ALLOW_BUNDLED_PATH);
  }
  const unmet = skill.requirements.find(({ met }) => !met);
  if (unmet) return { kind: unmet.kind, message: describeSkillRequirement(unmet) };
  return skill.header.hidden ? { kind: "hidden", message: HIDDEN_MESSAGE } : undefined;
}

const ALLOW_BUNDLED_PATH = ["skills", "allowBundled"];

function createAllowlistExclusion(path: JsonPath): SkillExclusionReason {
  const message = { en: `Not in the allowlist ${formatPath(path)}.`, zh: `不在白名单 ${formatPath(path)} 中。` };
  return { kind: "not-allowlisted", path, message };
}

function createShadowedExclusion(by: SkillFile): SkillExclusionReason {
  const { en, zh } = SKILL_SOURCES[by.source];
  const message = { en: `Shadowed by the ${en.toLowerCase()} skill of the same name.`, zh: `被同名的${zh}技能覆盖。` };
  return { kind: "shadowed", by, message };
}

const HIDDEN_MESSAGE: LocalizedText = {
  en: "Hidden from the model by disable-model-invocation.",
  zh: "设置了 disable-model-invocation，模型看不到它。",
};
