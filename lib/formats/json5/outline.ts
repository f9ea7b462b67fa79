import { parse, type ArrayNode, type ObjectNode } from "@humanwhocodes/momoa";
import { memoizeByText } from "@/lib/util/memoize";
import type { JsonPath } from "../json-path";
import { applySplices, type Span, type Splice } from "../position";
import { getCachedNesting, parseJson5 } from "./parse";
import { createSkeleton, tokenizeJson5, type ContainerSpan, type Token } from "./tokens";

/** The span of a value. Only objects and arrays have `children`. */
export type ValueNode = ContainerSpan | (Span & { children?: undefined });

export interface Member {
  name: string | number;
  key?: Span;
  value: ValueNode;
}

/** Returns the root value of `text`, which must be valid JSON5. */
export const getRootNode = memoizeByText((text): ValueNode => {
  const [container] = getCachedNesting(text).root.children;
  const { start, end } = container ?? [...tokenizeJson5(text)].find(({ kind }) => kind !== "comment")!;
  return container ?? { start, end };
});

const memberCache = new WeakMap<ValueNode, Member[]>();

/** Parses one level on demand, because momoa's tree for a whole large file is slow to build and large. */
export function getMembers(text: string, node: ValueNode): Member[] {
  if (!node.children) return [];
  if (!memberCache.has(node)) memberCache.set(node, readMembers(text, node));
  return memberCache.get(node)!;
}

function readMembers(text: string, container: ContainerSpan): Member[] {
  const skeleton = replaceBareKeys(createSkeleton(text, container));
  const body = parse(skeleton, { mode: "json5" }).body as ObjectNode | ArrayNode;
  let shift = container.start;
  let nextChildIndex = 0;
  const getShiftedSpan = ({ loc }: Pick<ObjectNode, "loc">) => ({
    start: loc.start.offset + shift,
    end: loc.end.offset + shift,
  });
  return (body.type === "Object" ? body.members : body.elements).map((member, index) => {
    const key = member.type === "Member" ? getShiftedSpan(member.name) : undefined;
    const value = member.value.type === "Array" ? container.children[nextChildIndex++]! : getShiftedSpan(member.value);
    shift = value.end - member.value.loc.end.offset;
    return { name: key ? parseKey(text.slice(key.start, key.end)) : index, key, value };
  });
}

/** momoa rejects bare keys such as `null` and `true`, so bare keys are replaced with underscores of the same length. */
function replaceBareKeys(skeleton: string): string {
  const splices: Splice[] = [];
  let previous: Token | undefined;
  for (const token of tokenizeJson5(skeleton)) {
    if (token.text === ":" && previous?.kind === "word") {
      splices.push({ ...previous, text: "_".repeat(previous.text.length) });
    }
    if (token.kind !== "comment") previous = token;
  }
  return applySplices(skeleton, splices);
}

/** Returns the name that a quoted or bare key's `source` denotes. */
export function parseKey(source: string): string {
  if (source.includes("\\")) return Object.keys(parseJson5(`{${source}:0}`).value ?? {})[0] ?? source;
  return /^["']/.test(source) ? source.slice(1, -1) : source;
}

const indexes = new WeakMap<Member[], Map<string, number>>();

/** Returns the index of the last member called `name`, which is the effective one, or -1. */
export function findMemberIndex(members: Member[], name: string | number): number {
  if (!indexes.has(members))
    indexes.set(members, new Map(members.map((member, index) => [String(member.name), index])));
  return indexes.get(members)!.get(String(name)) ?? -1;
}

/** Returns the root and then each member along `path`, stopping at the first missing segment. */
export function getMembersAlongPath(text: string, path: JsonPath): Member[] {
  const ancestors: Member[] = [{ name: "", value: getRootNode(text) }];
  for (const segment of path) {
    const members = getMembers(text, ancestors.at(-1)!.value);
    const member = members[findMemberIndex(members, segment)];
    if (!member) break;
    ancestors.push(member);
  }
  return ancestors;
}

export function getMemberStart({ key, value }: Member): number {
  return (key ?? value).start;
}
