import { getValueAtPath } from "../json-path";
import { applyJsonEdit } from "../json5/edit";
import { findDuplicateKeys, getPathAtOffset } from "../json5/locate";
import { getMembersAlongPath } from "../json5/outline";
import { parseJson5 } from "../json5/parse";
import { tokenizeJson5, type Token } from "../json5/tokens";
import { applySplices, type Splice } from "../position";
import type { MergeTexts } from "./comments";
import type { MergeFormat } from "./format";
import { createPathMapper, mergeJson5Comments } from "./json5-comments";

const findNumbers = (text: string): Token[] =>
  [...tokenizeJson5(text)].filter((token) => token.kind === "word" && /^[-+.\d]/.test(token.text));

/**
 * Restores the source text of each number in `merged` that originates from `mine`, because parsing and serializing a
 * number rounds a 19-digit id.
 */
function restoreNumberLiterals({ base, mine, theirs, merged }: MergeTexts): string {
  const [baseLiterals, theirLiterals] = [base, theirs].map((text) => new Set(findNumbers(text).map((n) => n.text)));
  const [mineValue, mergedValue] = [parseJson5(mine).value, parseJson5(merged).value];
  const mapPath = createPathMapper(mineValue, mergedValue);
  const splices = new Map<number, Splice>();
  for (const { text, start } of findNumbers(mine)) {
    if (String(Number(text)) === text) continue;
    const minePath = getPathAtOffset(mine, start)!;
    const path = mapPath(minePath);
    const value = getValueAtPath(mergedValue, path);
    if (typeof value !== "number" || value !== getValueAtPath(mineValue, minePath) || value !== parseJson5(text).value)
      continue;
    const span = getMembersAlongPath(merged, path).at(-1)!.value;
    const isTheirs = baseLiterals!.has(text) && theirLiterals!.has(merged.slice(span.start, span.end));
    if (!isTheirs) splices.set(span.start, { ...span, text });
  }
  return applySplices(merged, [...splices.values()]);
}

export const JSON5_FORMAT: MergeFormat = {
  emptyText: "{}\n",
  parse: (text) => parseJson5(text).value,
  findDuplicates: (text) =>
    findDuplicateKeys(text).flatMap(({ path, spans }) => spans.slice(1).map(() => String(path.at(-1)))),
  write(texts, value) {
    const edited = applyJsonEdit(texts.theirs, { op: "set", path: [], value });
    return mergeJson5Comments({ ...texts, merged: restoreNumberLiterals({ ...texts, merged: edited }) });
  },
};
