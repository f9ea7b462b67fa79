import { prefixTableKeys } from "@/lib/formats/pattern-table";
import type { SettingHelpTable } from "./types";

export const AGENT_MODELS_HELP: SettingHelpTable = {
  ...prefixTableKeys(["agents.defaults"], {
    model: {
      label: { en: "Model", zh: "模型" },
      help: {
        en: "The model that answers, and those to fall back on.",
        zh: "负责回答的主模型，以及它的 fallback 链。",
      },
      meaning: "model",
      common: true,
    },
    imageModel: {
      label: { en: "Image model", zh: "图像模型" },
      help: { en: "Looks at pictures when the primary model cannot.", zh: "主模型不能识图时，由它来看图片。" },
      meaning: "model",
    },
    pdfModel: {
      label: { en: "PDF model", zh: "PDF 模型" },
      help: { en: "Reads documents for the pdf tool.", zh: "为 pdf 工具阅读文档。" },
      meaning: "model",
    },
    utilityModel: {
      label: { en: "Model for small tasks", zh: "轻量任务模型" },
      help: { en: "A cheap model for things such as session titles.", zh: "用于生成会话标题等小任务的低成本模型。" },
      meaning: "model",
    },
    models: {
      label: { en: "Model registry", zh: "模型注册表" },
      help: {
        en: "Aliases and parameters per model. Before 2026.8.1 it also limits which models /model may pick.",
        zh: "为各个模型设置别名和参数。2026.8.1 之前，它同时限定 /model 可切换的范围。",
      },
      meaning: "model",
      common: true,
    },
    "models.*.alias": {
      label: { en: "Alias", zh: "别名" },
      help: {
        en: "A short name that works in /model and in the config.",
        zh: "简短的名字，可用于 /model 命令和配置。",
      },
      common: true,
    },
    "models.*.streaming": {
      label: { en: "Stream the answer", zh: "流式输出" },
      help: {
        en: "Turn it off for a server that garbles streamed tool calls.",
        zh: "如果服务端的流式工具调用有问题，可以关闭。",
      },
    },
    "models.*.params": {
      label: { en: "Request parameters", zh: "请求参数" },
      help: {
        en: "For this model only, such as temperature or maxTokens.",
        zh: "只用于这个模型的参数，如 temperature 或 maxTokens。",
      },
    },
    modelPolicy: {
      label: { en: "Switching models", zh: "模型切换" },
      help: { en: "Which models people may switch to.", zh: "允许切换到哪些模型。" },
    },
    "modelPolicy.allow": {
      label: { en: "Only these models", zh: "仅限这些模型" },
      help: {
        en: "Aliases, provider/model or provider/*. Empty allows all.",
        zh: "可填别名、provider/model 或 provider/*。留空表示不限。",
      },
      meaning: "model",
    },
  }),
  ...prefixTableKeys(
    [
      "agents.defaults.model",
      "agents.defaults.imageModel",
      "agents.defaults.pdfModel",
      "agents.defaults.subagents.model",
    ],
    {
      primary: {
        label: { en: "Primary model", zh: "主模型" },
        help: { en: "Written as provider/model, or as an alias.", zh: "写成 provider/model，或使用别名。" },
        meaning: "model",
        common: true,
      },
      fallbacks: {
        label: { en: "Fallbacks", zh: "Fallback 链" },
        help: {
          en: "Tried in order when the primary fails. One whose provider is not defined is skipped without a word.",
          zh: "主模型失败时依次尝试。供应商未定义的条目会被悄悄跳过。",
        },
        meaning: "model",
        common: true,
      },
    },
  ),
  ...prefixTableKeys(["agents.defaults.subagents"], {
    "": {
      label: { en: "Sub-agents", zh: "子 agent" },
      help: {
        en: "Helpers that an agent starts for a task with sessions_spawn.",
        zh: "由 agent 通过 sessions_spawn 启动，负责完成它派发的任务。",
      },
      common: true,
    },
    model: {
      label: { en: "Sub-agent model", zh: "子 agent 的模型" },
      help: {
        en: "Often a cheaper one. When unset, they use their parent's.",
        zh: "通常选更便宜的模型。未设置时与派发者相同。",
      },
      meaning: "model",
      common: true,
    },
    thinking: {
      label: { en: "Sub-agent thinking level", zh: "子 agent 的思考级别" },
      help: { en: "When unset, they use their parent's.", zh: "未设置时与派发者相同。" },
      suggestions: ["off", "low", "medium", "high"],
    },
    maxConcurrent: {
      label: { en: "Sub-agents at once", zh: "子 agent 并发数" },
      help: { en: "Any more wait their turn.", zh: "超出的排队等待。" },
      common: true,
    },
    maxSpawnDepth: {
      label: { en: "Nesting depth", zh: "嵌套深度" },
      help: {
        en: "At 1 a sub-agent cannot start others; 2 allows an orchestrator with workers.",
        zh: "1 表示子 agent 不能再派发；2 允许“主 → 编排 → 工作”的模式。",
      },
      common: true,
    },
    maxChildrenPerAgent: {
      label: { en: "Children per session", zh: "每个会话的子 agent 数" },
      help: { en: "How many one session may have running.", zh: "一个会话最多同时拥有多少个子 agent。" },
      common: true,
    },
    allowAgents: {
      label: { en: "May start these agents", zh: "可派发给这些 agent" },
      help: { en: "When unset, only copies of itself. * allows any.", zh: "未设置时只能派发给自己，填 * 表示不限。" },
      meaning: "agent",
    },
    requireAgentId: {
      label: { en: "Must name the agent", zh: "必须指定 agent" },
      help: {
        en: "Refuses a task that does not say which agent should do it.",
        zh: "没有指明由谁执行的任务会被拒绝。",
      },
    },
    delegationMode: {
      label: { en: "Urge to delegate", zh: "派发倾向" },
      help: {
        en: "How strongly the prompt tells the agent to hand work on.",
        zh: "提示词在多大程度上鼓励 agent 把工作派发出去。",
      },
    },
    runTimeoutSeconds: {
      label: { en: "Sub-agent timeout", zh: "子 agent 超时" },
      help: { en: "0 means no limit.", zh: "0 表示不限时。" },
      unit: "s",
    },
    archiveAfterMinutes: {
      label: { en: "Archive after", zh: "归档等待时间" },
      help: {
        en: "A finished sub-agent's session is put away after this long.",
        zh: "子 agent 完成后，经过这段时间即归档其会话。",
      },
      unit: "min",
    },
  }),
};
