import { useRef, useState } from "react";
import type { Change } from "@/lib/formats/change";
import { hasDamagedMask } from "@/lib/formats/mask";
import { restoreLineEndings } from "@/lib/formats/restore-line-endings";
import { useDraft } from "./provider";
import { useServerSyncEffect } from "./use-optimistic-value";

/** A file as the server passes it to an editor component. Created by `getDraftFile`. */
export interface DraftFile {
  file: string;
  /** The file text with the draft applied and secrets masked, or `null` if the file does not exist. */
  text: string | null;
  /** Modification time on disk in milliseconds (0 for a missing file), used to detect external edits. */
  diskStamp: number;
  /** Whether `text` is user input that conflicts with the file on disk and is therefore not applied to the draft. */
  hasConflict: boolean;
}

export interface DraftText {
  text: string;
  setText(text: string): void;
  /** Spread on an element that contains the inputs, so that server text does not replace the text being edited. */
  focusProps: { onFocus(): void; onBlur(): void };
}

/** Holds the draft text of one file as state that several editors and forms can share. */
export function useDraftText({ file, text: serverText, diskStamp, hasConflict }: DraftFile): DraftText {
  const { stageChangesDebounced } = useDraft();
  const [text, setLocalText] = useState(serverText ?? "");
  const [isFocused, setFocused] = useState(false);
  const baseRef = useRef({ text: serverText, diskStamp, hasConflict, edited: false });

  useServerSyncEffect(() => {
    // Keep the local text during editing: with the file unchanged on disk, `serverText` differs only by masking newly
    // typed secrets.
    const hasOutsideChange = baseRef.current.diskStamp !== diskStamp || baseRef.current.hasConflict !== hasConflict;
    if (isFocused && baseRef.current.edited && !hasOutsideChange) return;
    baseRef.current = { text: serverText, diskStamp, hasConflict, edited: false };
    setLocalText(serverText ?? "");
  });

  return {
    text,
    setText(editedText) {
      setLocalText(editedText);
      baseRef.current.edited = true;
      const buildChanges = (): Change[] => {
        const before = baseRef.current.text;
        const after = restoreLineEndings(before ?? "", editedText);
        // The server rejects text with a partially deleted mask, so the next change must be based on the last accepted
        // text.
        if (!hasDamagedMask(after)) baseRef.current.text = after;
        return [{ kind: "text", file, before, after }];
      };
      stageChangesDebounced(file, buildChanges, editedText.length);
    },
    focusProps: { onFocus: () => setFocused(true), onBlur: () => setFocused(false) },
  };
}
