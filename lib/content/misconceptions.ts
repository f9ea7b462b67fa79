import { formatNumber } from "@/lib/i18n/format";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { DAILY_NOTE_GUIDE_NAME, type FileGuideName } from "./file-help";

const formatCorrection = (claim: LocalizedText, actualBehavior: LocalizedText): LocalizedText => ({
  en: `Often said ${claim.en}; in this version ${actualBehavior.en}.`,
  zh: `常见说法是${claim.zh}；此版本中${actualBehavior.zh}。`,
});

export const LOAD_ORDER_CORRECTION: LocalizedText = {
  en: "The order is often given as AGENTS, SOUL, USER, IDENTITY, TOOLS, MEMORY, today, yesterday. No version loads them so.",
  zh: "常见说法是按 AGENTS、SOUL、USER、IDENTITY、TOOLS、MEMORY、今天、昨天的顺序加载，但没有哪个版本是这样。",
};

/**
 * Returns a correction for a common claim about the file `name` that is false in `version`, or `undefined` if there
 * is none.
 */
export function getFileCorrection(name: FileGuideName, version: string): LocalizedText | undefined {
  const { budgetOrder, sessions, fileCaps, notesOnReset } = getReleaseFacts(version).context;
  const userFileLimit = fileCaps["USER.md"];
  switch (name) {
    case "openclaw.json":
      return formatCorrection(
        { en: "to be mandatory, and to need a restart after each edit", zh: "此文件必不可少，改完必须重启" },
        { en: "OpenClaw runs without it, and most edits apply live", zh: "没有它也能运行，多数改动即时生效" },
      );
    case "cron/jobs.json":
      return getReleaseFacts(version).cronJobs.store === "database"
        ? formatCorrection(
            { en: "to hold the scheduled jobs", zh: "定时任务存放在此文件" },
            { en: "they are in the gateway's database", zh: "任务存放在网关的数据库里" },
          )
        : formatCorrection(
            { en: "to offer a session called “last”", zh: "会话目标可以选 last" },
            { en: "there is no such target", zh: "并没有这个目标" },
          );
    case "USER.md":
      return userFileLimit === undefined
        ? undefined
        : formatCorrection(
            { en: "to load in full", zh: "它会完整加载" },
            {
              en: `it is cut at ${formatNumber(userFileLimit)} characters`,
              zh: `超过 ${formatNumber(userFileLimit)} 字符就会被截断`,
            },
          );
    case "IDENTITY.md":
      return formatCorrection(
        { en: "to win as the most specific source", zh: "它最具体，所以优先级最高" },
        { en: "a name in the config overrides it", zh: "配置里的名字优先于它" },
      );
    case "TOOLS.md":
      return budgetOrder.includes(name)
        ? undefined
        : formatCorrection(
            { en: "to load in every session", zh: "每次会话都会加载" },
            {
              en: "it is ignored, and the Tools section of AGENTS.md takes its place",
              zh: "它已废弃，由 AGENTS.md 的 Tools 一节取代",
            },
          );
    case "MEMORY.md":
      return formatCorrection(
        { en: "to load only in your own direct chat", zh: "只在你自己的私聊中加载" },
        sessions.group.includes(name)
          ? { en: "groups and other people's direct chats get it too", zh: "群聊和其他人的私聊也会加载" }
          : { en: "other people's direct chats get it too", zh: "其他人的私聊也会加载" },
      );
    case DAILY_NOTE_GUIDE_NAME:
      return formatCorrection(
        { en: "to load for today and yesterday in every session", zh: "每次会话都加载今天和昨天的记录" },
        notesOnReset
          ? {
              en: "the model must fetch them, except for an excerpt after a reset",
              zh: "要靠模型自己去读，只有会话重置后才可能附带一段摘录",
            }
          : { en: "the model must fetch them itself", zh: "要靠模型自己去读" },
      );
    case "HEARTBEAT.md":
      return budgetOrder.includes(name)
        ? undefined
        : formatCorrection(
            { en: "to be read at every heartbeat", zh: "每次心跳都会读取" },
            { en: "it is ignored, and the gateway keeps the checklist", zh: "它已废弃，清单改由网关保存" },
          );
    case "BOOTSTRAP.md":
      return formatCorrection(
        { en: "to be switched off by agent.skipBootstrap", zh: "用 agent.skipBootstrap 跳过" },
        {
          en: "the key is agents.defaults.skipBootstrap, and it only stops starter files from being written",
          zh: "正确的键是 agents.defaults.skipBootstrap，而且它只是不再生成初始文件",
        },
      );
    default:
      return undefined;
  }
}
