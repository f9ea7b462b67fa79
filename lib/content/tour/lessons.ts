import { formatNumber } from "@/lib/i18n/format";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import { DEFAULT_FILE_LIMIT } from "@/lib/openclaw/context";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { describeWorkspaceReload } from "../layers";
import type { TourStep } from "./step";

function describeEditTiming(version: string): LocalizedText {
  const { en, zh } = describeWorkspaceReload(version);
  return { en: `An edit ${en.toLowerCase()}.`, zh: `改动在${zh}。` };
}

/** Returns the lesson steps for `version`, in the top-to-bottom order of the panorama. */
export function createLessonSteps(version: string): TourStep[] {
  const { promptOrder, sessions, totalLimit, fileCaps, notesOnReset } = getReleaseFacts(version).context;
  const loadOrderNames = promptOrder.filter((name) => name !== "BOOTSTRAP.md").map((name) => name.replace(".md", ""));
  const [formattedFileLimit, formattedTotalLimit] = [DEFAULT_FILE_LIMIT, totalLimit].map(formatNumber);
  const formattedUserLimit = fileCaps["USER.md"] && formatNumber(fileCaps["USER.md"]);
  const editTiming = describeEditTiming(version);
  const hasHeartbeatFile = promptOrder.includes("HEARTBEAT.md");
  const toolNotesFile = promptOrder.includes("TOOLS.md") ? "TOOLS.md" : "AGENTS.md";

  const steps: Omit<TourStep, "page">[] = [
    {
      id: "directory",
      title: { en: "It is all files", zh: "一切都是文件" },
      target: "#directory",
      lesson: {
        description: {
          en: "One folder holds your assistant: a config, and a workspace of Markdown files for each agent. The colours sort them into six layers.",
          zh: "整个助手就在一个目录里：一份配置，加上每个 agent 各自的工作区。六种颜色对应六个层级。",
        },
        loadTiming: {
          en: "The gateway, OpenClaw's background process, reads the config. The model gets the workspace files.",
          zh: "配置由网关（OpenClaw 的后台进程）读取，工作区里的文件则交给模型。",
        },
        pitfall: {
          en: "Putting the whole folder in git. It also holds keys and conversations.",
          zh: "把整个目录提交到 git。密钥和聊天记录也在里面。",
        },
      },
    },
    {
      id: "config",
      layer: 1,
      title: { en: "One config for the machinery", zh: "全局配置：系统的中枢" },
      target: '[data-card="openclaw.json"]',
      lesson: {
        description: {
          en: "openclaw.json says which models answer, on which channels, and with which tools.",
          zh: "openclaw.json 决定用哪些模型、接哪些渠道、开放哪些工具。",
        },
        loadTiming: {
          en: "At start, and again when it changes. Most edits apply live; some, such as the port, restart the gateway.",
          zh: "网关启动时读取，文件改动后重新读取。多数改动即时生效，端口等少数设置会让网关重启。",
        },
        pitfall: {
          en: "Guessing a key's name. One unknown key can make OpenClaw refuse the whole config.",
          zh: "凭印象写键名。一个不认识的键，就可能让 OpenClaw 拒绝整份配置。",
        },
      },
    },
    {
      id: "secrets",
      layer: 1,
      title: { en: "Keys live in .env", zh: "密钥放在 .env" },
      target: '[data-card=".env"]',
      lesson: {
        description: {
          en: "One NAME=value a line. The config refers to each as ${NAME}, and so holds no secret itself.",
          zh: "每行一条 NAME=value。配置里只写 ${NAME} 引用，自身不含密钥。",
        },
        loadTiming: {
          en: "When the gateway starts, so restart it after you replace a key.",
          zh: "网关启动时读取，所以更换密钥后要重启网关。",
        },
        pitfall: {
          en: "Setting the same variable in the gateway's own environment. That value wins over this file.",
          zh: "在网关的进程环境里又设了同名变量。它会覆盖这里的值。",
        },
      },
    },
    {
      id: "identity",
      layer: 2,
      title: { en: "What the model reads first", zh: "身份层：加载顺序与预算" },
      target: '[data-panel="load-order"]',
      lesson: {
        description: {
          en: `These files become part of the system prompt, in this order: ${loadOrderNames.join(", ")}.`,
          zh: `这些文件会注入 system prompt，顺序是 ${loadOrderNames.join("、")}。`,
        },
        loadTiming: {
          en: `In every conversation; a sub-agent gets fewer of them. ${editTiming.en}`,
          zh: `每次对话都会加载，子 agent 只拿到其中一部分。${editTiming.zh}`,
        },
        pitfall: {
          en: `Writing too much. By default a file is cut at ${formattedFileLimit} characters${formattedUserLimit ? ` (USER.md at ${formattedUserLimit})` : ""}, and all of them share ${formattedTotalLimit}.`,
          zh: `写得太长。默认单个文件超过 ${formattedFileLimit} 字符就被截断${formattedUserLimit ? `（USER.md 是 ${formattedUserLimit}）` : ""}，所有文件合计不超过 ${formattedTotalLimit}。`,
        },
      },
    },
    {
      id: "obedience",
      layer: 2,
      title: { en: "Loaded first does not mean obeyed most", zh: "加载顺序不等于依从性" },
      target: '[data-panel="ratings"]',
      lesson: {
        description: {
          en: "AGENTS.md holds working rules, and SOUL.md the persona. The stars are one practitioner's view of how closely each file is followed.",
          zh: "AGENTS.md 写操作规程，SOUL.md 写人格。星级是一位实践者对各文件依从性的观察。",
        },
        loadTiming: {
          en: "After OpenClaw's own long instructions, so even the first file sits deep in the prompt.",
          zh: "它们排在 OpenClaw 自带的大段指令之后，即使最先加载，也已在提示词的深处。",
        },
        pitfall: {
          en: "Counting on AGENTS.md to outrank the rest. Put what must always hold in SOUL.md, and keep it short.",
          zh: "指望 AGENTS.md 压过其他文件。必须遵守的底线写进 SOUL.md，并且写短。",
        },
      },
    },
    {
      id: "memory",
      layer: 3,
      title: { en: "What it remembers", zh: "记忆层：记住了什么" },
      target: "#layer-3",
      lesson: {
        description: {
          en: "The agent keeps lasting facts in MEMORY.md, and each day's events in a note of its own.",
          zh: "agent 把长期有效的事实记在 MEMORY.md，把当天的经过记在每日记录里。",
        },
        loadTiming: {
          en: `MEMORY.md loads in ${sessions.group.includes("MEMORY.md") ? "direct chats and groups" : "direct chats, but not in groups"}. The model must fetch daily notes itself${notesOnReset ? ", except for an excerpt after a reset" : ""}.`,
          zh: `MEMORY.md ${sessions.group.includes("MEMORY.md") ? "在私聊和群聊中都会加载" : "在私聊中加载，群聊不加载"}。每日记录要靠模型自己去读${notesOnReset ? "，只有会话重置后才可能附带摘录" : ""}。`,
        },
        pitfall: {
          en: "Assuming that MEMORY.md is private. Other people's direct chats with this agent get it too.",
          zh: "以为 MEMORY.md 只有自己看得到。别人私聊这个 agent 时同样会加载。",
        },
      },
    },
    {
      id: "triggers",
      layer: 4,
      title: { en: "What runs by itself", zh: "行为触发层：自动执行的动作" },
      target: "#layer-4",
      lesson: {
        description: {
          en: `The heartbeat goes through a checklist ${hasHeartbeatFile ? "in HEARTBEAT.md" : "that the gateway keeps"}. Jobs, kept in ${getReleaseFacts(version).cronJobs.store === "database" ? "the gateway's database" : "cron/jobs.json"}, run at exact times.`,
          zh: `心跳定期过一遍${hasHeartbeatFile ? " HEARTBEAT.md 里" : "网关保存"}的清单；定时任务准点执行，存放在${getReleaseFacts(version).cronJobs.store === "database" ? "网关的数据库" : " cron/jobs.json "}里。`,
        },
        loadTiming: {
          en: "Only while the gateway runs. BOOT.md runs at each start, if the boot-md hook is on.",
          zh: "只在网关运行期间触发。开启 boot-md 钩子后，每次启动还会执行 BOOT.md。",
        },
        pitfall: {
          en: "A long checklist on a short interval. Each beat that runs is a paid model call.",
          zh: "清单很长，间隔又很短。每跑一次心跳，就是一次付费的模型调用。",
        },
      },
    },
    {
      id: "skills",
      layer: 5,
      title: { en: "Manuals on a shelf", zh: "技能层：按需翻阅的手册" },
      target: "#layer-5",
      lesson: {
        description: {
          en: "A skill is a folder with a SKILL.md. Of two with one name, the workspace's beats the global one, which beats the bundled one.",
          zh: "一个技能就是一个带 SKILL.md 的文件夹。同名时，工作区优先于全局，全局优先于内置。",
        },
        loadTiming: {
          en: "The model sees only names and descriptions, and reads the rest when it decides to.",
          zh: "模型起初只看到名称和描述，觉得用得上才去读正文。",
        },
        pitfall: {
          en: `Copying the steps into ${toolNotesFile}. A model that feels informed does not open the skill.`,
          zh: `把操作步骤抄进 ${toolNotesFile}。模型觉得信息够了，就不会再去读技能。`,
        },
      },
    },
    {
      id: "agents",
      layer: 6,
      title: { en: "Who answers where", zh: "多 Agent：消息由谁回复" },
      target: "#layer-6",
      lesson: {
        description: {
          en: "Bindings lead from a channel or a chat to an agent. Each agent has its own workspace, and so its own persona and memory.",
          zh: "绑定把渠道或聊天交给某个 agent。每个 agent 有自己的工作区，也就有自己的人格和记忆。",
        },
        loadTiming: {
          en: "On each incoming message. The most specific binding wins.",
          zh: "每条消息到达时匹配一次，以最具体的绑定为准。",
        },
        pitfall: {
          en: "Giving an agent a systemPrompt. There is no such setting: write its SOUL.md.",
          zh: "给 agent 配置 systemPrompt。没有这个设置项，请写它的 SOUL.md。",
        },
      },
    },
    {
      id: "mistakes",
      title: { en: "Check your own", zh: "对照常见错误" },
      target: "#mistakes",
      lesson: {
        description: {
          en: "The mistakes that people make most, each looked for in these very files.",
          zh: "这些是最常见的错误，每一条都对照当前的文件检查过。",
        },
        loadTiming: {
          en: "Panorama checks again at every edit, before anything is saved.",
          zh: "每改一处，Panorama 就重新检查一遍，不用等到保存。",
        },
        pitfall: {
          en: "Thinking that all is well because the gateway starts. OpenClaw accepts most of these in silence.",
          zh: "以为网关能启动就没问题。这些错误，OpenClaw 大多照单全收。",
        },
      },
    },
  ];
  return steps.map((step) => ({ ...step, page: "/" }));
}
