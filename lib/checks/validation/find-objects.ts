import { getChildEntries, type JsonObject, type JsonPath } from "@/lib/formats/json-path";

/** Returns every object in `value`, at any depth, that has the property `key`. `path` is the path of `value`. */
export function findObjectsWithKey(
  key: string,
  value: unknown,
  path: JsonPath,
): { path: JsonPath; group: JsonObject }[] {
  const matches: { path: JsonPath; group: JsonObject }[] = [];
  const visitObject = (group: object, currentPath: JsonPath) => {
    if (Object.hasOwn(group, key)) matches.push({ path: currentPath, group: group as JsonObject });
    for (const [name, child] of getChildEntries(group))
      if (child && typeof child === "object") visitObject(child, [...currentPath, name]);
  };
  if (value && typeof value === "object") visitObject(value, path);
  return matches;
}
