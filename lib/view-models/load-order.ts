import { DAILY_NOTE_GUIDE_NAME, type FileGuideName } from "@/lib/content/file-help";
import { getValueAtPath } from "@/lib/formats/json-path";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import type { Installation } from "@/lib/installation";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { getEffectiveLimit } from "@/lib/openclaw/injection/inject";
import { getPromptContext, type SessionKind } from "@/lib/resolve/context";
import { getContextFileStatus, getExclusionStatus, type ContextFileStatus } from "@/lib/resolve/context/file-states";
import { getRecentNotes } from "@/lib/resolve/memory";
import { getEffectiveConfig } from "@/lib/resolve/variables";

export interface LoadOrderEntry {
  guide: FileGuideName;
  /** Path relative to the workspace. */
  name: string;
  /** Display label of a daily note (today's or yesterday's). Undefined for other files. */
  day?: LocalizedText;
  path: string;
  status: ContextFileStatus;
}

export interface InjectedLoadOrderEntry extends LoadOrderEntry {
  originalChars: number;
  /** Number of characters that the file consumes from the total limit. */
  usedChars: number;
  /** The per-file limit, or the budget remaining after the preceding files if that is smaller. */
  limit: number;
}

/** View model of the load order. Contains no file text, so it can be included in an export. */
export interface LoadOrder {
  loaded: InjectedLoadOrderEntry[];
  notLoaded: LoadOrderEntry[];
  usedChars: number;
  totalLimit: number;
}

export function getLoadOrder(
  installation: Installation,
  agentId: string | undefined,
  kind: SessionKind,
  now = new Date(),
): LoadOrder {
  const { files, excluded, consumedChars, limits } = getPromptContext(installation, agentId, kind);
  const { today, yesterday } = getRecentNotes(installation, agentId, now);
  const notes = [
    { ...today, day: { en: "Today’s note", zh: "今日记录" } },
    { ...yesterday, day: { en: "Yesterday’s note", zh: "昨日记录" } },
  ];
  const status = getDailyNoteStatus(installation);
  // BOOTSTRAP.md is deleted after the first run, so it is not listed when missing.
  const loaded = files.filter(({ name, state }) => name !== "BOOTSTRAP.md" || state !== "missing");
  const excludedFiles = excluded.filter(({ name, exists }) => name !== "BOOTSTRAP.md" || exists);
  return {
    loaded: loaded.map((file) => ({
      guide: file.name,
      name: file.budget.name,
      path: file.path,
      status: getContextFileStatus(file),
      originalChars: file.originalChars,
      usedChars: file.consumedChars,
      limit: getEffectiveLimit(file.budget),
    })),
    notLoaded: [
      ...excludedFiles.map((file) => ({
        guide: file.name,
        name: file.name,
        path: file.path,
        status: getExclusionStatus(file),
      })),
      ...notes.map(({ name, path, day }): LoadOrderEntry => ({
        guide: DAILY_NOTE_GUIDE_NAME,
        name: `memory/${name}`,
        day,
        path,
        status,
      })),
    ],
    usedChars: consumedChars,
    totalLimit: limits.total.value,
  };
}

function getDailyNoteStatus(installation: Installation): ContextFileStatus {
  const isStartupContextEnabled = getValueAtPath(getEffectiveConfig(installation), [
    "agents",
    "defaults",
    "startupContext",
    "enabled",
  ]);
  const detail =
    getReleaseFacts(installation.version).context.notesOnReset && isStartupContextEnabled !== false
      ? {
          en: "The model must search or read it. Only a turn that resets the session may carry an excerpt.",
          zh: "要靠模型自己搜索或读取；只有重置会话的那一轮可能附带摘录。",
        }
      : { en: "The model must search or read it.", zh: "要靠模型自己搜索或读取。" };
  return { tone: "idle", label: { en: "On demand", zh: "按需读取" }, detail };
}
