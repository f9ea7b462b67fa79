import { createMoveChange, createUnsetChange, type Change } from "@/lib/formats/change";
import { getValueAtPath, isObject, isSamePath, type JsonObject, type JsonPath } from "@/lib/formats/json-path";
import type { SchemaNode } from "@/lib/schema/node";
import { validateValue } from "@/lib/schema/validate";
import { findClosestBranch, getPropertySchema, getSchemaAtPath, matchesSchemaType } from "@/lib/schema/walk";

/**
 * Builds the changes that merge the value at `fromPath` into `toPath`. Returns `undefined` if the merge would overwrite
 * a value.
 */
export function buildMergeChanges(config: JsonObject, fromPath: JsonPath, toPath: JsonPath): Change[] | undefined {
  const [value, existing] = [getValueAtPath(config, fromPath), getValueAtPath(config, toPath)];
  if (existing === undefined) return [createMoveChange(fromPath, toPath)];
  if (!isObject(value) || !isObject(existing)) return undefined;
  const changes = Object.keys(value).map((key) => buildMergeChanges(config, [...fromPath, key], [...toPath, key]));
  return changes.every((item) => item !== undefined) ? [...changes.flat(), createUnsetChange(fromPath)] : undefined;
}

/**
 * Returns the schema of the declared property at `path`, or `undefined` if there is none or its parent in `config` is
 * not an object.
 */
function getSettingSchema(root: SchemaNode, config: JsonObject, path: JsonPath): SchemaNode | undefined {
  const parentPath = path.slice(0, -1);
  const parent = getValueAtPath(config, parentPath);
  const parentSchema = parent === undefined || isObject(parent) ? getSchemaAtPath(root, parentPath, config) : undefined;
  return parentSchema && getPropertySchema(findClosestBranch(parentSchema, parent ?? {}), path.at(-1) ?? "");
}

/**
 * Returns whether `value` is an object or array that structurally matches the schema `node`, even if its members are
 * invalid.
 */
function hasShape(node: SchemaNode, value: unknown): boolean {
  const branch = findClosestBranch(node, value);
  if (typeof value !== "object" || value === null || !matchesSchemaType(branch, value)) return false;
  return !branch.properties || Object.keys(value).some((key) => getPropertySchema(branch, key));
}

/**
 * Returns the path at which the unknown key at `path` is a valid setting. The candidates are the key split at its dots,
 * the key under an ancestor, and the key under a sibling section.
 */
export function findIntendedPath(root: SchemaNode, config: JsonObject, path: JsonPath): JsonPath | undefined {
  const parent = path.slice(0, -1);
  const key = String(path.at(-1));
  const value = getValueAtPath(config, path);
  const sectionKeys = Object.keys(getSchemaAtPath(root, parent, config)?.properties ?? {});
  const selectCandidates = (paths: JsonPath[]) =>
    paths.flatMap((candidate) => {
      const node = isSamePath(candidate, path) ? undefined : getSettingSchema(root, config, candidate);
      if (!node || !buildMergeChanges(config, path, candidate)) return [];
      const isValid = validateValue(node, value).length === 0;
      return isValid || hasShape(node, value) ? [{ path: candidate, isValid }] : [];
    });
  const ancestorPaths = parent.map((_, index) => [...parent.slice(0, -1 - index), key]);
  const outerCandidates = selectCandidates([[...parent, ...key.split(".")], ...ancestorPaths]);
  const innerCandidates = selectCandidates(sectionKeys.map((sectionKey) => [...parent, sectionKey, key]));
  const configured = innerCandidates.filter(
    (candidate) => getValueAtPath(config, candidate.path.slice(0, -1)) !== undefined,
  );
  // If several sibling sections accept the key, a destination is selected only when exactly one of them exists in
  // `config`.
  const unambiguous = [innerCandidates, configured].find(({ length }) => length === 1) ?? [];
  // A misplaced object usually results from a misplaced bracket, so ancestors are preferred. A scalar usually lacks its
  // enclosing section, so sibling sections are preferred.
  const candidates =
    typeof value === "object" ? [...outerCandidates, ...unambiguous] : [...unambiguous, ...outerCandidates];
  return (candidates.find(({ isValid }) => isValid) ?? candidates[0])?.path;
}
