import { defineLineRule } from "./line-rule";

const PRIORITY_CLAIM_PATTERNS = [
  /\b(?:this file|this document|these (?:rules|instructions)|AGENTS\.md)\b.{0,40}\b(?:(?:highest|top) (?:priority|precedence)|(?:takes?|ha(?:s|ve)) (?:priority|precedence) over (?:all|any|every|SOUL)|overrides? (?:all|any|every|SOUL))/i,
  /^#+ .{0,20}\b(?:highest|top) priority\b/i,
  /(?:本文件|此文件|本文档|(?:以下|这些|本)规则|AGENTS\.md).{0,20}(?:最高优先级|优先级最高|(?:优先于|高于|覆盖) ?(?:所有|一切|其他|任何|SOUL))/,
  /^#+ .{0,20}(?:最高优先级|优先级最高)/,
];

export const priorityInAgents = defineLineRule({
  id: "priority-in-agents",
  title: { en: "AGENTS.md claims to come first", zh: "AGENTS.md 自称优先级最高" },
  description: {
    en: "AGENTS.md is loaded first, which gives it no rank. In one practitioner's experience it is followed less closely than SOUL.md.",
    zh: "AGENTS.md 最先加载，但这不代表优先级最高。按一位实践者的经验，它的依从性不如 SOUL.md。",
  },
  name: "AGENTS.md",
  patterns: PRIORITY_CLAIM_PATTERNS,
  message: {
    en: "Saying so does not make it so: this file sits deep in a long prompt. Put what must always hold in SOUL.md, and enforce it with the tool policy.",
    zh: "这样写并不能提高优先级：它位于很长的提示词中段。必须遵守的底线请写进 SOUL.md，并用工具策略来保证。",
  },
});
