import JSON5 from "json5";
import { UserError } from "@/lib/i18n/user-error";
import { addToGroup } from "@/lib/util/group-by";
import { memoizeByText } from "@/lib/util/memoize";
import { getChildEntries, visitLeaves } from "../json-path";
import type { ParseError } from "../position";
import { createDepthError, diagnoseSyntaxError } from "./diagnose";
import { createSkeleton, MAX_DEPTH, scanNesting, type ContainerSpan } from "./tokens";

/** Results are cached and shared between callers, so `value` must not be mutated. */
export type ParseResult = { value: unknown; problem?: undefined } | { value?: undefined; problem: ParseError };

export const getCachedNesting = memoizeByText(scanNesting);

export const parseJson5 = memoizeByText((text): ParseResult => {
  const { root, unclosed } = getCachedNesting(text);
  if (unclosed.length > MAX_DEPTH) return { problem: createDepthError(unclosed.at(-1)!.start) };
  try {
    return parseStrictJson(text) ?? parseInChunks(text, root) ?? { value: parseWithoutWarnings(text) };
  } catch (error) {
    return { problem: diagnoseSyntaxError(text, error as Error) };
  }
});

export function parseStrictJson(text: string): ParseResult | undefined {
  try {
    return { value: JSON.parse(text.replace(/^\uFEFF/, "")) };
  } catch {
    return undefined;
  }
}

/** json5 logs a warning for U+2028 and U+2029 in a string, although they are valid. */
function parseWithoutWarnings(text: string): unknown {
  const { warn } = console;
  console.warn = () => {};
  try {
    return JSON5.parse(text);
  } finally {
    console.warn = warn;
  }
}

const CHUNK_LENGTH = 32_768;
/**
 * The chunks of the last two large texts. Two are kept because a file and its masked version are parsed alternately.
 */
let recentChunks: Map<string, unknown[]>[] = [];

/** json5 is slow, so a large `text` is parsed in chunks, and chunks unchanged from `recentChunks` are reused. */
function parseInChunks(text: string, root: ContainerSpan): ParseResult | undefined {
  if (text.length < CHUNK_LENGTH || root.children.length !== 1) return undefined;
  const chunks = new Map<string, unknown[]>();
  const parseContainer = (container: ContainerSpan): unknown => {
    if (container.end - container.start < CHUNK_LENGTH) {
      const source = text.slice(container.start, container.end);
      // A cached value is used only once, so that two equal chunks never share one object.
      const cache = recentChunks.find((recent) => recent.get(source)?.length);
      const value = cache ? cache.get(source)!.pop() : parseWithoutWarnings(source);
      addToGroup(chunks, source, value);
      return value;
    }
    const skeleton = parseWithoutWarnings(createSkeleton(text, container));
    if (container === root) return parseContainer(container.children[0]!);
    const values = container.children.map(parseContainer);
    const members = getChildEntries(skeleton).map(([key, item]) => [key, Array.isArray(item) ? values[item[0]] : item]);
    return Array.isArray(skeleton) ? members.map(([, item]) => item) : Object.fromEntries(members);
  };
  try {
    const value = parseContainer(root);
    recentChunks = [chunks, ...recentChunks.slice(0, 1)];
    return { value };
  } catch {
    return undefined;
  }
}

/**
 * Parses a JSON5 value from the command line or a raw field. Throws a `UserError` for a number that would lose
 * precision.
 */
export function parseValue(source: string): unknown {
  const { value, problem } = parseJson5(source);
  if (problem) {
    throw new UserError({
      en: `The value is not JSON5. ${problem.message.en} Text needs quotes of its own: in a shell, write '"like this"'.`,
      zh: `这个值不是有效的 JSON5。${problem.message.zh}文本本身要带引号，在命令行里请写成 '"这样"'。`,
    });
  }
  visitLeaves(value, (leaf) => {
    if (typeof leaf !== "number" || Math.abs(leaf) <= Number.MAX_SAFE_INTEGER) return;
    throw new UserError({
      en: `This number cannot be stored exactly. If it is an ID, put it in quotes: in a shell, '"123…"'.`,
      zh: `这个数字无法精确保存。如果它是 ID，请加上引号，在命令行里写成 '"123…"'。`,
    });
  });
  return value;
}
