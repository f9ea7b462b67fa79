import type { JsonPath } from "./json-path";

/**
 * A table of values keyed by path patterns such as "models.providers.*.baseUrl", where `*` matches any key or index.
 */
export type PatternTable<T> = Readonly<Record<string, T>>;

interface TrieNode<T> {
  value?: T;
  children: Map<string, TrieNode<T>>;
}

/** Builds a trie lookup for `table`. When several patterns match, the one with the earliest literal segment is used. */
export function createPatternLookup<T>(table: PatternTable<T>): (path: JsonPath) => T | undefined {
  const root: TrieNode<T> = { children: new Map() };
  for (const [pattern, value] of Object.entries(table)) {
    let node = root;
    for (const segment of pattern.split(".")) {
      if (!node.children.has(segment)) node.children.set(segment, { children: new Map() });
      node = node.children.get(segment)!;
    }
    node.value = value;
  }
  const findValue = (node: TrieNode<T> | undefined, path: JsonPath, depth: number): T | undefined => {
    if (!node || depth === path.length) return node?.value;
    const findInChild = (segment: string) => findValue(node.children.get(segment), path, depth + 1);
    return findInChild(String(path[depth])) ?? findInChild("*");
  };
  return (path) => findValue(root, path, 0);
}

/** Repeats the entries of `table` under each of `prefixes`. The key "" maps to the prefix itself. */
export function prefixTableKeys<T>(prefixes: readonly string[], table: PatternTable<T>): PatternTable<T> {
  return Object.fromEntries(
    prefixes.flatMap((prefix) =>
      Object.entries(table).map(([key, value]) => [key ? `${prefix}.${key}` : prefix, value]),
    ),
  );
}
