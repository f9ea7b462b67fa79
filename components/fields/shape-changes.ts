import { createSetChange, createUnsetChange, type Change } from "@/lib/formats/change";
import { getValueAtPath, isObject, type JsonPath } from "@/lib/formats/json-path";
import { isSameValue } from "@/lib/formats/json-value";

interface ShapeSwitch {
  path: JsonPath;
  currentValue: unknown;
  /** The minimal valid value of the new shape, including the compatible parts of `currentValue`. */
  convertedValue: unknown;
  /** The value of the setting when it last had the new shape. */
  previous?: { value: unknown };
}

/**
 * Builds the changes that switch the setting at `path` to a new shape. If `previous` is set, the changes restore its
 * value and then apply the parts preserved from `currentValue`. Restoring `previous` cancels the earlier switch in the
 * draft, which also restores the comments inside the value.
 */
export function buildShapeChanges({ path, currentValue, convertedValue, previous }: ShapeSwitch): Change[] {
  if (!previous) return [createSetChange(path, convertedValue)];
  const preservedPaths = getPreservedPaths(currentValue, convertedValue);
  if (previous.value === undefined)
    return [preservedPaths.length > 0 ? createSetChange(path, convertedValue) : createUnsetChange(path)];
  return [
    createSetChange(path, previous.value),
    ...preservedPaths
      .filter(
        (childPath) =>
          !isSameValue(getValueAtPath(previous.value, childPath), getValueAtPath(convertedValue, childPath)),
      )
      .map((childPath) => createSetChange([...path, ...childPath], getValueAtPath(convertedValue, childPath))),
  ];
}

/**
 * Returns the paths in `convertedValue` whose values were copied from `currentValue` rather than generated from the
 * schema.
 */
function getPreservedPaths(currentValue: unknown, convertedValue: unknown): JsonPath[] {
  const childPaths = isObject(convertedValue)
    ? Object.keys(convertedValue).map((key) => [key])
    : [Array.isArray(convertedValue) ? [0] : []];
  return childPaths.filter((childPath) => {
    const value = getValueAtPath(convertedValue, childPath);
    const sources: JsonPath[] = childPath.length > 0 ? [childPath, []] : [[], ["primary"], [0]];
    return (
      value !== undefined &&
      value !== "" &&
      sources.some((source) => isSameValue(getValueAtPath(currentValue, source), value))
    );
  });
}
