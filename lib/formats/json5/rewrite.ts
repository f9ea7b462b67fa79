import { addToGroup } from "@/lib/util/group-by";
import { getChildEntries, getValueAtPath, isObject } from "../json-path";
import { isSameValue } from "../json-value";
import { isFirstOnLine, parseContainerLayout, printContainerLayout, type ContainerLayout } from "./layout";
import { findMemberIndex, getMembers, type Member, type ValueNode } from "./outline";
import { insertRows, removeRows, reorderRows, type FormattingContext, type RowFactory } from "./rows";
import { getLineIndent, printLabel, printValue, type FormatStyle } from "./style";

/** Returns the source of `node` changed from the value `before` to `after`. Unchanged parts keep their bytes. */
export function rewriteValue(
  text: string,
  node: ValueNode,
  before: unknown,
  after: unknown,
  formatting: FormattingContext,
): string {
  const source = text.slice(node.start, node.end);
  if (isSameValue(before, after)) return source;
  const isSameShape = Array.isArray(before) ? Array.isArray(after) : isObject(after);
  if (!node.children || !isSameShape) {
    const quote = /^["']/.exec(source)?.[0] ?? formatting.style.quote;
    return printValue(after, { ...formatting.style, quote }, formatting.isMultiline ? formatting.indent : undefined);
  }

  const members = getMembers(text, node);
  const newChildren = getChildEntries(after);
  const origins = Array.isArray(after)
    ? matchItems(before as unknown[], after)
    : newChildren.map(([key]) => findMemberIndex(members, key));
  let layout = parseContainerLayout(text, node);
  for (const [index, origin] of origins.entries()) {
    const [member, item] = [members[origin], newChildren[index]![1]];
    if (!member || isSameValue(getValueAtPath(before, [member.name]), item)) continue;
    const childFormatting = getFormattingContext(text, member, isFirstOnLine(layout, origin), formatting.style);
    layout.rows[origin]!.value = rewriteValue(
      text,
      member.value,
      getValueAtPath(before, [member.name]),
      item,
      childFormatting,
    );
  }

  const style = getLocalStyle(layout, formatting.style);
  const retainedOrigins = origins.filter((origin) => origin >= 0);
  const addedChildren = [...newChildren.entries()].filter(([index]) => origins[index]! < 0);
  const createRow =
    ([key, item]: (typeof newChildren)[number]): RowFactory =>
    (indent, ownsLine) => ({
      label: printLabel(key, style),
      value: printValue(item, style, ownsLine ? indent : undefined),
    });
  if (Array.isArray(after)) {
    const ranks = new Map(retainedOrigins.toSorted((a, b) => a - b).map((origin, rank) => [origin, rank]));
    layout = removeRows(layout, (index) => !ranks.has(index));
    layout = reorderRows(
      layout,
      retainedOrigins.map((origin) => ranks.get(origin)!),
    );
  } else {
    layout = removeRows(layout, (index) => !Object.hasOwn(after as object, members[index]!.name));
  }
  const getInsertIndex = (index: number, order: number) => (Array.isArray(after) ? index : layout.rows.length + order);
  const additions = new Map(
    addedChildren.map(([index, child], order) => [getInsertIndex(index, order), createRow(child)]),
  );
  const isMultiline =
    formatting.isMultiline && !(Array.isArray(after) && after.every((item) => typeof item !== "object"));
  return printContainerLayout(insertRows(layout, additions, { ...formatting, isMultiline }), style.lineEnd);
}

export function getFormattingContext(
  text: string,
  { value }: Member,
  isMultiline: boolean,
  style: FormatStyle,
): FormattingContext {
  return { style, indent: getLineIndent(text, value.start), isMultiline };
}

/** Takes the quoting of keys and strings from the container's last rows, falling back to the file's `style`. */
export function getLocalStyle({ rows }: ContainerLayout, style: FormatStyle): FormatStyle {
  const label = rows.findLast((row) => /^["']?[A-Za-z_$][\w$]*["']?\s*:/.test(row.label))?.label;
  return {
    ...style,
    keyQuote: label === undefined ? style.keyQuote : /^["']?/.exec(label)![0],
    quote: rows.findLast((row) => /^["']/.test(row.value))?.value[0] ?? style.quote,
  };
}

/** Returns, for each item of `after`, the index of the matching item of `before`, or -1. */
function matchItems(before: unknown[], after: unknown[]): number[] {
  const origins = after.map(() => -1);
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  let end = 1;
  for (; start < shorter && isSameValue(before[start], after[start]); start++) origins[start] = start;
  for (; start + end <= shorter && isSameValue(before.at(-end), after.at(-end)); end++) {
    origins[after.length - end] = before.length - end;
  }
  const used = new Set(origins);
  const matchBy = (identify: (item: unknown) => string | undefined) => {
    const unmatchedIndices = new Map<string | undefined, number[]>();
    for (let index = before.length - 1; index >= 0; index--) {
      const identity = used.has(index) ? undefined : identify(before[index]);
      if (identity !== undefined) addToGroup(unmatchedIndices, identity, index);
    }
    for (const [index, item] of after.entries()) {
      if (origins[index]! < 0) used.add((origins[index] = unmatchedIndices.get(identify(item))?.pop() ?? -1));
    }
  };
  matchBy((item) => JSON.stringify(item));
  matchBy((item) => JSON.stringify(getValueAtPath(item, ["id"])));
  for (const index of after.keys()) {
    const candidate = index === 0 ? 0 : origins[index - 1]! + 1;
    const isFree = candidate < before.length && !used.has(candidate) && origins[index - 1] !== -1;
    if (origins[index]! < 0 && isFree) used.add((origins[index] = candidate));
  }
  return origins;
}
