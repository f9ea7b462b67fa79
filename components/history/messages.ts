import type { LocalizedText } from "@/lib/i18n/localized-text";
import type { HistoryAuthor, TimelineFile } from "@/lib/view-models/timeline";

export const HISTORY_MESSAGES = {
  title: { en: "History", zh: "历史记录" },
  lead: {
    en: "Every save, and every change that something else made while Panorama was running. The oldest entries make room for new ones, but each file's first version stays.",
    zh: "这里记录每一次保存，以及 Panorama 运行期间其他程序做的改动。最旧的记录会逐步清理，但每个文件的最初版本始终保留。",
  },
  empty: {
    en: "Nothing has changed yet. Your first save will appear here.",
    zh: "还没有任何改动。第一次保存后就会出现在这里。",
  },
  fileFilter: (file: string): LocalizedText => ({ en: `Only ${file}`, zh: `只看 ${file}` }),
  allFiles: { en: "Show all files", zh: "显示所有文件" },
  fileHistory: { en: "History of this file", zh: "此文件的历史" },
  older: { en: "Older", zh: "更早的记录" },
  newest: { en: "Newest", zh: "最新的记录" },
  more: (count: number): LocalizedText => ({ en: `and ${count} more`, zh: `另有 ${count} 个文件` }),
  restoreBefore: { en: "Restore the version before", zh: "恢复到改动前" },
  restoreAfter: { en: "Restore this version", zh: "恢复到改动后" },
  restoreAll: (count: number): LocalizedText => ({
    en: `Restore all ${count} files as they were before`,
    zh: `把这 ${count} 个文件都恢复到改动前`,
  }),
  viaDraft: {
    en: "Restoring puts the whole file into your draft, so you review it before anything is written.",
    zh: "恢复会把整个文件放入草稿，确认并保存后才会写入。",
  },
  current: { en: "Current version", zh: "当前版本" },
  delete: { en: "Delete history", zh: "删除历史记录" },
  deleteTitle: { en: "Delete the whole history?", zh: "删除全部历史记录？" },
  deleteWarning: {
    en: "Every earlier version that Panorama stored for this installation is deleted, with the secrets in it, and cannot be restored. Your current files, your draft and OpenClaw's own backups stay.",
    zh: "Panorama 为这套 OpenClaw 保存的所有旧版本（包括其中的密钥）都会被删除，且无法恢复。当前文件、草稿和 OpenClaw 自己的备份不受影响。",
  },
  confirmDelete: { en: "Delete permanently", zh: "永久删除" },
  cancel: { en: "Cancel", zh: "取消" },
  deleted: { en: "The history was deleted.", zh: "历史记录已删除。" },
  undo: { en: "Undo", zh: "撤销" },
  undone: { en: "The save was undone.", zh: "已撤销这次保存。" },
};

export const AUTHOR_LABELS: Record<HistoryAuthor, LocalizedText> = {
  dashboard: { en: "Saved here", zh: "面板保存" },
  command: { en: "Command line", zh: "命令行" },
  undo: { en: "Undo", zh: "撤销" },
  outside: { en: "Outside change", zh: "外部改动" },
};

export const CHANGE_KIND_LABELS: Record<TimelineFile["changeKind"], LocalizedText | undefined> = {
  created: { en: "Created", zh: "新建" },
  deleted: { en: "Deleted", zh: "删除" },
  mode: { en: "Permissions only", zh: "仅修改权限" },
  lost: { en: "The stored copy is missing or damaged", zh: "保存的副本已丢失或损坏" },
  edited: undefined,
};
