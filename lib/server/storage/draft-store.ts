import { statSync } from "node:fs";
import { join } from "pathe";
import type { DraftEntry } from "@/lib/draft";
import { UserError } from "@/lib/i18n/user-error";
import { groupBy } from "@/lib/util/group-by";
import { isExpectedError } from "../errors";
import { computeSha256, readRecord, writeRecord } from "./data-directory";
import { DRAFT_SCHEMA } from "./draft-schema";

export interface Draft {
  entries: DraftEntry[];
  /** The number of the last batch received from each tab, so that a retried batch is applied once. */
  received: Record<string, number>;
}

const MAX_TRACKED_TABS = 20;

/**
 * Stores one draft per browser on the server, because a draft may contain secrets. All servers for an installation
 * share the draft's file, so the file is reloaded whenever another process has replaced it.
 */
export class DraftStore {
  private readonly cache = new Map<string, { draft: Draft; fileVersion: string | undefined }>();
  /**
   * The discarded entries by browser id. They are stored only in memory, so that discarding a typed secret removes it
   * from disk.
   */
  private readonly discarded = new Map<string, DraftEntry[]>();

  constructor(private readonly dataDirectory: string) {}

  get(browserId: string): Draft {
    const cached = this.cache.get(browserId);
    const fileVersion = this.getFileVersion(browserId);
    if (cached && cached.fileVersion === fileVersion) return cached.draft;
    const { entries = [], received = {} } = readRecord(this.getDraftFile(browserId), DRAFT_SCHEMA) ?? {};
    const draft = { entries: reuseEntries(cached?.draft.entries ?? [], entries), received };
    this.cache.set(browserId, { draft, fileVersion });
    return draft;
  }

  update(browserId: string, update: Partial<Draft>): void {
    const { entries, received } = { ...this.get(browserId), ...update };
    const draft = { entries, received: Object.fromEntries(Object.entries(received).slice(-MAX_TRACKED_TABS)) };
    try {
      writeRecord(this.getDraftFile(browserId), draft, { fsync: false });
    } catch (error) {
      // When the disk is full, the draft stays in memory, and the next save reports the error.
      if (!isExpectedError(error)) throw error;
    }
    this.cache.set(browserId, { draft, fileVersion: this.getFileVersion(browserId) });
  }

  discard(browserId: string): void {
    this.discarded.set(browserId, this.get(browserId).entries);
    this.update(browserId, { entries: [] });
  }

  /**
   * Restores the entries that the last `discard` removed for `browserId`, inserting them before any entries that were
   * added since.
   */
  restore(browserId: string): void {
    const entries = this.discarded.get(browserId);
    if (!entries) throw new UserError({ en: "There is no discarded draft to restore.", zh: "没有可以恢复的草稿。" });
    this.update(browserId, { entries: [...entries, ...this.get(browserId).entries] });
    this.discarded.delete(browserId);
  }

  /** Reloads each cached draft that another process has modified, and returns whether any draft was reloaded. */
  reloadChanged(): boolean {
    return [...this.cache].filter(([browserId, { draft }]) => this.get(browserId) !== draft).length > 0;
  }

  private getFileVersion(browserId: string): string | undefined {
    try {
      const { ino, mtimeNs, size } = statSync(this.getDraftFile(browserId), { bigint: true });
      return `${ino}:${mtimeNs}:${size}`;
    } catch (error) {
      if (!isExpectedError(error)) throw error;
      return undefined;
    }
  }

  private getDraftFile(browserId: string): string {
    return join(this.dataDirectory, "drafts", `${computeSha256(browserId).slice(0, 16)}.json`);
  }
}

/**
 * Returns `loaded` with each unchanged entry replaced by its object from `previous`, because a running action
 * identifies its entries by object identity.
 */
function reuseEntries(previous: DraftEntry[], loaded: DraftEntry[]): DraftEntry[] {
  const previousByJson = groupBy(previous, (entry) => JSON.stringify(entry));
  return loaded.map((entry) => previousByJson.get(JSON.stringify(entry))?.shift() ?? entry);
}
