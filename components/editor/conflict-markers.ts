import { scanDotenv } from "@/lib/formats/dotenv";
import type { JsonPath } from "@/lib/formats/json-path";
import { locateMember } from "@/lib/formats/json5/locate";
import { createPositionMapper } from "@/lib/formats/position";
import type { LocatedConflict } from "@/lib/view-models/conflict";
import type { EditorMarker } from "./editor-props";

/**
 * Creates an editor marker for each of `conflicts` whose value is in `text`. `mountPath` is the file's path in the
 * merged config.
 */
export function createConflictMarkers(
  text: string,
  conflicts: readonly LocatedConflict[],
  mountPath: JsonPath = [],
): EditorMarker[] {
  if (conflicts.length === 0) return [];
  const getPosition = createPositionMapper(text);
  return conflicts.flatMap(({ path, sourcePath, variable, message }): EditorMarker[] => {
    const span = path
      ? locateMember(text, sourcePath ?? path.slice(mountPath.length))?.value
      : variable && scanDotenv(text).entries.findLast(({ name }) => name === variable)?.span;
    if (!span) return [];
    const end = getPosition(span.end);
    return [{ ...getPosition(span.start), endLine: end.line, endColumn: end.column, severity: "warning", message }];
  });
}
