import { getChildEntries, type JsonPath } from "@/lib/formats/json-path";
import { parseJson5 } from "@/lib/formats/json5/parse";
import { memoizeByInstallation } from "@/lib/installation";
import { hasInclude, INCLUDE_KEY, resolveIncludePath } from "./includes";
import { getConfig } from "./index";

/**
 * Maps each config file to the path at which its root value appears in the merged config. For a file that is included
 * more than once, the first path is used.
 */
export const getIncludeMountPaths = memoizeByInstallation((installation): Map<string, JsonPath> => {
  const configFiles = new Set(getConfig(installation).files);
  const mounts = new Map<string, JsonPath>();
  const mountFile = (file: string, path: JsonPath) => {
    if (mounts.has(file) || !configFiles.has(file)) return;
    mounts.set(file, path);
    visitValue(file, parseJson5(installation.disk.read(file)?.text ?? "{}").value, path);
  };
  const visitValue = (file: string, value: unknown, path: JsonPath) => {
    for (const name of hasInclude(value) ? [value[INCLUDE_KEY]].flat() : []) {
      if (typeof name === "string") mountFile(resolveIncludePath(file, name), path);
    }
    for (const [key, child] of getChildEntries(value))
      if (typeof child === "object") visitValue(file, child, [...path, key]);
  };
  mountFile(installation.configFile, []);
  return mounts;
});
