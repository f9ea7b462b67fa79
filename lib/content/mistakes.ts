import type { LocalizedText } from "@/lib/i18n/localized-text";
import type { Installation } from "@/lib/installation";
import { getConfig } from "@/lib/resolve/config";
import type { Layer } from "./file-help";

export interface CommonMistake {
  id: string;
  title: LocalizedText;
  advice: LocalizedText;
  /** Caveat for advice that differs from OpenClaw's behavior or is untested. */
  note?: LocalizedText;
  /** Ids of the rules that detect the mistake. */
  rules: string[];
  layer: Layer;
}

export const COMMON_MISTAKES: readonly CommonMistake[] = [
  {
    id: "manual-in-tools",
    title: { en: "A whole manual in TOOLS.md", zh: "把整套操作手册写进 TOOLS.md" },
    advice: {
      en: "Leave only pointers there and put the steps in a SKILL.md. A model that feels informed does not open the skill.",
      zh: "那里只留指路的一两句，步骤写进 SKILL.md。模型一旦觉得信息够了，就不会再去读技能。",
    },
    note: {
      en: "From 2026.8.1 TOOLS.md is not read, and this applies to the Tools section of AGENTS.md.",
      zh: "从 2026.8.1 起不再读取 TOOLS.md，这条建议改为适用于 AGENTS.md 的 Tools 一节。",
    },
    rules: ["manual-in-tool-notes"],
    layer: 2,
  },
  {
    id: "agents-first",
    title: { en: "Counting on AGENTS.md to outrank the rest", zh: "指望 AGENTS.md 压过其他文件" },
    advice: {
      en: "Loaded first does not mean obeyed most. Put what must always hold in SOUL.md.",
      zh: "加载顺序靠前不等于依从性高。必须遵守的底线写进 SOUL.md。",
    },
    note: {
      en: "One practitioner's observation. We can find it only where the file says that it comes first.",
      zh: "这是一位实践者的观察。只有文件里明写了自己优先级最高，才能检查出来。",
    },
    rules: ["priority-in-agents"],
    layer: 2,
  },
  {
    id: "task-in-soul",
    title: { en: "A passing task in SOUL.md", zh: "把临时任务写进 SOUL.md" },
    advice: {
      en: "SOUL.md holds the lasting persona. Give a task in a chat, or write it in a daily note.",
      zh: "SOUL.md 只写长期不变的人格。任务直接在对话里交代，或者记到每日记录里。",
    },
    rules: ["task-in-soul"],
    layer: 2,
  },
  {
    id: "preference-in-agents",
    title: { en: "Personal preferences in AGENTS.md", zh: "把个人偏好写进 AGENTS.md" },
    advice: { en: "Who you are and what you like goes in USER.md.", zh: "你是谁、喜欢什么，写在 USER.md 里。" },
    rules: ["preference-in-agents"],
    layer: 2,
  },
  {
    id: "transcript-in-memory",
    title: { en: "MEMORY.md as a chat log", zh: "用 MEMORY.md 存聊天记录" },
    advice: {
      en: "Keep the conclusions, a line each. The rest belongs in the daily notes.",
      zh: "只留下结论，一条一行。其余内容放进每日记录。",
    },
    rules: ["transcript-in-memory"],
    layer: 3,
  },
  {
    id: "system-prompt",
    title: { en: "A systemPrompt on an agent", zh: "给 agent 配置 systemPrompt" },
    advice: {
      en: "There is no such setting. Each agent's persona is the SOUL.md in its own workspace.",
      zh: "没有这个设置项。每个 agent 的人格写在它自己工作区的 SOUL.md 里。",
    },
    note: { en: "OpenClaw refuses the whole config over it.", zh: "OpenClaw 会因此拒绝整份配置。" },
    rules: ["system-prompt-field"],
    layer: 6,
  },
  {
    id: "bare-variable",
    title: { en: "A variable's bare name as an apiKey", zh: "apiKey 里只写了变量名" },
    advice: {
      en: 'Write "${NAME}", and put the key itself in .env.',
      zh: '写成 "${NAME}"，密钥本身放进 .env。',
    },
    note: {
      en: "Often said to fail always. A provider's well-known name, such as OPENAI_API_KEY, does work.",
      zh: "常见说法是一律无效，其实 OPENAI_API_KEY 这类供应商的标准变量名可以生效。",
    },
    rules: ["variable-name-as-secret"],
    layer: 1,
  },
  {
    id: "openrouter-adapter",
    title: { en: "OpenRouter through openai-responses", zh: "通过 openai-responses 连接 OpenRouter" },
    advice: { en: "Set its api to openai-completions.", zh: "把它的 api 设为 openai-completions。" },
    note: {
      en: "That is OpenClaw's own default for it. We have not tried the other against the live service.",
      zh: "这也是 OpenClaw 自带的默认值。我们没有连接真实服务测试过另一种 adapter。",
    },
    rules: ["openrouter-adapter"],
    layer: 1,
  },
  {
    id: "small-max-tokens",
    title: { en: "A small maxTokens", zh: "maxTokens 给得太少" },
    advice: {
      en: "A reasoning model thinks out of the same allowance. Give it 32,768 to 65,536.",
      zh: "推理模型的思考也从这份额度里扣。请给到 32,768 至 65,536。",
    },
    note: { en: "The figures are one practitioner's advice.", zh: "这些数字来自一位实践者的经验。" },
    rules: ["small-max-tokens"],
    layer: 1,
  },
  {
    id: "undefined-provider",
    title: { en: "A fallback to an undefined provider", zh: "fallback 指向没有定义的供应商" },
    advice: {
      en: "Define every provider in the chain. A missing one is skipped, with only a line in the log.",
      zh: "链上的每个供应商都要先定义。缺失的会被直接跳过，只在日志里留下一行。",
    },
    rules: ["unknown-provider"],
    layer: 1,
  },
];

export type MistakeState = "found" | "clear" | "dismissed" | "unchecked";

/**
 * Returns each common mistake with its state and matching `findings`. Every state is "unchecked" when the config fails
 * to parse.
 */
export function evaluateCommonMistakes<TFinding extends { rule: string }>(
  installation: Installation,
  findings: readonly TFinding[],
  dismissed: readonly TFinding[] = [],
): (CommonMistake & { state: MistakeState; findings: TFinding[] })[] {
  const filterByMistake = ({ rules }: CommonMistake, candidates: readonly TFinding[]) =>
    candidates.filter(({ rule }) => rules.includes(rule));
  function getMistakeState(mistake: CommonMistake): MistakeState {
    if (getConfig(installation).problems.length > 0) return "unchecked";
    if (filterByMistake(mistake, findings).length > 0) return "found";
    return filterByMistake(mistake, dismissed).length > 0 ? "dismissed" : "clear";
  }
  return COMMON_MISTAKES.map((mistake) => ({
    ...mistake,
    state: getMistakeState(mistake),
    findings: filterByMistake(mistake, findings),
  }));
}
