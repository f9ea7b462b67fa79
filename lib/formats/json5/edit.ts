import { UserError } from "@/lib/i18n/user-error";
import type { JsonEdit } from "../change";
import { getValueAtPath, hasPathPrefix, isSamePath, type JsonPath } from "../json-path";
import { applyEditToValue, isSameValue } from "../json-value";
import { applySplices, createPositionMapper, type ParseError } from "../position";
import {
  getMemberRow,
  getMemberText,
  parseContainerLayout,
  printContainerLayout,
  type ContainerLayout,
  type MemberText,
} from "./layout";
import { findMemberIndex, getMembers, getMembersAlongPath, getMemberStart, parseKey, type Member } from "./outline";
import { parseJson5, parseStrictJson } from "./parse";
import { getFormattingContext, getLocalStyle, rewriteValue } from "./rewrite";
import { insertRows, removeRows, reorderRows, type FormattingContext, type RowFactory } from "./rows";
import { detectFormatStyle, getLineIndent, printKey, printLabel, printValue, reindentSource } from "./style";
import { tokenizeJson5, type ContainerSpan } from "./tokens";

/**
 * Applies `edit` to `text`, changing only the affected bytes. Throws a `UserError` if the result would not parse to the
 * expected value.
 */
export function applyJsonEdit(text: string, edit: JsonEdit): string {
  const before = parseOrThrow(text);
  const expected = applyEditToValue(before, edit);
  if (edit.op !== "move" && isSameValue(before, expected)) return text;
  const parentPath = edit.path.slice(0, -1);
  const inArray = Array.isArray(getValueAtPath(before, parentPath));
  if (edit.op === "move") return verifyEdit(moveMember(text, edit.path, edit.to, inArray), expected);
  if (edit.op === "unset" && edit.keepsComments) return verifyEdit(removeValueOnly(text, edit.path), expected);
  // Array items are edited by index, because equal items can have different comments.
  if (inArray && edit.op === "unset") return verifyEdit(removeMember(text, edit.path), expected);
  if (inArray && edit.op === "insert") {
    const value = getValueAtPath(expected, edit.path);
    return verifyEdit(insertMember(text, edit.path, createPrintedContent(value)), expected);
  }
  const isRemoval =
    getValueAtPath(expected, edit.path) === undefined || (edit.op === "set" && edit.value === undefined);
  return verifyEdit(replaceValue(text, isRemoval ? parentPath : edit.path, before, expected), expected);
}

/**
 * Moves `path` in `source` to `to` in `target`. The value keeps its source text and comments, unless `target` is strict
 * JSON.
 */
export function moveBetweenDocuments(
  source: string,
  path: JsonPath,
  target: string,
  to: JsonPath,
): { source: string; target: string } {
  const unset: JsonEdit = { op: "unset", path };
  const add: JsonEdit = { op: "insert", path: to, value: getValueAtPath(parseOrThrow(source), path) };
  if (parseStrictJson(target) && !parseStrictJson(source)) {
    return { source: applyJsonEdit(source, unset), target: applyJsonEdit(target, add) };
  }
  const expected = applyEditToValue(parseOrThrow(target), add);
  return {
    source: verifyEdit(removeMember(source, path, true), applyEditToValue(parseOrThrow(source), unset)),
    target: verifyEdit(insertMember(ensureParents(target, to), to, createMovedContent(source, path)), expected),
  };
}

export function createUnparsableError(text: string, { start, message }: ParseError, name?: string): UserError {
  const { line, column } = createPositionMapper(text)(start);
  return new UserError({
    en: `Repair ${name ?? "the file"} first, at line ${line}, column ${column}: ${message.en}`,
    zh: `请先修复${name ? ` ${name} ` : "文件"}第 ${line} 行第 ${column} 列的问题：${message.zh}`,
  });
}

function parseOrThrow(text: string): unknown {
  const { value, problem } = parseJson5(text);
  if (problem) throw createUnparsableError(text, problem);
  return value;
}

function verifyEdit(text: string, expected: unknown): string {
  const { value, problem } = parseJson5(text);
  if (!problem && isSameValue(value, expected)) return text;
  throw new UserError({
    en: `This edit would not give the intended value, so it was not made. ${problem?.message.en ?? "Make it in the source view."}`,
    zh: `这次修改得不到预期的值，因此没有执行。${problem?.message.zh ?? "请在源文件视图中修改。"}`,
  });
}

/** Returns the deepest existing member along `path`, and the formatting that new text in it must match. */
function findDeepestMember(
  text: string,
  path: JsonPath,
): { member: Member; reached: JsonPath; setting: FormattingContext } {
  const ancestors = getMembersAlongPath(text, path);
  const member = ancestors.at(-1)!;
  const [parent, start] = [ancestors.at(-2), getMemberStart(member)];
  const isMultiline = !parent || /[\n\r]/.test(text[start - getLineIndent(text, start).length - 1] ?? "");
  return {
    member,
    reached: path.slice(0, ancestors.length - 1),
    setting: getFormattingContext(text, member, isMultiline, detectFormatStyle(text)),
  };
}

function replaceValue(text: string, path: JsonPath, before: unknown, after: unknown): string {
  const { member, reached, setting } = findDeepestMember(text, path);
  const source = rewriteValue(
    text,
    member.value,
    getValueAtPath(before, reached),
    getValueAtPath(after, reached),
    setting,
  );
  return applySplices(text, [{ ...member.value, text: source }]);
}

/** Applies `update` to the layout of the container that holds `path`. */
function updateContainer(
  text: string,
  path: JsonPath,
  update: (layout: ContainerLayout, members: Member[], formatting: FormattingContext) => ContainerLayout,
): string {
  const { member, setting } = findDeepestMember(text, path.slice(0, -1));
  const container = member.value as ContainerSpan;
  const layout = parseContainerLayout(text, container);
  const changed = update(layout, getMembers(text, container), {
    ...setting,
    style: getLocalStyle(layout, setting.style),
  });
  return applySplices(text, [{ ...container, text: printContainerLayout(changed, setting.style.lineEnd) }]);
}

