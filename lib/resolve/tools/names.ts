import { memoizeByInstallation, type Installation } from "@/lib/installation";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { matchesWildcard } from "@/lib/util/wildcard";

/** How an allowlist or denylist entry matches a tool. */
export type ToolMatchKind = "name" | "alias" | "group" | "wildcard" | "plugin" | "write";

const OTHER_GROUP = "other";

/** Maps every tool that the release bundles to its group. */
export const getToolCatalog = memoizeByInstallation(({ version }): Map<string, string> => {
  const { groups, ungrouped, plugins } = getReleaseFacts(version).toolCatalog;
  const catalog = new Map(Object.entries(groups).flatMap(([group, tools]) => tools.map((tool) => [tool, group])));
  for (const tool of [...ungrouped, ...Object.values(plugins).flat()]) {
    if (!catalog.has(tool)) catalog.set(tool, OTHER_GROUP);
  }
  return catalog;
});

/**
 * Maps each selector to the tools that it matches. One selector can be a tool name, a plugin id and an alias at once.
 */
const getSelectorTable = memoizeByInstallation((installation): Map<string, [string, ToolMatchKind][]> => {
  const { groups, outsideOpenclawGroup, aliases, plugins } = getReleaseFacts(installation.version).toolCatalog;
  const toolsBySelector = new Map<string, [string, ToolMatchKind][]>();
  const addSelector = (selector: string, tools: readonly string[], via: ToolMatchKind) =>
    toolsBySelector.set(selector, [
      ...(toolsBySelector.get(selector) ?? []),
      ...tools.map((tool): [string, ToolMatchKind] => [tool, via]),
    ]);
  const grouped = Object.values(groups).flat();
  addSelector(
    "group:openclaw",
    grouped.filter((tool) => !outsideOpenclawGroup.includes(tool)),
    "group",
  );
  for (const [group, tools] of Object.entries(groups)) addSelector(`group:${group}`, tools, "group");
  addSelector("group:plugins", Object.values(plugins).flat(), "plugin");
  for (const tool of getToolCatalog(installation).keys()) addSelector(tool, [tool], "name");
  for (const [plugin, tools] of Object.entries(plugins)) addSelector(plugin, tools, "plugin");
  for (const [alias, tools] of Object.entries(aliases)) addSelector(alias, tools, "alias");
  return toolsBySelector;
});

/**
 * Returns the bundled tools that the allowlist or denylist `entry` matches. It may also match tools of other plugins
 * and MCP servers.
 */
export function expandToolSelector(
  installation: Installation,
  entry: string,
): readonly [tool: string, via: ToolMatchKind][] {
  const selector = entry.trim().toLowerCase();
  if (!selector.includes("*")) return getSelectorTable(installation).get(selector) ?? [];
  return [...getToolCatalog(installation).keys()].flatMap((tool) =>
    matchesWildcard(selector, tool) ? [[tool, "wildcard"]] : [],
  );
}

/** Returns the options for a tool picker: the group selectors, then the sorted tool names. */
export function getToolChoices(installation: Installation): string[] {
  const groups = [...getSelectorTable(installation).keys()].filter((selector) => selector.startsWith("group:"));
  return [...groups, ...[...getToolCatalog(installation).keys()].sort()];
}

/** Returns the id of the bundled plugin that provides `tool`, if any. */
export function findToolPlugin({ version }: Installation, tool: string): string | undefined {
  return Object.entries(getReleaseFacts(version).toolCatalog.plugins).find(([, tools]) => tools.includes(tool))?.[0];
}
