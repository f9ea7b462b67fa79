import type { LocalizedText } from "@/lib/i18n/localized-text";

export const TOUR_STEP_MESSAGES = {
  description: { en: "What it is", zh: "是什么" },
  loadTiming: { en: "When it loads", zh: "何时加载" },
  pitfall: { en: "The mistake to avoid", zh: "别踩的坑" },
  team: { en: "From your team", zh: "团队补充" },
  task: { en: "Your turn", zh: "动手试试" },
  todo: { en: "This is the practice copy, so nothing can go wrong.", zh: "这里是练习副本，放心改。" },
  drafted: { en: "That is it. Now review the change and save.", zh: "改对了。现在查看改动并保存。" },
  done: { en: "Done", zh: "已完成" },
  readOnly: {
    en: "This dashboard is read-only, so you can look but not try. To practise, run openclaw-panorama --demo.",
    zh: "当前为只读模式，只能看，不能动手。想练习的话，请运行 openclaw-panorama --demo。",
  },
  elsewhere: {
    en: "These are your own files. This step runs only on the practice copy.",
    zh: "现在显示的是你自己的文件。这一步只能在练习副本上做。",
  },
  toPractice: { en: "Open the practice copy", zh: "打开练习副本" },
};

export const TOUR_START_MESSAGES = {
  lead: {
    en: "The six layers in about ten minutes: first a look at each, then five small things to try.",
    zh: "大约十分钟走完六个层级：先逐层看一遍，再动手做五个小练习。",
  },
  start: { en: "Start", zh: "开始" },
  resume: (position: number): LocalizedText => ({ en: `Resume at step ${position}`, zh: `从第 ${position} 步继续` }),
  source: { en: "Show the layers on", zh: "用哪套环境讲解" },
  ownInstallation: { en: "My installation", zh: "我的 OpenClaw" },
  demo: { en: "The demo", zh: "示例" },
  presenterHint: { en: "Large type, for a projector", zh: "大字号，适合投屏" },
  keyboardHint: { en: "← and → move between steps, and Esc closes.", zh: "按 ← → 切换步骤，按 Esc 关闭。" },
  steps: { en: "Steps", zh: "步骤" },
  stepsHint: {
    en: "Hands-on steps always run on a temporary practice copy, never on your files.",
    zh: "动手练习一律在临时的练习副本上进行，不会碰你的文件。",
  },
  handsOn: { en: "Hands-on", zh: "动手" },
  allDone: { en: "You have done every exercise.", zh: "练习全部完成了。" },
  restart: { en: "Reset the practice copy", zh: "重置练习副本" },
  moreErrors: (count: number): LocalizedText => ({ en: `and ${count} more`, zh: `另有 ${count} 处` }),
  teamHint: {
    en: "To add your team's steps and notes, put a walkthrough.md in the state folder, or start with --walkthrough FILE. Each “## Title” is a step, and “## Note: memory” adds to the step of that name.",
    zh: "想加入团队自己的步骤和备注，可以在状态目录放一份 walkthrough.md，或启动时加上 --walkthrough <文件>。每个“## 标题”是一步，“## 备注：memory”则补充到同名的步骤里。",
  },
};
