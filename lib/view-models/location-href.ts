import type { JsonPath } from "@/lib/formats/json-path";
import type { Installation } from "@/lib/installation";
import { getConfig } from "@/lib/resolve/config";
import { getFieldHref, getFileHref } from "./links";

/**
 * Returns the form field's URL when the location is a setting in a loadable config, and the source view's URL at `line`
 * otherwise.
 */
export function getLocationHref(
  installation: Installation,
  { file, path, line }: { file: string; path?: JsonPath; line?: number },
): string {
  const { files, problems } = getConfig(installation);
  return path?.length && problems.length === 0 && files.includes(file)
    ? getFieldHref(path)
    : getFileHref(installation, file, line);
}
