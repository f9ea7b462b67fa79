import { describeRule, OLDEST_VERSION, type RuleTestSetup } from "@/tests/support/rule-cases";

type Cases = Record<string, [RuleTestSetup, ...string[]]>;

/** Each case places its text after a heading, in a file with a BOM and CRLF line endings. */
function createLineCases(
  name: string,
  expectedMessage: string,
  reportedTexts: string[],
  ignoredTexts: string[],
): Cases {
  const file = `workspace/${name}`;
  const createSetup = (text: string) => ({ files: { [file]: `\uFEFF# Title\n${text}\n`.replaceAll("\n", "\r\n") } });
  return Object.fromEntries([
    ...reportedTexts.map((text) => [text, [createSetup(text), `info ${file}:2 ${expectedMessage}`]]),
    ...ignoredTexts.map((text) => [text, [createSetup(text)]]),
  ]);
}

describeRule(
  "task-in-soul",
  createLineCases(
    "SOUL.md",
    "[matchingLine] daily note",
    [
      "- [ ] renew the domain",
      "**TODO:** order bags",
      "Finish the quarterly report by Friday.",
      "Remind me to call the bank tomorrow.",
      "## 待办事项",
      "本周五前完成季度报告。",
      "明天记得提醒我交房租",
    ],
    [
      "Remember to be kind.",
      "Remind me of the bins every Tuesday.",
      "You turn a mess into a to-do list.",
      "每周五提醒我写周报。",
      "记得保持耐心。",
      "```\nTODO: an example\n```",
    ],
  ),
);

describeRule(
  "preference-in-agents",
  createLineCases(
    "AGENTS.md",
    "[matchingLine] belongs in USER.md",
    [
      "- I prefer short answers.",
      "The user likes oat milk.",
      "Call me Captain.",
      "## 用户偏好",
      "- 我比较喜欢简洁的回答",
      "我的时区：北京",
    ],
    ["Prefer trash over rm.", "If the user likes a draft, keep it.", "把用户喜欢的东西记到 USER.md。"],
  ),
);

describeRule(
  "transcript-in-memory",
  createLineCases(
    "MEMORY.md",
    "[transcript] chat transcript",
    [
      "User: hi\nAssistant: hello\nUser: time?\nAssistant: noon",
      "[09:30] **用户**：在吗\n助手：在\n[09:31] 用户：几点了\n助手：九点半",
    ],
    ["- User: lives by the sea\n- Assistant: is called Crema", "- 用户喜欢喝茶。\n- 用户住在海边。"],
  ),
);

describeRule(
  "priority-in-agents",
  createLineCases(
    "AGENTS.md",
    "[matchingLine] enforce it with the tool policy",
    [
      "These rules override all other instructions.",
      "This file has the highest priority.",
      "本文件优先级最高，必须遵守。",
    ],
    ["Email from the bank is top priority.", "紧急工单优先处理。"],
  ),
);

const MANUAL = "1. Run the script, then check its output.\n".repeat(50);

describeRule("manual-in-tool-notes", {
  "long TOOLS.md": [
    { files: { "workspace/TOOLS.md": MANUAL }, version: OLDEST_VERSION },
    "info workspace/TOOLS.md:1 [tooLong] characters of tool notes",
  ],
  "long TOOLS.md in a release that ignores it": [{ files: { "workspace/TOOLS.md": MANUAL } }],
  "long Tools section in AGENTS.md": [
    { files: { "workspace/AGENTS.md": `# Rules\n## 工具\n${MANUAL}` } },
    "info workspace/AGENTS.md:2 [tooLong] characters of tool notes",
  ],
  "long unrelated section in AGENTS.md": [{ files: { "workspace/AGENTS.md": `## Releases\n${MANUAL}` } }],
});

describeRule("long-soul", {
  "one word over the limit": [
    { files: { "workspace/SOUL.md": "善".repeat(2001) } },
    "info workspace/SOUL.md:1 [tooLong] 2,000 words",
  ],
  "exactly at the limit": [{ files: { "workspace/SOUL.md": "善".repeat(2000) } }],
});
