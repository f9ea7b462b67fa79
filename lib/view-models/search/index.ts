import { dirname } from "pathe";
import { formatPath, getChildEntries, getValueAtPath, tryParsePath, type JsonPath } from "@/lib/formats/json-path";
import type { LocalizedText, Translate } from "@/lib/i18n/localized-text";
import type { Installation } from "@/lib/installation";
import { getEnvFile, getStateRelativePath } from "@/lib/installation/paths";
import { getConfig } from "@/lib/resolve/config";
import { isUntypedNode } from "@/lib/schema/variants";
import { getSchemaAtPath } from "@/lib/schema/walk";
import { getFieldHelp, getFieldLabel, getSettingField, isFieldGroup } from "../form/field";
import { getFieldHref, getFileHref, getSettingsHref } from "../links";
import { getSkillHref } from "../skill-links";
import { getFileSearchIndex, type FileSearchEntry } from "./file-index";
import { normalizeLocalizedText, normalizeSearchText, rankSearchEntries, type SearchEntry } from "./rank";
import { getConfigSearchIndex, getSchemaSearchIndex, WILDCARD_SEGMENT, type SettingSearchEntry } from "./setting-index";

export interface SearchResult {
  kind: "page" | "setting" | "file" | "skill";
  title: string;
  /** The config path of a setting, or the relative path of a file. */
  locationLabel?: string;
  summary?: string;
  href: string;
  isSet?: boolean;
}

export interface SearchablePage {
  href: string;
  label: LocalizedText;
  summary?: LocalizedText;
}

const MAX_RESULTS = 30;
const MAX_SUMMARY_CHARS = 160;

/**
 * Replaces each `*` in `pattern` with the first key present in `config`. Stops at the first empty map or array and
 * returns its path.
 */
function resolveWildcards(config: unknown, pattern: JsonPath): JsonPath {
  const path: JsonPath[number][] = [];
  for (const segment of pattern) {
    const key = segment === WILDCARD_SEGMENT ? getChildEntries(getValueAtPath(config, path))[0]?.[0] : segment;
    if (key === undefined) break;
    path.push(key);
  }
  return path;
}

/** Replaces each `*` with index 0, which schema lookup accepts both as a map key and as an array index. */
const createSamplePath = (pattern: JsonPath): JsonPath => pattern.map((key) => (key === WILDCARD_SEGMENT ? 0 : key));

function createSettingResult(installation: Installation, pattern: JsonPath, t: Translate): SearchResult {
  const resolvedPath = resolveWildcards(getConfig(installation).value, pattern);
  const isFullyResolved = resolvedPath.length === pattern.length;
  const field = getSettingField(installation, isFullyResolved ? resolvedPath : createSamplePath(pattern));
  const help = getFieldHelp(field);
  return {
    kind: "setting",
    title: t(getFieldLabel(field)),
    locationLabel: formatPath(isFullyResolved ? resolvedPath : pattern),
    summary: help && t(help),
    href: isFullyResolved && !isFieldGroup(field) ? getFieldHref(resolvedPath) : getSettingsHref(resolvedPath),
    isSet: field.value !== undefined,
  };
}

function createFileResult(
  installation: Installation,
  { file, title, summary, skillAgentId }: FileSearchEntry,
  t: Translate,
): SearchResult {
  const textFields = { title, summary: summary && t(summary) };
  if (skillAgentId)
    return { kind: "skill", ...textFields, href: getSkillHref(installation, skillAgentId, { dir: dirname(file) }) };
  const href = file === getEnvFile(installation) ? "/env" : getFileHref(installation, file);
  return { kind: "file", ...textFields, locationLabel: getStateRelativePath(installation, file), href };
}

/** Returns `query` as a config path if the schema declares that path, for example one copied from an error message. */
function parseQueryAsPath({ schema }: Installation, query: string): JsonPath[] {
  const path = tryParsePath(query.trim()) ?? [];
  const node = getSchemaAtPath(schema, createSamplePath(path));
  return path.length > 1 && node && !isUntypedNode(node) ? [path] : [];
}

/**
 * Searches pages, settings, files and skills by path, label or help text in both languages. An empty `query` returns
 * all pages.
 */
export function searchInstallation(
  installation: Installation,
  pages: readonly SearchablePage[],
  query: string,
  t: Translate,
): SearchResult[] {
  const createPageResult = ({ href, label, summary }: SearchablePage): SearchResult => ({
    kind: "page",
    title: t(label),
    summary: summary && t(summary),
    href,
  });
  const pageIndex = pages.map((page) => ({
    page,
    names: [...normalizeLocalizedText(page.label), normalizeSearchText(page.href.slice(1))],
    ancestorText: "",
    help: normalizeLocalizedText(page.summary).join(" "),
    weight: 3.5,
  }));
  const indexes = [
    pageIndex,
    getConfigSearchIndex(installation),
    getSchemaSearchIndex(installation.schema),
    getFileSearchIndex(installation),
  ];
  // An empty query still builds the indexes above, so that they are cached for the first keystroke.
  if (query.trim() === "") return pages.map(createPageResult);
  const rankedEntries = rankSearchEntries<
    SettingSearchEntry | FileSearchEntry | (SearchEntry & { page: SearchablePage })
  >(indexes, query);

  function createResult(entry: { page: SearchablePage } | FileSearchEntry | { path: JsonPath }): SearchResult {
    if ("page" in entry) return createPageResult(entry.page);
    return "file" in entry
      ? createFileResult(installation, entry, t)
      : createSettingResult(installation, entry.path, t);
  }

  const results = new Map<string, SearchResult>();
  for (const entry of [...parseQueryAsPath(installation, query).map((path) => ({ path })), ...rankedEntries]) {
    if (results.size >= MAX_RESULTS) break;
    const result = createResult(entry);
    const key = `${result.href} ${result.locationLabel}`;
    if (!results.has(key)) results.set(key, { ...result, summary: result.summary?.slice(0, MAX_SUMMARY_CHARS) });
  }
  return [...results.values()];
}
