import { groupBy } from "@/lib/util/group-by";
import { getChildEntries, type JsonPath } from "../json-path";
import { pickSpan, type Span } from "../position";
import { getMemberRow } from "./layout";
import {
  findMemberIndex,
  getMembers,
  getMembersAlongPath,
  getMemberStart,
  getRootNode,
  type Member,
  type ValueNode,
} from "./outline";
import { parseJson5 } from "./parse";
import { countKeys, tokenizeJson5, type ContainerSpan } from "./tokens";

export interface MemberLocation {
  key?: Span;
  value: Span;
  /** The comment above or beside the member, without comment markers. */
  comment?: string;
}

/** Returns `undefined` when `path` is not in `text` or `text` does not parse. */
export function locateMember(text: string, path: JsonPath): MemberLocation | undefined {
  if (parseJson5(text).problem) return undefined;
  const ancestors = getMembersAlongPath(text, path);
  const member = ancestors[path.length];
  if (!member) return undefined;
  const comment = path.length > 0 && getMemberComment(text, ancestors.at(-2)!.value as ContainerSpan, member);
  return { ...(member.key && { key: member.key }), value: pickSpan(member.value), ...(comment && { comment }) };
}

function getMemberComment(text: string, parent: ContainerSpan, member: Member): string {
  const { above, lead, value, gap, beside } = getMemberRow(
    text,
    parent,
    findMemberIndex(getMembers(text, parent), member.name),
  );
  const afterOpener = /^[{[][ \t]*(\/\/.*)/.exec(value)?.[1] ?? "";
  return [above, lead, afterOpener, gap, beside]
    .flatMap((trivia) => [...tokenizeJson5(trivia)])
    .flatMap((comment) => comment.text.replace(/^\/\*|\*\/$/g, "").split(/[\n\r]/))
    .map((line) => line.replace(/^\s*(\/\/+|\*+)/, "").trim())
    .filter(Boolean)
    .join("\n");
}

/** Returns the path of the deepest member that contains `offset`, or `undefined` when `text` does not parse. */
export function getPathAtOffset(text: string, offset: number): JsonPath | undefined {
  if (parseJson5(text).problem) return undefined;
  const findPathInNode = (node: ValueNode): JsonPath => {
    const member = getMembers(text, node).findLast((candidate) => getMemberStart(candidate) <= offset);
    return member && offset <= member.value.end ? [member.name, ...findPathInNode(member.value)] : [];
  };
  return findPathInNode(getRootNode(text));
}

export interface DuplicateKey {
  path: JsonPath;
  /** Each occurrence of the key, in file order. The last one takes effect. */
  spans: Span[];
}

export function findDuplicateKeys(text: string): DuplicateKey[] {
  const { value, problem } = parseJson5(text);
  return problem ? [] : collectDuplicateKeys(text, getRootNode(text), value, []);
}

function collectDuplicateKeys(text: string, node: ValueNode, value: unknown, path: JsonPath): DuplicateKey[] {
  // Equal key counts in the text and the value prove that there is no duplicate, without the cost of locating members.
  if (!node.children || countKeys(text.slice(node.start, node.end)) === countValueKeys(value)) return [];
  const groups = groupBy(getMembers(text, node), ({ name }) => name);
  return getChildEntries(value).flatMap(([name, child]) => {
    const group = groups.get(name)!;
    const duplicates = group.length > 1 ? [{ path: [...path, name], spans: group.map(({ key }) => key!) }] : [];
    return [...duplicates, ...collectDuplicateKeys(text, group.at(-1)!.value, child, [...path, name])];
  });
}

function countValueKeys(value: unknown): number {
  if (typeof value !== "object" || value === null) return 0;
  const children = Object.values(value);
  return children.reduce(
    (count: number, child) => count + countValueKeys(child),
    Array.isArray(value) ? 0 : children.length,
  );
}
