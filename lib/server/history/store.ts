import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "pathe";
import * as z from "zod/mini";
import { UserError } from "@/lib/i18n/user-error";
import { NEW_DIRECTORY_MODE } from "@/lib/installation/overlay";
import type { HistoryAuthor } from "@/lib/view-models/timeline";
import {
  computeSha256,
  INVALID_RECORD_MARKER,
  readRecord,
  writePrivateFile,
  writeRecord,
} from "../storage/data-directory";
import { selectEntriesToEvict } from "./limits";

export type { HistoryAuthor };

/** `before` or `after` is `null` when the file does not exist. */
export interface FileVersions {
  file: string;
  before: string | null;
  after: string | null;
}

export interface HistoryEntry {
  id: string;
  time: number;
  author: HistoryAuthor;
  /** `before` and `after` contain the hashes of the stored texts, not the texts. */
  files: FileVersions[];
  /** The total size of this entry's texts, including those shared with other entries. */
  bytes: number;
}

// Entry ids and text hashes are used as file names, so their characters are restricted.
const HASH_SCHEMA = z.nullable(z.string().check(z.regex(/^[0-9a-f]{64}$/)));
const ENTRY_SCHEMA: z.ZodMiniType<HistoryEntry> = z.object({
  id: z.string().check(z.regex(/^[\w-]+$/)),
  time: z.number(),
  author: z.enum(["dashboard", "command", "undo", "outside"]),
  files: z.array(z.object({ file: z.string(), before: HASH_SCHEMA, after: HASH_SCHEMA })),
  bytes: z.number(),
});

const VERSION_NOT_FOUND = { en: "That version is no longer in the history.", zh: "历史记录里已经没有这个版本了。" };

const listFileNames = (directory: string) => (existsSync(directory) ? readdirSync(directory) : []);
const hashText = (text: string | null) => (text === null ? null : computeSha256(text));

/** Stores previous versions of an installation's files: one record per save, and each distinct text once, by hash. */
export class HistoryStore {
  private readonly recentDirectory: string;
  /** Evicted entries that contain the first version of a file are moved here and kept. */
  private readonly firstsDirectory: string;
  private readonly textsDirectory: string;

  constructor(dataDirectory: string) {
    this.recentDirectory = join(dataDirectory, "history", "entries");
    this.firstsDirectory = join(dataDirectory, "history", "firsts");
    this.textsDirectory = join(dataDirectory, "history", "texts");
  }

  record(author: HistoryAuthor, versions: readonly FileVersions[]): HistoryEntry {
    const recent = [...this.readEntries([this.recentDirectory])];
    this.evictEntries(selectEntriesToEvict(recent));
    // Entry ids sort by `time`, so `time` must increase even when the system clock goes backwards.
    const time = Math.max(Date.now(), (recent[0]?.time ?? 0) + 1);
    const texts = versions.flatMap(({ before, after }) => [before ?? "", after ?? ""]);
    const entry = {
      id: `${time}-${randomBytes(4).toString("hex")}`,
      time,
      author,
      files: versions.map(({ file, before, after }) => ({
        file,
        before: this.storeText(before),
        after: this.storeText(after),
      })),
      bytes: texts.reduce((total, text) => total + Buffer.byteLength(text), 0),
    };
    writeRecord(this.getEntryFile(entry.id), entry);
    return entry;
  }

  /** Deletes the entry `id`, such as that of a save that was rolled back. */
  deleteEntry(id: string): void {
    rmSync(this.getEntryFile(id), { force: true });
  }

  /** Deletes all history entries and stored texts, including the first version of each file. */
  deleteAll(): void {
    rmSync(dirname(this.textsDirectory), { recursive: true, force: true, maxRetries: 5 });
  }

  /** Returns whether any history entry or text is stored. A failed save can leave a text without an entry. */
  hasStoredData(): boolean {
    return [this.recentDirectory, this.firstsDirectory, this.textsDirectory].some(
      (directory) => listFileNames(directory).length > 0,
    );
  }

  /** Lazily yields entries newest first, starting at the id `from`. */
  listEntries(from?: string): Generator<HistoryEntry> {
    return this.readEntries([this.recentDirectory, this.firstsDirectory], from);
  }

