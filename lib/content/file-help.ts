import type { LocalizedText } from "@/lib/i18n/localized-text";

export type Layer = 1 | 2 | 3 | 4 | 5 | 6;
export type FileBadge = "required" | "core" | "optional" | "sensitive";

export const FILE_BADGE_LABELS: Readonly<Record<FileBadge, LocalizedText>> = {
  required: { en: "Required", zh: "必须" },
  core: { en: "Core", zh: "核心" },
  optional: { en: "Optional", zh: "可选" },
  sensitive: { en: "Sensitive", zh: "安全敏感" },
};

export const DAILY_NOTE_GUIDE_NAME = "memory/YYYY-MM-DD.md";

export type FileGuideName =
  | "openclaw.json"
  | ".env"
  | "cron/jobs.json"
  | `${"AGENTS" | "SOUL" | "USER" | "IDENTITY" | "TOOLS" | "MEMORY" | "HEARTBEAT" | "BOOT" | "BOOTSTRAP" | "SKILL"}.md`
  | typeof DAILY_NOTE_GUIDE_NAME;

export interface FileGuide {
  layer: Layer;
  role: LocalizedText;
  badges: readonly FileBadge[];
  advice: LocalizedText;
  expectedContent: LocalizedText;
  /** Content that is commonly misplaced in this file, each with the file in which it belongs. */
  misplacedContent: readonly { what: LocalizedText; file: FileGuideName }[];
}

const SECRETS = { what: { en: "Keys and passwords", zh: "密钥和密码" }, file: ".env" } as const;
const PREFERENCES = { what: { en: "Your own preferences", zh: "你的个人偏好" }, file: "USER.md" } as const;
const PERSONALITY = { what: { en: "Persona and values", zh: "人格与价值观" }, file: "SOUL.md" } as const;
const TRANSIENT_EVENTS = {
  what: { en: "Tasks and passing events", zh: "临时任务和当天琐事" },
  file: DAILY_NOTE_GUIDE_NAME,
} as const;
const PROCEDURES = { what: { en: "Step-by-step procedures", zh: "完整的操作步骤" }, file: "SKILL.md" } as const;
const RULES = { what: { en: "Working rules", zh: "操作规程" }, file: "AGENTS.md" } as const;
const FACTS = { what: { en: "Lasting facts and decisions", zh: "长期有效的事实和决定" }, file: "MEMORY.md" } as const;

