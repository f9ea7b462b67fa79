import { getValueAtPath, isObject, type JsonPath } from "@/lib/formats/json-path";
import { locateMember } from "@/lib/formats/json5/locate";
import { parseJson5 } from "@/lib/formats/json5/parse";
import type { Span } from "@/lib/formats/position";
import { memoizeByInstallation, type Installation } from "@/lib/installation";
import { hasInclude, INCLUDE_KEY, resolveIncludePath } from "./includes";
import { getConfig } from "./index";

/** A JSON path within a single file, before includes are merged. */
export interface ConfigSource {
  file: string;
  path: JsonPath;
}

export interface SourcedValue extends ConfigSource {
  value: unknown;
}

/** The sources of a path in the merged config. Each array is in merge order, so its last element takes precedence. */
export interface ConfigTrace {
  /** The longest prefix of the path that exists in the config. */
  existingPath: JsonPath;
  /**
   * Every location that declares the key or array item. The value at such a location may be an `$include` directive.
   */
  declarations: SourcedValue[];
  /** The values that are merged to produce the result, with includes resolved. */
  layers: SourcedValue[];
}

const parseFileValue = memoizeByInstallation(
  ({ disk }, file: string) => parseJson5(disk.read(file)?.text ?? "{}").value,
);

/** Traces `path` through the config's includes. The config must have no `problems`. */
export function traceConfigPath(installation: Installation, path: JsonPath): ConfigTrace {
  const getFileRoot = (file: string): SourcedValue => ({ file, path: [], value: parseFileValue(installation, file) });
  const followIncludes = (sourced: SourcedValue): SourcedValue[] => {
    if (!hasInclude(sourced.value)) return [sourced];
    const names = [sourced.value[INCLUDE_KEY]].flat() as string[];
    const included = names.flatMap((name) => followIncludes(getFileRoot(resolveIncludePath(sourced.file, name))));
    // An `$include` array is merged onto an empty object, so an empty array still contributes that object.
    return Object.keys(sourced.value).length > 1 || names.length === 0 ? [...included, sourced] : included;
  };
  const createTrace = (existingPath: JsonPath, declarations: SourcedValue[]) => ({
    existingPath,
    declarations,
    layers: getEffectiveLayers(declarations.flatMap(followIncludes)),
  });

  let trace = createTrace([], [getFileRoot(installation.configFile)]);
  for (const segment of path) {
    const declarations = segment === INCLUDE_KEY ? [] : findDeclarations(trace.layers, segment);
    if (declarations.length === 0) break;
    trace = createTrace([...trace.existingPath, segment], declarations);
  }
  return trace;
}

/** Drops the overridden layers: a value that cannot merge with its predecessor replaces all earlier layers. */
function getEffectiveLayers(layers: SourcedValue[]): SourcedValue[] {
  const last = layers.at(-1)!;
  const isMergeable = Array.isArray(last.value) ? Array.isArray : isObject(last.value) ? isObject : undefined;
  return isMergeable ? layers.slice(layers.findLastIndex(({ value }) => !isMergeable(value)) + 1) : [last];
}

function findDeclarations(layers: SourcedValue[], segment: JsonPath[number]): SourcedValue[] {
  const getChild = ({ file, path, value }: SourcedValue, key: JsonPath[number]) => ({
    file,
    path: [...path, key],
    value: getValueAtPath(value, [key]),
  });
  if (!Array.isArray(layers[0]!.value)) {
    return layers.map((layer) => getChild(layer, segment)).filter(({ value }) => value !== undefined);
  }
  let index = /^\d+$/.test(String(segment)) ? Number(segment) : Infinity;
  for (const layer of layers) {
    const { length } = layer.value as unknown[];
    if (index < length) return [getChild(layer, index)];
    index -= length;
  }
  return [];
}

/**
 * Returns the file that supplies the value at `path`, or that would receive a new value, and the corresponding path
 * within that file.
 */
export function getOwningSource(installation: Installation, path: JsonPath): ConfigSource {
  if (getConfig(installation).problems.length > 0) return { file: installation.configFile, path };
  const { existingPath, layers } = traceConfigPath(installation, path);
  const owner = layers.at(-1)!;
  const rest = path.slice(existingPath.length);
  const isAppend =
    Array.isArray(owner.value) && String(rest[0]) === String(layers.flatMap(({ value }) => value).length);
  const [first] = isAppend ? [(owner.value as unknown[]).length] : rest;
  return { file: owner.file, path: first === undefined ? owner.path : [...owner.path, first, ...rest.slice(1)] };
}

/** Returns the source text of the value at `path`, including quotes and escapes, or "" when `path` is unset. */
export function getValueSourceText(installation: Installation, path: JsonPath): string {
  const owner = getOwningSource(installation, path);
  const text = installation.disk.read(owner.file)?.text ?? "";
  const span = locateMember(text, owner.path)?.value;
  return span ? text.slice(span.start, span.end) : "";
}

export interface SourceLocation {
  file: string;
  /** The span of the key, or of the item for an array element. */
  span: Span;
  /** The comment attached to the setting. Set only when the exact path exists. */
  comment?: string;
}

/**
 * Returns the location of `path` in the merged config, or in the JSON `file` when given. Falls back to the nearest
 * existing ancestor.
 */
export function getSourceLocation(installation: Installation, path: JsonPath = [], file?: string): SourceLocation {
  if (file !== undefined || getConfig(installation).problems.length > 0) {
    return locateInFile(installation, { file: file ?? installation.configFile, path });
  }
  const { existingPath, declarations } = traceConfigPath(installation, path);
  const { comment, ...location } = locateInFile(installation, declarations.at(-1)!);
  return comment && existingPath.length === path.length ? { ...location, comment } : location;
}

function locateInFile({ disk }: Installation, { file, path }: ConfigSource): SourceLocation {
  const text = path.length > 0 ? (disk.read(file)?.text ?? "") : "";
  for (let length = path.length; length > 0; length--) {
    const match = locateMember(text, path.slice(0, length));
    const comment = length === path.length && match?.comment;
    if (match) return { file, span: match.key ?? match.value, ...(comment && { comment }) };
  }
  return { file, span: { start: 0, end: 0 } };
}
