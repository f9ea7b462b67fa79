import { useState, type ChangeEvent } from "react";

export interface InputBindingProps {
  value: string;
  onChange(event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>): void;
  onBlur(): void;
}

export interface TextBinding {
  /** The text from which the form layout is parsed. */
  baseText: string;
  /** Returns the props for one control. `applyValue` must return `baseText` with that control's value replaced. */
  bindInput(id: string, value: string, applyValue: (value: string) => string): InputBindingProps;
}

/**
 * Binds form controls to parts of `text`. While a control is being edited, the layout is parsed from the text as it was
 * before the edit. Otherwise a trailing space would be trimmed, a typed "#" would split the current section, and every
 * keystroke would reparse the file.
 */
export function useTextBinding(text: string, setText: (text: string) => void): TextBinding {
  const [lastEdit, setLastEdit] = useState<{ id: string; base: string; value: string; result: string }>();
  const activeEdit = lastEdit?.result === text ? lastEdit : undefined;
  const base = activeEdit?.base ?? text;
  return {
    baseText: base,
    bindInput: (id, value, applyValue) => ({
      value: activeEdit?.id === id ? activeEdit.value : value,
      onChange({ target }) {
        const updatedText = applyValue(target.value);
        setLastEdit({ id, base, value: target.value, result: updatedText });
        setText(updatedText);
      },
      onBlur: () => setLastEdit(undefined),
    }),
  };
}
