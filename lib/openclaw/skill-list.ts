import type { FactHistory } from "./history";

/** The format of the skill list in the prompt: full descriptions, truncated descriptions or no descriptions. */
export type SkillListFormat = "full" | "short" | "bare";

/** The lengths of OpenClaw's fixed texts that count against the skill list's character budget. */
interface OverheadLengths {
  preamble: number;
  /** The length of the notice that descriptions were truncated or omitted. */
  notice: number;
  /**
   * The length of the notice that skills were omitted, excluding its two numbers. Undefined when `notice` is a fixed
   * reserve.
   */
  omissionNotice?: number;
}

export interface SkillListRules {
  overhead: { full: OverheadLengths; short?: OverheadLengths; bare: OverheadLengths };
  /** Whether skills are sorted by name. When false, they are listed by root, lowest precedence first. */
  sorted: boolean;
  /** Whether each entry includes a hash of its SKILL.md. */
  versions: boolean;
  /** Whether an agent's `skillsLimits` can override the character budget. */
  agentBudget: boolean;
}

export const SHORT_DESCRIPTION_LENGTH = { min: 4, max: 220 };

export const SKILL_LIST_HISTORY: FactHistory<SkillListRules> = [
  {
    overhead: { full: { preamble: 330, notice: 0 }, bare: { preamble: 323, notice: 150 } },
    sorted: false,
    versions: false,
    agentBudget: false,
  },
  {
    since: "2026.6.1",
    overhead: {
      full: { preamble: 421, notice: 0, omissionNotice: 74 },
      bare: { preamble: 414, notice: 101, omissionNotice: 113 },
    },
    sorted: true,
    versions: true,
    agentBudget: true,
  },
  {
    since: "2026.8.1",
    overhead: {
      full: { preamble: 332, notice: 0, omissionNotice: 74 },
      short: { preamble: 340, notice: 103, omissionNotice: 115 },
      bare: { preamble: 325, notice: 101, omissionNotice: 113 },
    },
    versions: false,
  },
];
