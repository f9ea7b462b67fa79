import { getChildEntries, getValueAtPath, isObject, type JsonPath } from "@/lib/formats/json-path";
import { matchesWildcard } from "@/lib/util/wildcard";
import { SINCE_2026_8_1, type Migration } from "./migration";

const RENAMED_TOOLS = { image: "view_image", spawn_task: "suggest_task" };

/**
 * The top-level config keys that can contain tool policies. `plugins` is excluded, because each plugin defines the
 * meaning of its lists.
 */
const POLICY_ROOTS = ["tools", "agents", "channels", "gateway"];

const normalizeToolName = (name: string) => name.trim().toLowerCase();

function isPolicyPath(path: JsonPath): boolean {
  if (path.at(-1) === "tools" || path.includes("toolsBySender")) return true;
  return path.includes("tools") && path.includes("byProvider", path.indexOf("tools"));
}

/**
 * Returns the paths of the objects in `config`, at any depth under `POLICY_ROOTS`, that contain a list of tool names at
 * `listKey`.
 */
function findListParentPaths(config: unknown, listKey: string): JsonPath[] {
  const parentPaths: JsonPath[] = [];
  const visitValue = (value: unknown, path: JsonPath) => {
    const hasList = isObject(value) && Array.isArray(value[listKey]);
    if (hasList && (listKey === "toolsAllow" || isPolicyPath(path))) parentPaths.push(path);
    for (const [key, child] of getChildEntries(value)) if (typeof child === "object") visitValue(child, [...path, key]);
  };
  for (const root of POLICY_ROOTS) visitValue(getValueAtPath(config, [root]), [root]);
  return parentPaths;
}

/** Returns the new names of the renamed tools that a wildcard in `list` matches only by their old names. */
function getUnmatchedNames(list: unknown[]): string[] {
  const patterns = list.filter((entry) => typeof entry === "string").map(normalizeToolName);
  const matches = (name: string) => patterns.some((pattern) => matchesWildcard(pattern, name));
  return Object.entries(RENAMED_TOOLS)
    .filter(([oldName, newName]) => !patterns.includes(oldName) && matches(oldName) && !matches(newName))
    .map(([, newName]) => newName);
}

export const TOOL_NAME_MIGRATIONS: Migration[] = ["allow", "alsoAllow", "deny", "toolsAllow"].flatMap((listKey) => {
  const findScopes = (config: unknown) => findListParentPaths(config, listKey);
  return [
    ...SINCE_2026_8_1.mapValues([], `${listKey}.*`, RENAMED_TOOLS, {
      findScopes,
      normalizeValue: normalizeToolName,
      note: { en: "The old name no longer matches any tool.", zh: "旧名称已匹配不到任何工具。" },
    }),
    ...SINCE_2026_8_1.mapValues([], listKey, (list: unknown[]) => [...list, ...getUnmatchedNames(list)], {
      findScopes,
      when: (list) => getUnmatchedNames(list as unknown[]).length > 0,
      note: {
        en: "A wildcard matches a renamed tool (image is now view_image, spawn_task is now suggest_task) only by its old name. The fix appends the new name.",
        zh: "其中的通配符只能匹配某个工具的旧名称（image 已改为 view_image，spawn_task 已改为 suggest_task）。修复会补上新名称。",
      },
    }),
  ];
});
