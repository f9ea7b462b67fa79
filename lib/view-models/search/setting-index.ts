import { findSettingHelpEntry, type SettingHelpEntry } from "@/lib/content/settings";
import { getChildEntries, type JsonPath } from "@/lib/formats/json-path";
import { memoizeByInstallation } from "@/lib/installation";
import { getConfig } from "@/lib/resolve/config";
import type { SchemaNode } from "@/lib/schema/node";
import { normalizeLocalizedText, normalizeSearchText, type SearchEntry } from "./rank";

/** Path segment that matches any map key or array index. */
export const WILDCARD_SEGMENT = "*";

export interface SettingSearchEntry extends SearchEntry {
  path: JsonPath;
}

// Settings beyond this limit are not indexed from the config, but can still be found through the schema index.
const MAX_CONFIG_ENTRIES = 5000;
const CONFIGURED_KEY_WEIGHT = 1.5;

/** Caches normalized text per help entry, because hundreds of settings share the same entry. */
const normalizedHelpCache = new WeakMap<SettingHelpEntry, { labels: string[]; help: string }>();

function getNormalizedHelp(guide: SettingHelpEntry) {
  const normalizedHelp = normalizedHelpCache.get(guide) ?? {
    labels: normalizeLocalizedText(guide.label),
    help: normalizeLocalizedText(guide.help).join(" "),
  };
  normalizedHelpCache.set(guide, normalizedHelp);
  return normalizedHelp;
}

function createSettingEntry(path: JsonPath, ancestorText: string, node: SchemaNode = {}): SettingSearchEntry {
  const guide = findSettingHelpEntry(path);
  const { labels, help } = guide
    ? getNormalizedHelp(guide)
    : {
        labels: node.title ? [normalizeSearchText(node.title)] : [],
        help: normalizeSearchText(node.description ?? ""),
      };
  const weight =
    (guide ? 1 : 0) + (guide?.common ? 1 : 0) - path.length * 0.4 - (path.includes(WILDCARD_SEGMENT) ? 1 : 0);
  return { path, names: [normalizeSearchText(String(path.at(-1))), ...labels], ancestorText, help, weight };
}

const getChildAncestorText = ({ ancestorText, names }: SettingSearchEntry) => `${ancestorText} ${names.join(" ")}`;

function addSettings(
  index: SettingSearchEntry[],
  nodes: readonly SchemaNode[],
  path: JsonPath,
  ancestorText: string,
): void {
  const children = new Map<string, SchemaNode[]>();
  for (const { properties = {}, items, additionalProperties } of nodes.flatMap((node) => node.anyOf ?? node)) {
    const wildcardSchema = items ?? additionalProperties;
    for (const [key, child] of Object.entries(
      wildcardSchema ? { ...properties, [WILDCARD_SEGMENT]: wildcardSchema } : properties,
    )) {
      children.set(key, [...(children.get(key) ?? []), child]);
    }
  }
  // Do not index the `source`, `provider` and `id` fields of a SecretRef as settings.
  if (["source", "provider", "id"].every((key) => children.has(key))) return;
  for (const [key, branches] of children) {
    const entry = createSettingEntry([...path, key], ancestorText, branches[0]);
    if (key !== WILDCARD_SEGMENT) index.push(entry);
    addSettings(index, branches, entry.path, key === WILDCARD_SEGMENT ? ancestorText : getChildAncestorText(entry));
  }
}

const schemaIndexCache = new WeakMap<SchemaNode, SettingSearchEntry[]>();

/** Returns one entry per setting path in `schema`, cached per schema object. */
export function getSchemaSearchIndex(schema: SchemaNode): SettingSearchEntry[] {
  if (!schemaIndexCache.has(schema)) {
    const index: SettingSearchEntry[] = [];
    addSettings(index, [schema], [], "");
    schemaIndexCache.set(schema, index);
  }
  return schemaIndexCache.get(schema)!;
}

/** Indexes the keys in the user's config breadth-first. Values are not indexed, because they may be secrets. */
export const getConfigSearchIndex = memoizeByInstallation((installation): SettingSearchEntry[] => {
  const index: SettingSearchEntry[] = [];
  const queue: [unknown, JsonPath, string][] = [[getConfig(installation).value, [], ""]];
  for (const [value, path, ancestorText] of queue) {
    for (const [key, child] of getChildEntries(value)) {
      if (index.length >= MAX_CONFIG_ENTRIES) return index;
      const entry = createSettingEntry([...path, key], ancestorText);
      if (typeof key === "string") index.push({ ...entry, weight: entry.weight + CONFIGURED_KEY_WEIGHT });
      if (typeof child === "object")
        queue.push([child, entry.path, typeof key === "string" ? getChildAncestorText(entry) : ancestorText]);
    }
  }
  return index;
});