export const FILE_GUIDES: Readonly<Record<FileGuideName, FileGuide>> = {
  "openclaw.json": {
    layer: 1,
    role: { en: "Central settings", zh: "中枢配置" },
    badges: ["required"],
    advice: {
      en: "Refer to keys as ${NAME}, so that the file is safe to share.",
      zh: "密钥写成 ${NAME} 引用，文件才能放心分享。",
    },
    expectedContent: {
      en: "Models, agents, channels, tools, hooks and the gateway.",
      zh: "模型、agent、渠道、工具、钩子和网关的设置。",
    },
    misplacedContent: [SECRETS, PERSONALITY],
  },
  ".env": {
    layer: 1,
    role: { en: "Keys and variables", zh: "密钥与环境变量" },
    badges: ["optional", "sensitive"],
    advice: {
      en: "A variable that the gateway's process already has wins over this file.",
      zh: "网关进程里已有的同名变量，会覆盖这里的值。",
    },
    expectedContent: {
      en: "API keys and tokens, one NAME=value a line.",
      zh: "API 密钥和各类令牌，每行一条 NAME=value。",
    },
    misplacedContent: [{ what: { en: "Settings that are not secret", zh: "不涉密的设置" }, file: "openclaw.json" }],
  },
  "cron/jobs.json": {
    layer: 1,
    role: { en: "Scheduled jobs", zh: "定时任务" },
    badges: ["optional"],
    advice: {
      en: "A running gateway overwrites hand edits, so change jobs through it.",
      zh: "运行中的网关会覆盖手工改动，请通过网关修改任务。",
    },
    expectedContent: {
      en: "Work that is due at an exact time, with its session and message.",
      zh: "需要准点执行的任务，及其目标会话和触发消息。",
    },
    misplacedContent: [{ what: { en: "Loose, recurring checks", zh: "不必准点的例行检查" }, file: "HEARTBEAT.md" }],
  },
  "AGENTS.md": {
    layer: 2,
    role: { en: "Operating rules", zh: "操作规程" },
    badges: ["core"],
    advice: {
      en: "Loaded first does not mean obeyed most: keep it short, and put what matters at the top.",
      zh: "最先加载不等于依从性最高：写短一些，要紧的放开头。",
    },
    expectedContent: {
      en: "Stable rules: how a session starts, what to remember, what needs permission, how to act in groups.",
      zh: "稳定的规则：会话如何开场、什么该记下、哪些事要先请示、群聊里怎么表现。",
    },
    misplacedContent: [PREFERENCES, PERSONALITY, TRANSIENT_EVENTS],
  },
  "SOUL.md": {
    layer: 2,
    role: { en: "Persona", zh: "人格内核" },
    badges: ["core", "sensitive"],
    advice: {
      en: "Aim for 50 to 150 lines, and lock it: whoever rewrites this file steers the agent.",
      zh: "以 50–150 行为宜，写好后锁定：谁能改它，谁就能左右 agent。",
    },
    expectedContent: {
      en: "What the agent believes, the lines it never crosses, and its manner.",
      zh: "agent 的核心信念、绝不逾越的边界和说话风格。",
    },
    misplacedContent: [
      TRANSIENT_EVENTS,
      RULES,
      { what: { en: "Name and avatar", zh: "名字和头像" }, file: "IDENTITY.md" },
    ],
  },
  "USER.md": {
    layer: 2,
    role: { en: "Who you are", zh: "用户画像" },
    badges: ["core"],
    advice: {
      en: "Group chats get this file too, so leave out what others must not hear.",
      zh: "群聊同样会加载它，不想让别人知道的事别写在这里。",
    },
    expectedContent: {
      en: "Your name, time zone, work, and how you like to be answered.",
      zh: "你的称呼、时区、工作背景和沟通偏好。",
    },
    misplacedContent: [FACTS, RULES, SECRETS],
  },
  "IDENTITY.md": {
    layer: 2,
    role: { en: "Name and look", zh: "外在身份" },
    badges: ["optional"],
    advice: {
      en: "OpenClaw reads only English labels with a plain colon, as in “Name:”.",
      zh: "OpenClaw 只认英文标签加半角冒号，例如“Name:”；值可以写中文。",
    },
    expectedContent: { en: "Name, creature, vibe, emoji and avatar.", zh: "名字、形象、气质、emoji 和头像。" },
    misplacedContent: [PERSONALITY],
  },
  "TOOLS.md": {
    layer: 2,
    role: { en: "Notes on this machine", zh: "工具环境" },
    badges: ["optional"],
    advice: {
      en: "Keep it nearly empty: a model that finds the steps here does not open the skill.",
      zh: "尽量留空：模型在这里找到了步骤，就不会再去读技能。",
    },
    expectedContent: {
      en: "A pointer to the skills, and a few local paths or commands to avoid. It grants no tool.",
      zh: "一句指向技能的提示，外加少量本机路径和禁用命令。它不能开关任何工具。",
    },
    misplacedContent: [PROCEDURES, SECRETS],
  },
  "MEMORY.md": {
    layer: 3,
    role: { en: "Long-term memory", zh: "长期记忆" },
    badges: ["optional", "sensitive"],
    advice: {
      en: "It is last in line for the budget, so keep distilled facts and no transcripts.",
      zh: "它最后才分到预算，只留提炼过的事实，别贴聊天记录。",
    },
    expectedContent: {
      en: "Short facts and decisions that will still hold months from now.",
      zh: "几个月后依然成立的事实和决定，一条一句。",
    },
    misplacedContent: [TRANSIENT_EVENTS, PREFERENCES, SECRETS],
  },
  [DAILY_NOTE_GUIDE_NAME]: {
    layer: 3,
    role: { en: "Daily notes", zh: "每日记录" },
    badges: ["optional"],
    advice: {
      en: "Append as you go, and promote what lasts to MEMORY.md.",
      zh: "随手追加；值得长期保留的，再收录到 MEMORY.md。",
    },
    expectedContent: {
      en: "What happened that day, what was learnt, and what is left to do.",
      zh: "当天的经过、心得和没做完的事。",
    },
    misplacedContent: [FACTS],
  },
  "HEARTBEAT.md": {
    layer: 4,
    role: { en: "Heartbeat checklist", zh: "心跳清单" },
    badges: ["optional"],
    advice: {
      en: "Every beat is a paid model call, so list only a few checks.",
      zh: "每次心跳都要付费调用模型，建议只列少数几项检查。",
    },
    expectedContent: {
      en: "Checks to repeat, and when one is worth a message.",
      zh: "需要反复检查的事项，以及什么情况才值得通知你。",
    },
    misplacedContent: [{ what: { en: "Work at an exact time", zh: "需要准点执行的任务" }, file: "cron/jobs.json" }],
  },
  "BOOT.md": {
    layer: 4,
    role: { en: "Start-up checklist", zh: "启动清单" },
    badges: ["optional"],
    advice: {
      en: "It runs at every gateway start, but only with the boot-md hook on.",
      zh: "每次网关启动都会执行，前提是开启了 boot-md 钩子。",
    },
    expectedContent: {
      en: "A few steps that are safe to repeat after any restart.",
      zh: "重启后重复执行也无妨的几个步骤。",
    },
    misplacedContent: [RULES],
  },
  "BOOTSTRAP.md": {
    layer: 4,
    role: { en: "First-run interview", zh: "首次运行引导" },
    badges: ["optional"],
    advice: {
      en: "It is for one conversation, and should be gone afterwards.",
      zh: "只用于第一次对话，完成后就该删除。",
    },
    expectedContent: {
      en: "The questions with which a new agent fills in IDENTITY.md, USER.md and SOUL.md.",
      zh: "新 agent 为填写 IDENTITY.md、USER.md 和 SOUL.md 要问的问题。",
    },
    misplacedContent: [RULES],
  },
  "SKILL.md": {
    layer: 5,
    role: { en: "A skill's instructions", zh: "技能定义" },
    badges: ["optional", "sensitive"],
    advice: {
      en: "The model sees only the description until it chooses to read on. Read a stranger's skill before you install it.",
      zh: "模型起初只看得到描述，读不读正文由它决定。别人写的技能，先审查再安装。",
    },
    expectedContent: {
      en: "When the skill applies, what it needs, and the whole procedure.",
      zh: "触发条件、依赖，以及完整的操作步骤。",
    },
    misplacedContent: [SECRETS],
  },
};
