import { defineLineRule } from "./line-rule";

const DATE_PATTERN = String.raw`(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|tomorrow|tonight|(?:this|next) (?:week|month)|\d{4}-\d\d-\d\d|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]* \d{1,2})`;
const CHINESE_DATE_PATTERN = String.raw`(?:今天|今晚|明天|后天|[本这下]个?(?:周|星期|月)|(?:周|星期)[一二三四五六日天]|月底|\d{1,2}月\d{1,2}[日号]|\d{4}-\d\d-\d\d)`;

const TASK_PATTERNS = [
  /^\[[ x]\] \S/i,
  /^(?:#+ *)?(?:to-?dos?|fixme|reminders?|deadline|(?:current|today's|this week's|temporary|open) tasks?) *(?::|$)/i,
  new RegExp(String.raw`\b(?:by|before|due|until) ${DATE_PATTERN}\b`, "i"),
  new RegExp(
    String.raw`\b(?:remind|remember to|don't forget to|need to|finish|submit|book)\b.{0,60}(?<!every |each )\b${DATE_PATTERN}\b`,
    "i",
  ),
  new RegExp(
    String.raw`^${DATE_PATTERN}\b.{0,30}\b(?:remind|remember to|need to|finish|submit|send|book|buy|call)\b`,
    "i",
  ),
  /^(?:#+ *)?(?:待办(?:事项)?|(?:临时|当前|今日|本周)任务|截止(?:日期|时间)?) *(?::|$)/,
  new RegExp(
    String.raw`(?<!每个?)${CHINESE_DATE_PATTERN}.{0,10}(?:之?前.{0,12}(?:完成|提交|发|交|订|买|写)|记得|别忘|提醒|要完成|务必|帮我)`,
  ),
  new RegExp(String.raw`(?:记得|别忘了|提醒我)(?:在)?${CHINESE_DATE_PATTERN}`),
];

export const taskInSoul = defineLineRule({
  id: "task-in-soul",
  title: { en: "A passing task in SOUL.md", zh: "SOUL.md 里有临时任务" },
  description: {
    en: "SOUL.md is read in every session as who the agent is, so a task there lingers long after it is done.",
    zh: "SOUL.md 每次会话都会作为人格被读取，写在里面的任务做完很久之后仍会起作用。",
  },
  name: "SOUL.md",
  patterns: TASK_PATTERNS,
  message: {
    en: "This reads like a passing task, and here it becomes part of the persona. Say it in a chat, or put it in a daily note.",
    zh: "这一行像是临时任务，放在这里会变成人格的一部分。请直接在对话里说，或者写进每日记录。",
  },
});
