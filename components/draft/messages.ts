import { formatCount } from "@/lib/i18n/format";
import type { LocalizedText } from "@/lib/i18n/localized-text";

export const DRAFT_BAR_MESSAGES = {
  label: { en: "Draft", zh: "草稿" },
  count: (count: number): LocalizedText =>
    count > 0
      ? { en: formatCount(count, "unsaved change"), zh: `${count} 项改动未保存` }
      : { en: "Editing…", zh: "编辑中…" },
  conflictCount: (count: number): LocalizedText => ({ en: formatCount(count, "conflict"), zh: `${count} 处冲突` }),
  discard: { en: "Discard", zh: "放弃" },
  review: { en: "Review changes", zh: "查看改动" },
  dismiss: { en: "Dismiss", zh: "知道了" },
};

export const REVIEW_MESSAGES = {
  title: DRAFT_BAR_MESSAGES.review,
  save: { en: "Save", zh: "保存" },
  saveAndRestart: { en: "Save and restart", zh: "保存并重启" },
  waitingForGateway: { en: "Saving, and waiting for the gateway to restart…", zh: "正在保存并等待网关重启…" },
  back: { en: "Keep editing", zh: "继续编辑" },
  loading: { en: "Working out the changes…", zh: "正在整理改动…" },
  noChanges: { en: "The draft changes nothing.", zh: "草稿没有任何改动。" },
  validationFailed: { en: "This would add an error, so it cannot be written:", zh: "这些改动会引入错误，无法写入：" },
  stale: {
    en: "Something changed since the review opened. Look again before you go on.",
    zh: "打开此窗口后情况有了变化，请再确认一遍。",
  },
  unlock: (files: string[]): LocalizedText => ({
    en: `${files.join(", ")} is locked. Write it anyway, and leave it locked.`,
    zh: `${files.join("、")} 已锁定。仍然写入，并保持锁定。`,
  }),
  saved: { en: "Saved.", zh: "已保存。" },
  savedRestart: { en: "Saved. It takes effect once the gateway restarts.", zh: "已保存，网关重启后生效。" },
  history: { en: "History", zh: "历史记录" },
};

export const OPENCLAW_VALIDATION_MESSAGES = {
  pending: { en: "OpenClaw is checking the config…", zh: "OpenClaw 正在校验配置…" },
  accepts: { en: "OpenClaw accepts this config.", zh: "这份配置已通过 OpenClaw 的校验。" },
  rejects: { en: "OpenClaw does not accept this config.", zh: "OpenClaw 不接受这份配置。" },
  silent: { en: "OpenClaw gave no answer, so only our own checks ran.", zh: "OpenClaw 没有响应，只做了内置检查。" },
  notAsked: { en: "Nothing is written until you confirm.", zh: "确认之前不会写入任何文件。" },
};
