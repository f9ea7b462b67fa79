import type { MergeTexts } from "./comments";

/** The format-specific operations that `mergeDocuments` requires to merge a file by value. */
export interface MergeFormat {
  /** The text of an empty document, which is used as the merge base when the file did not exist. */
  emptyText: string;
  /** Parses `text` into a value. Returns `undefined` if `text` has a syntax error. */
  parse(text: string): unknown;
  /** Returns the keys that `text` defines more than once, with one item per repetition. */
  findDuplicates(text: string): string[];
  /** Returns `texts.theirs` edited to contain `value`, with the comment changes of `texts.mine` applied. */
  write(texts: Omit<MergeTexts, "merged">, value: unknown): string;
}
