import { UserError } from "@/lib/i18n/user-error";

/**
 * The location of a value, as segments. It is never a dotted string, because keys such as "openai/gpt-5.4" contain
 * dots.
 */
export type JsonPath = readonly (string | number)[];

export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function getValueAtPath(root: unknown, path: JsonPath): unknown {
  let value = root;
  for (const segment of path) {
    if (typeof value !== "object" || value === null || !Object.hasOwn(value, segment)) return undefined;
    if (segment === "length" && Array.isArray(value)) return undefined;
    value = (value as JsonObject)[segment];
  }
  return value;
}

// A config may hold a value of any type at any path, so these getters treat a wrong type as unset.

export function getObjectAtPath(root: unknown, path: JsonPath): JsonObject {
  const value = getValueAtPath(root, path);
  return isObject(value) ? value : {};
}

export function getArrayAtPath(root: unknown, path: JsonPath): unknown[] {
  const value = getValueAtPath(root, path);
  return Array.isArray(value) ? value : [];
}

export function getStringAtPath(root: unknown, path: JsonPath): string | undefined {
  const value = getValueAtPath(root, path);
  return typeof value === "string" ? value : undefined;
}

export function getNumberAtPath(root: unknown, path: JsonPath): number | undefined {
  const value = getValueAtPath(root, path);
  return typeof value === "number" ? value : undefined;
}

export function getStringsAtPath(root: unknown, path: JsonPath): string[] {
  return getArrayAtPath(root, path).filter((item) => typeof item === "string");
}

export function getChildEntries(value: unknown): [string | number, unknown][] {
  if (Array.isArray(value)) return [...value.entries()];
  return isObject(value) ? Object.entries(value) : [];
}

/** Calls `visit` on every scalar and every empty object or array. */
export function visitLeaves(value: unknown, visit: (leaf: unknown, path: JsonPath) => void, path: JsonPath = []): void {
  const children = getChildEntries(value);
  if (children.length === 0) visit(value, path);
  // `concat` allocates the exact length. A spread reserves about 17 more slots, in every path that `visit` retains.
  for (const [key, child] of children) visitLeaves(child, visit, path.concat(key));
}

/** Counts the leaf values in `value`, at any depth. */
export function countValues(value: unknown): number {
  return getChildEntries(value).reduce((sum, [, child]) => sum + Math.max(1, countValues(child)), 0);
}

/** Returns `value` with every string passed through `replace`. Unchanged subtrees are shared with `value`, not copied. */
export function mapStrings(value: unknown, replace: (text: string) => unknown): unknown {
  if (typeof value === "string") return replace(value);
  const children = getChildEntries(value);
  const mapped = children.map(([, child]) => mapStrings(child, replace));
  if (mapped.every((child, index) => child === children[index]![1])) return value;
  return Array.isArray(value) ? mapped : Object.fromEntries(children.map(([key], index) => [key, mapped[index]]));
}

export function hasPathPrefix(path: JsonPath, prefix: JsonPath): boolean {
  return prefix.length <= path.length && prefix.every((segment, index) => String(segment) === String(path[index]));
}

export function isSamePath(a: JsonPath, b: JsonPath): boolean {
  return a.length === b.length && hasPathPrefix(a, b);
}

/**
 * Returns every existing path that matches `pattern`, such as "agents.entries.*.model", where `*` is any key or index.
 */
export function expandPattern(root: unknown, pattern: string): JsonPath[] {
  return pattern.split(".").reduce<JsonPath[]>(
    (paths, segment) =>
      paths.flatMap((path) => {
        const parent = getValueAtPath(root, path);
        if (segment === "*") return getChildEntries(parent).map(([key]) => [...path, key]);
        return getValueAtPath(parent, [segment]) === undefined ? [] : [[...path, segment]];
      }),
    [[]],
  );
}

export function matchesPattern(path: JsonPath, pattern: string): boolean {
  const segments = pattern.split(".");
  return segments.length === path.length && segments.every((part, index) => part === "*" || part === path[index]);
}

const BARE_KEY = String.raw`[^.[\]"'\s]+`;
const IS_BARE_KEY = new RegExp(`^${BARE_KEY}$`);

/** Formats `path` as in `models.providers["local.box"].models[0].id`. */
export function formatPath(path: JsonPath): string {
  return path
    .map((segment, index) => {
      if (typeof segment === "number" || !IS_BARE_KEY.test(segment)) return `[${JSON.stringify(segment)}]`;
      return index === 0 ? segment : `.${segment}`;
    })
    .join("");
}

export function parsePath(text: string): JsonPath {
  const segment = new RegExp(
    String.raw`(?:^|(?!^)\.)(${BARE_KEY})|\[(?:(\d{1,9})|("(?:[^"\\\x00-\x1f]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*")|'([^']*)')\]`,
    "y",
  );
  const path: (string | number)[] = [];
  do {
    const column = segment.lastIndex + 1;
    const match = segment.exec(text);
    if (!match) {
      const example = 'models.providers["local.box"].models[0].id';
      throw new UserError({
        en: `Cannot read the path "${text}" at character ${column}. Write it like ${example}.`,
        zh: `无法识别路径“${text}”的第 ${column} 个字符。请按 ${example} 的格式书写。`,
      });
    }
    const [, bare, index, doubleQuoted, singleQuoted] = match;
    path.push(bare ?? singleQuoted ?? (doubleQuoted ? (JSON.parse(doubleQuoted) as string) : Number(index)));
  } while (segment.lastIndex < text.length);
  return path;
}

/** Returns `undefined` instead of throwing, for input that may not be a path, such as a search query. */
export function tryParsePath(text: string): JsonPath | undefined {
  try {
    return parsePath(text);
  } catch {
    return undefined;
  }
}
