import { defineLineRule } from "./line-rule";

const PREFERENCE_PATTERNS = [
  /^(?:I|(?:the |my )?(?:user|owner|boss|human)) (?:really |usually |strongly )?(?:prefers?|likes?|loves?|hates?|dislikes?|enjoys?|(?:do|does)(?: not|n't) like|lives? in|(?:am|is) (?:allergic|vegetarian|vegan))\b/i,
  /^(?:call me|my (?:name|time ?zone|birthday|favou?rite [\w ]{1,20}) is)\b/i,
  /^#+ *(?:(?:my|user|personal|owner)(?:'s)? preferences|about me)\b/i,
  /^(?:我|用户|主人|老板)(?:个人|平时|比较|更|很|最|不太?)*(?:喜欢|偏好|偏爱|讨厌|习惯|爱吃|爱喝|住在)/,
  /^(?:请?叫我|称呼我|我的(?:名字|时区|生日)(?:是|叫|:))/,
  /^#+ *(?:(?:我的|用户|个人)(?:偏好|喜好)|关于我$)/,
];

export const preferenceInAgents = defineLineRule({
  id: "preference-in-agents",
  title: { en: "A personal preference in AGENTS.md", zh: "AGENTS.md 里有个人偏好" },
  description: {
    en: "AGENTS.md says how to work. Who you are and what you like belongs in USER.md.",
    zh: "AGENTS.md 写的是操作规程。你是谁、喜欢什么，应该写在 USER.md 里。",
  },
  name: "AGENTS.md",
  patterns: PREFERENCE_PATTERNS,
  message: {
    en: "This reads like a personal preference, which gets lost among working rules. It belongs in USER.md.",
    zh: "这一行像是个人偏好，夹在操作规程里容易被忽略。它应该放在 USER.md。",
  },
  targetFileName: "USER.md",
});