const hasMemberName = (member: Member, path: JsonPath) => String(member.name) === String(path.at(-1));

function removeMember(text: string, path: JsonPath, withComments = false): string {
  return updateContainer(text, path, (layout, members) => {
    if (withComments)
      Object.assign(layout.rows[findMemberIndex(members, path.at(-1)!)]!, { above: "", gap: "", beside: "" });
    return removeRows(layout, (index) => hasMemberName(members[index]!, path));
  });
}

function removeValueOnly(text: string, path: JsonPath): string {
  return updateContainer(text, path, (layout, members, { style }) => {
    const row = layout.rows[findMemberIndex(members, path.at(-1)!)]!;
    for (const { kind, text } of tokenizeJson5(row.lead + row.label + row.value + row.gap + row.beside)) {
      const needsLine = row.lineEnd || text.startsWith("//");
      if (kind === "comment") row.above += row.indent + text + (needsLine ? style.lineEnd : "");
    }
    Object.assign(row, { gap: "", beside: "" });
    return removeRows(layout, (index) => hasMemberName(members[index]!, path));
  });
}

type RowContent = (formatting: FormattingContext) => RowFactory;

const createPrintedContent =
  (value: unknown): RowContent =>
  ({ style }) =>
  (indent, ownsLine) => ({
    value: printValue(value, style, ownsLine ? indent : undefined),
  });

function createMovedContent(text: string, path: JsonPath): RowContent {
  const ancestors = getMembersAlongPath(text, path);
  const container = ancestors.at(-2)!.value as ContainerSpan;
  const memberText = getMemberText(
    getMemberRow(text, container, findMemberIndex(getMembers(text, container), path.at(-1)!)),
  );
  const sourceIndent = getLineIndent(text, getMemberStart(ancestors.at(-1)!));
  const labelComments = [...tokenizeJson5(memberText.label)].filter(({ kind }) => kind === "comment");
  return ({ style }) =>
    (indent): MemberText => ({
      ...memberText,
      above:
        reindentSource(`\n${memberText.above}.`, sourceIndent, indent)
          .slice(1, -1)
          .replace(/(?<![ \t])[ \t]+$/, "") +
        labelComments.map((comment) => indent + comment.text + style.lineEnd).join(""),
      value: reindentSource(memberText.value, sourceIndent, indent),
    });
}

function insertMember(text: string, path: JsonPath, content: RowContent): string {
  return updateContainer(text, path, (layout, _, formatting) => {
    const inArray = layout.header.startsWith("[");
    const label = inArray ? "" : printLabel(String(path.at(-1)), formatting.style);
    const row: RowFactory = (indent, ownsLine) => ({ ...content(formatting)(indent, ownsLine), label });
    return insertRows(layout, new Map([[inArray ? Number(path.at(-1)) : layout.rows.length, row]]), formatting);
  });
}

const createEmptyContainer = (segment: JsonPath[number] | undefined) => (typeof segment === "number" ? [] : {});

function ensureParents(text: string, path: JsonPath): string {
  const parentPath = path.slice(0, -1);
  if (getValueAtPath(parseOrThrow(text), parentPath) !== undefined) return text;
  return applyJsonEdit(text, { op: "set", path: parentPath, value: createEmptyContainer(path.at(-1)) });
}

function moveMember(text: string, path: JsonPath, to: JsonPath, inArray: boolean): string {
  if (isSamePath(path, to)) return text;
  if (isSamePath(path.slice(0, -1), to.slice(0, -1)))
    return (inArray ? reorderItem : renameKey)(text, path, to.at(-1)!);
  if (!inArray && hasPathPrefix(to, path)) return wrapValue(text, path, to);
  return insertMember(ensureParents(removeMember(text, path, true), to), to, createMovedContent(text, path));
}

function reorderItem(text: string, path: JsonPath, to: JsonPath[number]): string {
  const sourceIndent = Number(path.at(-1));
  return updateContainer(text, path, (layout) =>
    reorderRows(layout, [...layout.rows.keys()].toSpliced(sourceIndent, 1).toSpliced(Number(to), 0, sourceIndent)),
  );
}

function renameKey(text: string, path: JsonPath, name: JsonPath[number]): string {
  return updateContainer(text, path, (layout, members, { style }) => {
    const effectiveIndex = findMemberIndex(members, path.at(-1)!);
    const { start, end } = members[effectiveIndex]!.key!;
    const key = text.slice(start, end);
    const neededQuotes = printKey(parseKey(key), { ...style, keyQuote: "" }) !== parseKey(key);
    const keyQuote = neededQuotes ? style.keyQuote : /^["']?/.exec(key)![0];
    const row = layout.rows[effectiveIndex]!;
    row.label = printKey(String(name), { ...style, keyQuote }) + row.label.slice(key.length);
    return removeRows(layout, (index) => index !== effectiveIndex && hasMemberName(members[index]!, path));
  });
}

/** Nests the value at `path` under the deeper path `to`. The key at `path` keeps its position and comments. */
function wrapValue(text: string, path: JsonPath, to: JsonPath): string {
  const { member, setting } = findDeepestMember(text, path);
  const source = text.slice(member.value.start, member.value.end);
  const emptied = applySplices(text, [
    { ...member.value, text: JSON.stringify(createEmptyContainer(to[path.length])) },
  ]);
  return insertMember(ensureParents(emptied, to), to, () => (indent) => ({
    value: reindentSource(source, setting.indent, indent),
  }));
}
