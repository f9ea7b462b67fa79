import type { FactHistory } from "../history";

/** Selects the lines of an oversized AGENTS.md that go into the policy digest. Its patterns take the flags "iu". */
export interface DigestRules {
  /** Matches the lines that qualify for the digest, in addition to headings and list items. */
  rulePattern: string;
  /** Matches the lines that are selected first. */
  priorityPattern: string;
  /** Whether a selected line is included together with the prose line that precedes it. */
  includesPrecedingLine: boolean;
}

/** Patterns are regular expression sources, so that these rules can be passed to a client component. */
export interface InjectionRules {
  /** Whether the truncation marker counts towards the limit and truncation never splits a surrogate pair. */
  fitsLimit: boolean;
  digest?: DigestRules;
  /**
   * Matches text that OpenClaw removes from the prompt. When it is set, blank lines and line endings are
   * normalized too.
   */
  boilerplatePattern?: string;
}

const PRIORITY_KEYWORDS = String.raw`AGENTS\.md|scoped|required|must|never|do not|before subtree|security|secret|credential`;
const RULE_KEYWORDS = `${PRIORITY_KEYWORDS}|owner|test|validation|command|commit|push|github|pr`;
// OpenClaw matches Traditional Chinese only, so the Simplified forms 必须 and 严禁 are not recognized.
const PRIORITY_CJK_KEYWORDS = "🔴|禁止|嚴禁|不得|絕不|絕對不|切勿";
const RULE_CJK_KEYWORDS = `${PRIORITY_CJK_KEYWORDS}|必須|務必|一律|紅線`;

const createKeywordPattern = (keywords: string, ...cjkKeywords: string[]) =>
  [`\\b(?:${keywords})\\b`, ...cjkKeywords].join("|");

export const INJECTION_HISTORY: FactHistory<InjectionRules> = [
  { fitsLimit: false },
  {
    since: "2026.6.1",
    fitsLimit: true,
    digest: {
      rulePattern: createKeywordPattern(RULE_KEYWORDS),
      priorityPattern: createKeywordPattern(PRIORITY_KEYWORDS),
      includesPrecedingLine: false,
    },
    boilerplatePattern:
      /Default heartbeat prompt:\n`Read HEARTBEAT\.md if it exists \(workspace context\)\. Follow it strictly\. Do not infer or repeat old tasks from prior chats\. If nothing needs attention, reply HEARTBEAT_OK\.`/
        .source,
  },
  {
    since: "2026.8.1",
    digest: {
      rulePattern: createKeywordPattern(RULE_KEYWORDS, RULE_CJK_KEYWORDS),
      priorityPattern: createKeywordPattern(PRIORITY_KEYWORDS, PRIORITY_CJK_KEYWORDS),
      includesPrecedingLine: true,
    },
    boilerplatePattern:
      /Default heartbeat prompt:\r?\n`(?:Read HEARTBEAT\.md if it exists|Follow the heartbeat monitor scratch context when provided\.)[^`\r\n]*HEARTBEAT_OK\.`/
        .source,
  },
];
