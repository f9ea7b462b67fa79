import { formatJsonSide } from "@/lib/draft/entry";
import { getValueAtPath, hasPathPrefix, isSamePath } from "@/lib/formats/json-path";
import { parseJson5 } from "@/lib/formats/json5/parse";
import { getConfig } from "@/lib/resolve/config";
import type { LocatedConflict } from "@/lib/view-models/conflict";
import type { SettingField } from "@/lib/view-models/form/field";
import type { PageContext } from "@/lib/view-models/page-context";

/**
 * Returns the conflicts at `field.path`. Conflicts at descendant paths are included if `includesNested` is true or if
 * they have no form field.
 */
export function getFieldConflicts(view: PageContext, field: SettingField, includesNested: boolean): LocatedConflict[] {
  const { files } = getConfig(view.installation);
  return view.conflicts.filter(({ file, path }) => {
    if (!path || !files.includes(file) || !hasPathPrefix(path, field.path)) return false;
    const childKey = path[field.path.length];
    if (childKey === undefined || includesNested) return true;
    return getValueAtPath(field.value, [childKey]) === undefined && !field.shape.properties?.[childKey];
  });
}

/**
 * Returns the value to display in the input of `field`. While a form edit conflicts with the file on disk, the value is
 * the user's edit.
 */
export function getInputValue(view: PageContext, field: SettingField): unknown {
  const conflict = getFieldConflicts(view, field, false).findLast(
    ({ path, sourcePath, theirs }) =>
      !sourcePath && isSamePath(path!, field.path) && theirs === formatJsonSide(field.value),
  );
  return (conflict && parseJson5(conflict.mine).value) ?? field.value;
}
