import type { FrontMatterDialect } from "@/lib/formats/front-matter";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import { updateList, updateMembers, type FactHistory } from "./history";

/** Display labels of skill sources, keyed by the source names of `openclaw skills list --json`. */
export const SKILL_SOURCES = {
  "openclaw-workspace": { en: "Workspace", zh: "工作区" },
  "agents-skills-project": { en: "Project", zh: "项目" },
  "agents-skills-personal": { en: "Personal", zh: "个人" },
  "openclaw-managed": { en: "Global", zh: "全局" },
  "openclaw-workshop": { en: "Workshop", zh: "技能工坊" },
  "openclaw-custodian": { en: "Maintenance", zh: "系统维护" },
  "openclaw-bundled": { en: "Bundled", zh: "内置" },
  "openclaw-extra": { en: "Extra", zh: "附加" },
} as const satisfies Record<string, LocalizedText>;
export type SkillSource = keyof typeof SKILL_SOURCES;

/** The skill sources to which the `skills.allowBundled` allowlist applies. */
export const BUNDLED_SOURCES: readonly SkillSource[] = ["openclaw-bundled", "openclaw-custodian"];

/**
 * Sources in which a symlinked skill may point anywhere outside its root. In `ALLOWLISTED_SYMLINK_SOURCES`, the target
 * must be inside `skills.load.allowSymlinkTargets`.
 */
export const UNRESTRICTED_SYMLINK_SOURCES: readonly SkillSource[] = ["openclaw-managed", "agents-skills-personal"];
export const ALLOWLISTED_SYMLINK_SOURCES: readonly SkillSource[] = [
  "openclaw-workspace",
  "agents-skills-project",
  "openclaw-extra",
];

/** Settings that satisfy a skill's config requirement even when they are unset. */
export const SETTINGS_ENABLED_BY_DEFAULT = ["browser.enabled", "browser.evaluateEnabled"];

/** The limits that `skills.limits` configures. */
export interface SkillLimits {
  maxCandidatesPerRoot: number;
  maxSkillsLoadedPerSource: number;
  maxSkillFileBytes: number;
  maxSkillsInPrompt: number;
  maxSkillsPromptChars: number;
}

export interface SkillRules {
  frontMatter: FrontMatterDialect;
  /** The keys of `metadata` that requirements are read from, in precedence order. */
  manifestKeys: readonly string[];
  /** Whether skills can be nested in grouping directories. */
  groups: boolean;
  /** Whether some roots allow symlinks that point outside the root. */
  trustedLinks: boolean;
  /** Whether `agents.defaults.skills` is the allowlist for agents that have none of their own. */
  defaultAllowlist: boolean;
  /** Whether a skill's settings are keyed by the slug that it was installed under. */
  installSlug: boolean;
  /** Whether the skills of active plugins are symlinked into <state>/plugin-skills. */
  pluginLinks: boolean;
  /** Whether each agent has a workshop skill root, and the system agent a maintenance skill root. */
  agentRoots: boolean;
  /** Whether ~/.agents/skills is read regardless of the state directory. */
  personalEverywhere: boolean;
  limits: SkillLimits;
  installCommand: string;
}

/** The install command of ClawHub's own client, which installs into ./skills. */
export const CLAWHUB_COMMAND = "npx clawhub@latest install <slug>";

export const MAX_SKILL_GROUP_DEPTH = 6;
/** The maximum nesting depth in an extra directory that is not named "skills". */
export const MAX_EXTRA_GROUP_DEPTH = 2;

export const SKILL_HISTORY: FactHistory<SkillRules> = [
  {
    frontMatter: "strict",
    manifestKeys: ["openclaw"],
    groups: false,
    trustedLinks: false,
    defaultAllowlist: false,
    installSlug: false,
    pluginLinks: false,
    agentRoots: false,
    personalEverywhere: true,
    limits: {
      maxCandidatesPerRoot: 300,
      maxSkillsLoadedPerSource: 200,
      maxSkillFileBytes: 256_000,
      maxSkillsInPrompt: 150,
      maxSkillsPromptChars: 30_000,
    },
    installCommand: "openclaw skills install <slug>",
  },
  {
    since: "2026.6.1",
    frontMatter: "lenient",
    manifestKeys: updateList({ add: ["clawdbot"] }),
    groups: true,
    trustedLinks: true,
    defaultAllowlist: true,
    installSlug: true,
    pluginLinks: true,
    limits: updateMembers({ maxSkillsPromptChars: 18_000 }),
    installCommand: "openclaw skills install @<owner>/<slug>",
  },
  { since: "2026.8.1", frontMatter: "repairing", agentRoots: true, personalEverywhere: false },
];
