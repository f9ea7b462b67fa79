import { mergeTexts } from "@/lib/formats/merge";
import { mapCursorOffset } from "./map-cursor";
import type { MonacoEditorInstance } from "./monaco";

/**
 * Replaces the content of `editor` with the externally changed `text`, without making the replacement undoable.
 * `undoBase` is the text at the bottom of the undo stack. The user's edits since `undoBase` remain as one undo step if
 * they do not overlap the replacement. Returns the new `undoBase`.
 */
export function replaceText(editor: MonacoEditorInstance, text: string, undoBase: string): string {
  const model = editor.getModel()!;
  const [oldText, newText] = [model.getValue(), text.replace(/\r\n|\r|\n/g, model.getEOL())];
  if (oldText === newText) return undoBase;
  const cursorOffset = model.getOffsetAt(editor.getPosition()!);
  const [scrollTop, cursorTop] = [editor.getScrollTop(), getCursorTop(editor)];

  // `model.setValue` clears the undo stack, so it receives the text without the user's edits, which are then reapplied
  // as an undoable edit.
  model.setValue(mergeTexts(oldText, undoBase, newText) ?? newText);
  const newUndoBase = model.getValue();
  if (newUndoBase !== newText) {
    model.pushEditOperations(null, [{ range: model.getFullModelRange(), text: newText }], () => null);
    model.pushStackElement();
  }

  const isJson5 = model.getLanguageId() === "json5";
  editor.setPosition(model.getPositionAt(mapCursorOffset(oldText, model.getValue(), cursorOffset, isJson5)));
  editor.setScrollTop(scrollTop + getCursorTop(editor) - cursorTop);
  return newUndoBase;
}

function getCursorTop(editor: MonacoEditorInstance): number {
  return editor.getTopForLineNumber(editor.getPosition()!.lineNumber);
}
