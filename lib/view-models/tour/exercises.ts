import { createAttributeSelector, type TourStep } from "@/lib/content/tour/step";
import { formatPath } from "@/lib/formats/json-path";
import { getFileEditorHref } from "../file-links";
import { getSettingsHref } from "../links";
import * as goals from "./exercise-checks";

const EDITOR_SELECTOR = "section:has([data-meter])";

/** The exercise steps. They run on the practice copy, which uses the latest OpenClaw release. */
export const TOUR_EXERCISES: readonly TourStep[] = [
  {
    id: "name",
    layer: 2,
    title: { en: "Name the assistant", zh: "给助手起个名字" },
    page: getFileEditorHref("IDENTITY.md", "main"),
    target: EDITOR_SELECTOR,
    exercise: {
      task: { en: "Replace the name Crema with one of your own.", zh: "把名字 Crema 换成你喜欢的。" },
      isDone: goals.isAssistantRenamed,
    },
    lesson: {
      description: { en: "IDENTITY.md holds the name, emoji and avatar.", zh: "IDENTITY.md 记录名字、emoji 和头像。" },
      loadTiming: { en: "In every conversation, as part of the prompt.", zh: "每次对话都会注入提示词。" },
      pitfall: {
        en: "Also setting identity.name in the config. The name that is shown then comes from there.",
        zh: "同时在配置里设了 identity.name。那样显示的就是配置里的名字。",
      },
    },
  },
  {
    id: "cut",
    layer: 3,
    title: { en: "Watch a file get cut", zh: "看文件如何被截断" },
    page: getFileEditorHref("MEMORY.md", "main", { view: "source" }),
    target: EDITOR_SELECTOR,
    exercise: {
      task: {
        en: "Make MEMORY.md too long, and watch the meter. “Show where” leads to the part that is lost.",
        zh: "把 MEMORY.md 写到超长，留意用量条的变化。点“查看位置”可以看到丢掉的那一段。",
      },
      isDone: goals.isMemoryTruncated,
      shortcut: {
        label: { en: "Paste a long chat log", zh: "粘贴一大段聊天记录" },
        buildChanges: goals.buildChatLogChanges,
      },
    },
    lesson: {
      description: {
        en: "When a file is over its limit, the model gets only its start and end.",
        zh: "文件超出上限后，模型只拿到开头和结尾。",
      },
      loadTiming: {
        en: "Each time the prompt is built. The file on disk stays whole.",
        zh: "每次组装提示词时截断，磁盘上的文件不受影响。",
      },
      pitfall: {
        en: "Keeping transcripts in MEMORY.md. They push out the facts.",
        zh: "用 MEMORY.md 存聊天记录。真正有用的事实会被挤掉。",
      },
    },
  },
  {
    id: "key",
    layer: 1,
    title: { en: "Move a key to .env", zh: "把密钥移到 .env" },
    page: getSettingsHref(goals.PLAINTEXT_KEY_PATH.slice(0, -1)),
    target: createAttributeSelector("data-path", formatPath(goals.PLAINTEXT_KEY_PATH)),
    exercise: {
      task: {
        en: "This key was pasted into the config. Move it with the button beside the warning.",
        zh: "这个密钥直接写在了配置里。用警告旁边的按钮把它移走。",
      },
      isDone: goals.isApiKeyInEnv,
    },
    lesson: {
      description: {
        en: "One save changes two files: .env gets the key, and the config gets ${NAME}.",
        zh: "一次保存改两个文件：密钥写进 .env，配置里换成 ${NAME}。",
      },
      loadTiming: {
        en: "OpenClaw fills in the value as it reads the config.",
        zh: "OpenClaw 读取配置时代入变量的值。",
      },
      pitfall: {
        en: "Leaving out the ${…}. A bare name of your own is sent as if it were the key.",
        zh: "漏写 ${…}。自定义的变量名会被当成密钥原样发出去。",
      },
    },
  },
  {
    id: "fallback",
    layer: 1,
    title: { en: "Repair a broken fallback", zh: "修好失效的 fallback" },
    page: "/models",
    target: createAttributeSelector("data-path", formatPath(goals.FALLBACKS_PATH.slice(0, -1))),
    exercise: {
      task: {
        en: "No provider is called backroom. Remove that fallback, or put a model that exists in its place.",
        zh: "并没有叫 backroom 的供应商。删掉这个 fallback，或者换成一个确实存在的模型。",
      },
      isDone: goals.hasValidFallbacks,
    },
    lesson: {
      description: { en: "Fallbacks are spare models, tried in order.", zh: "fallback 是备用模型，按顺序依次尝试。" },
      loadTiming: { en: "Only when the model before them fails.", zh: "只在前一个模型失败时才用到。" },
      pitfall: {
        en: "Naming a provider that is not defined. You find out on the day that you need it.",
        zh: "写了没有定义的供应商。等到真要用的那天才会发现。",
      },
    },
  },
  {
    id: "route",
    layer: 6,
    title: { en: "Route a channel to a second agent", zh: "把渠道交给另一个 agent" },
    page: "/agents/routing",
    target: "#binding-3",
    exercise: {
      task: {
        en: "Feishu is answered by kefu. Edit binding 3, so that scout answers there.",
        zh: "飞书（feishu）现在由 kefu 回复。编辑第 3 条绑定，改由 scout 回复。",
      },
      isDone: goals.isFeishuRoutedToScout,
    },
    lesson: {
      description: {
        en: "A binding picks the agent, and with it the workspace, tools and model.",
        zh: "绑定选定了 agent，也就选定了工作区、工具和模型。",
      },
      loadTiming: { en: "On each incoming message.", zh: "每条消息到达时匹配。" },
      pitfall: {
        en: "Adding a second binding for the same channel. Between equals, the earlier one wins.",
        zh: "给同一个渠道再加一条绑定。条件相同时，只有排在前面的生效。",
      },
    },
  },
];
