import { formatPath, type JsonPath } from "@/lib/formats/json-path";
import type { Installation } from "@/lib/installation";
import { getStateRelativePath } from "@/lib/installation/paths";

export function getSettingsHref(path: JsonPath): string {
  return ["/settings", ...path.map((segment) => encodeURIComponent(segment))].join("/");
}

/** Returns the URL of the parent form of `path`, with a fragment that targets the field. */
export function getFieldHref(path: JsonPath): string {
  return path.length < 2 ? getSettingsHref(path) : `${getSettingsHref(path.slice(0, -1))}#${getFieldAnchor(path)}`;
}

export function getFieldAnchor(path: JsonPath): string {
  return `field/${path.map((segment) => encodeURIComponent(segment)).join("/")}`;
}

export function getFileHref(installation: Installation, file: string, line?: number): string {
  const name = encodeURIComponent(getStateRelativePath(installation, file)).replaceAll("%2F", "/");
  return `/files?path=${name}${line ? `&line=${line}` : ""}`;
}

/** Returns the source view's URL for the setting at `path`. The page resolves the file and line. */
export function getSourceHref(path: JsonPath): string {
  return `/files?setting=${encodeURIComponent(formatPath(path))}`;
}