  getEntry(id: string): HistoryEntry {
    const [entry] = this.listEntries(id);
    if (entry?.id !== id) throw new UserError(VERSION_NOT_FOUND);
    return entry;
  }

  /**
   * Returns `undefined` when the stored text is missing or does not match `hash`, so that corrupt text is never
   * restored.
   */
  findText(hash: string | null): string | null | undefined {
    if (hash === null) return null;
    const text =
      this.getTextSize(hash) === undefined ? undefined : readFileSync(join(this.textsDirectory, hash), "utf8");
    return text !== undefined && computeSha256(text) === hash ? text : undefined;
  }

  getText(hash: string | null): string | null {
    const text = this.findText(hash);
    if (text === undefined) throw new UserError(VERSION_NOT_FOUND);
    return text;
  }

  getTextSize(hash: string): number | undefined {
    return statSync(join(this.textsDirectory, hash), { throwIfNoEntry: false })?.size;
  }

  /** Omits each file whose latest history entry already has the same `after` text. */
  filterUnrecorded(versions: readonly FileVersions[]): FileVersions[] {
    const latest = new Map<string, string | null>();
    for (const entry of versions.length > 0 ? this.readEntries([this.recentDirectory]) : []) {
      for (const { file, after } of entry.files) if (!latest.has(file)) latest.set(file, after);
      if (versions.every(({ file }) => latest.has(file))) break;
    }
    return versions.filter(({ file, after }) => latest.get(file) !== hashText(after));
  }

  private *readEntries(directories: string[], from?: string): Generator<HistoryEntry> {
    const records = directories
      .flatMap((directory) => listFileNames(directory).map((name) => ({ directory, name })))
      .filter(({ name }) => name.endsWith(".json") && (from === undefined || name <= `${from}.json`))
      .sort((a, b) => (a.name < b.name ? 1 : -1));
    for (const { directory, name } of records) {
      const entry = readRecord(join(directory, name), ENTRY_SCHEMA);
      if (entry) yield entry;
    }
  }

  private evictEntries(entriesToEvict: HistoryEntry[]): void {
    if (entriesToEvict.length === 0) return;
    const evictedIds = new Set(entriesToEvict.map(({ id }) => id));
    const unreferencedHashes = new Set<string | null>(listFileNames(this.textsDirectory));
    const seen = new Set<string>();
    mkdirSync(this.firstsDirectory, { recursive: true, mode: NEW_DIRECTORY_MODE });
    for (const { id, files } of [...this.listEntries()].reverse()) {
      const hasFirstVersion = files.some(({ file }) => !seen.has(file));
      if (evictedIds.has(id) && !hasFirstVersion) {
        this.deleteEntry(id);
        continue;
      }
      if (evictedIds.has(id)) renameSync(this.getEntryFile(id), join(this.firstsDirectory, `${id}.json`));
      for (const { file, before, after } of files) {
        seen.add(file);
        for (const hash of [before, after]) unreferencedHashes.delete(hash);
      }
    }
    for (const hash of this.listHashesInInvalidEntries()) unreferencedHashes.delete(hash);
    for (const hash of unreferencedHashes) rmSync(join(this.textsDirectory, hash!), { force: true });
  }

  /** The texts of an entry that failed validation are kept, so that the entry can be repaired by hand. */
  private listHashesInInvalidEntries(): string[] {
    return [this.recentDirectory, this.firstsDirectory].flatMap((directory) =>
      listFileNames(directory)
        .filter((name) => name.includes(INVALID_RECORD_MARKER))
        .flatMap((name) => readFileSync(join(directory, name), "utf8").match(/[0-9a-f]{64}/g) ?? []),
    );
  }

  private storeText(text: string | null): string | null {
    if (text === null) return null;
    const hash = computeSha256(text);
    if (this.getTextSize(hash) !== Buffer.byteLength(text)) writePrivateFile(join(this.textsDirectory, hash), text);
    return hash;
  }

  private getEntryFile(id: string): string {
    return join(this.recentDirectory, `${id}.json`);
  }
}
