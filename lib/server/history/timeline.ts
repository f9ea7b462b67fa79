import { computeLineDiff } from "@/lib/formats/diff";
import type { Installation } from "@/lib/installation";
import { getStateRelativePath } from "@/lib/installation/paths";
import type { Masker } from "@/lib/secrets/masking";
import type {
  TimelineDiff,
  TimelineEntry,
  TimelineFile,
  TimelinePage,
  TimelineQuery,
} from "@/lib/view-models/timeline";
import type { FileVersions, HistoryStore } from "./store";

const PAGE_SIZE = 40;

function getChangeKind({ before, after }: FileVersions): TimelineFile["changeKind"] {
  if (before === null) return "created";
  if (after === null) return "deleted";
  return before === after ? "mode" : "edited";
}

function describeFile(installation: Installation, versions: FileVersions): TimelineFile {
  return { name: getStateRelativePath(installation, versions.file), changeKind: getChangeKind(versions) };
}

export function buildTimeline(
  history: HistoryStore,
  installation: Installation,
  masker: Masker,
  query: TimelineQuery,
): TimelinePage {
  const buildDiff = (versions: FileVersions): TimelineDiff => {
    const [before, after] = [history.findText(versions.before), history.findText(versions.after)];
    if (before === undefined || after === undefined)
      return {
        name: getStateRelativePath(installation, versions.file),
        changeKind: "lost",
        lines: [],
        matchesBefore: false,
        matchesAfter: false,
      };
    const maskVersion = (text: string | null) => masker.maskText(installation, versions.file, text ?? "");
    const currentText = installation.disk.read(versions.file)?.text ?? null;
    const lines = computeLineDiff(maskVersion(before), maskVersion(after));
    return {
      ...describeFile(installation, versions),
      lines,
      matchesBefore: currentText === before,
      matchesAfter: currentText === after,
    };
  };
  const entries: TimelineEntry[] = [];
  for (const { id, time, author, files } of history.listEntries(query.from)) {
    const described = files.map((versions) => describeFile(installation, versions));
    if (query.file && !described.some(({ name }) => name === query.file)) continue;
    if (entries.length === PAGE_SIZE) return { entries, nextCursor: id };
    const isOpen = query.entry === undefined ? entries.length === 0 : id === query.entry;
    entries.push({ id, time, author, files: described, diffs: isOpen ? files.map(buildDiff) : undefined });
  }
  return { entries };
}
