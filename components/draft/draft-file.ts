import type { PageContext } from "@/lib/view-models/page-context";
import type { DraftFile } from "./use-draft-text";

export function getDraftFile({ installation, saved, getConflictingText }: PageContext, file: string): DraftFile {
  const conflictingText = getConflictingText(file);
  return {
    file,
    text: conflictingText ?? installation.disk.read(file)?.text ?? null,
    diskStamp: saved.disk.stat(file)?.modifiedMs ?? 0,
    hasConflict: conflictingText !== undefined,
  };
}
