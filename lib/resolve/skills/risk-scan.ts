import { iterateLines } from "@/lib/formats/lines";
import type { Span } from "@/lib/formats/position";
import { formatCodePoint } from "@/lib/i18n/format";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import { memoizeByInstallation, type FileSystemSnapshot } from "@/lib/installation";
import { RISK_RULES, type RiskKind } from "./risks";

/**
 * A line that the user should review before trusting a skill. The absence of matches does not prove that a skill is
 * safe.
 */
export interface RiskMatch extends Span {
  kind: RiskKind;
  line: number;
  /** The matching text, truncated, with invisible characters shown as code points. */
  excerpt: string;
  message: LocalizedText;
}

const MAX_FILES = 200;
const MAX_MATCHES = 100;
const EXCERPT_LENGTH = 240;
/** Long lines are scanned in overlapping chunks of this length, which bounds the cost of every pattern. */
const CHUNK_LENGTH = 1000;
const INVISIBLE_CHARACTERS = /[\p{Cf}\u{E0000}-\u{E01EF}\u3164]/gu;

export function scanTextForRisks(text: string): RiskMatch[] {
  const matches: RiskMatch[] = [];
  for (const { line, start, end } of splitLogicalLines(text)) {
    for (const [kind, chunk] of findRisks(text.slice(start, end))) {
      const excerpt = chunk.trim().slice(0, EXCERPT_LENGTH).replace(INVISIBLE_CHARACTERS, escapeInvisible);
      matches.push({ kind, line, start, end, excerpt, message: RISK_RULES[kind].message });
    }
    if (matches.length >= MAX_MATCHES) break;
  }
  return matches;
}

/**
 * Yields the lines of `text`, joined where a trailing backslash or pipe continues a command. A Markdown table row is
 * not a continuation.
 */
function* splitLogicalLines(text: string): Generator<Span & { line: number }> {
  let pending: { line: number; start: number } | undefined;
  let lineNumber = 0;
  for (const line of iterateLines(text)) {
    lineNumber++;
    if (!line.text && !pending) continue;
    pending ??= { line: lineNumber, start: line.start };
    const rawText = line.text.trim();
    const continues = rawText.endsWith("\\") || (rawText.endsWith("|") && !rawText.startsWith("|"));
    if (continues && line.end < text.length) continue;
    yield { ...pending, end: line.end };
    pending = undefined;
  }
}

const escapeInvisible = (character: string) => `‹${formatCodePoint(character)}›`;

function findRisks(line: string): Map<RiskKind, string> {
  const chunksByKind = new Map<RiskKind, string>();
  for (let offset = 0; offset < line.length; offset += CHUNK_LENGTH / 2) {
    const rawText = line.slice(offset, offset + CHUNK_LENGTH);
    // Normalize first, so that full-width letters and invisible characters cannot hide a command.
    const normalized = rawText
      .normalize("NFKC")
      .replace(INVISIBLE_CHARACTERS, "")
      .replace(/\\?\r?\n/g, " ");
    for (const kind of Object.keys(RISK_RULES) as RiskKind[]) {
      if (!chunksByKind.has(kind) && RISK_RULES[kind].test(normalized, rawText)) chunksByKind.set(kind, rawText);
    }
    if (offset + CHUNK_LENGTH >= line.length) break;
  }
  return chunksByKind;
}

/** Lists the files in `dir` breadth-first. Symlinks that point outside `dir` are skipped. */
export function listSkillFiles(disk: FileSystemSnapshot, dir: string): { files: string[]; complete: boolean } {
  const files: string[] = [];
  const realPrefix = `${disk.stat(dir)?.realPath}/`;
  const directories = [dir];
  let complete = true;
  for (const directory of directories) {
    for (const { name, kind } of disk.list(directory)) {
      const path = `${directory}/${name}`;
      if (name === ".git") continue;
      const isWithinLimit = files.length + directories.length <= MAX_FILES;
      if (name === "node_modules" || !isWithinLimit || !disk.stat(path)?.realPath.startsWith(realPrefix))
        complete = false;
      else (kind === "directory" ? directories : files).push(path);
    }
  }
  return { files, complete };
}

export interface SkillScanResult {
  matches: (RiskMatch & { file: string })[];
  /** The files that could not be read as text and were not scanned. */
  unreadableFiles: string[];
  /** Whether every file in the skill's directory was listed. */
  complete: boolean;
}

/** Scans the files of the skill in `dir` without executing any of them. */
export const scanSkill = memoizeByInstallation(({ disk }, dir: string): SkillScanResult => {
  const { files, complete } = listSkillFiles(disk, dir);
  return {
    matches: files.flatMap((file) =>
      scanTextForRisks(disk.read(file)?.text ?? "").map((match) => ({ ...match, file })),
    ),
    unreadableFiles: files.filter((file) => disk.read(file)?.text === undefined),
    complete,
  };
});
