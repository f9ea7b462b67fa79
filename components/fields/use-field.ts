import { useState } from "react";
import { useForm, useWatch, type ResolverResult } from "react-hook-form";
import { useDraft } from "@/components/draft/provider";
import { useServerSyncEffect } from "@/components/draft/use-optimistic-value";
import { useTranslator } from "@/components/ui/locale";
import { createSetChange, createUnsetChange } from "@/lib/formats/change";
import { validateValue } from "@/lib/schema/validate";
import type { FieldCodec } from "./codecs";
import type { ControlProps } from "./control-props";

export interface FieldState {
  text: string;
  value: unknown;
  /** True while the input differs from the server-rendered value. */
  isDirty: boolean;
  error?: string;
  setText(text: string): void;
  reset(): void;
  /** Props to spread on the control's primary input. */
  inputProps: {
    id: string;
    disabled: boolean;
    "aria-invalid": boolean;
    "aria-describedby": string;
    onFocus(): void;
    onBlur(): void;
  };
}

/**
 * Creates one react-hook-form instance per field. The input has the fixed name `text`, because react-hook-form would
 * split a key such as "openai/gpt-5.4" at the dot. Each keystroke is validated immediately and staged to the draft
 * after a debounce.
 */
export function useField(
  { path, name, anchor, schema, value: storedValue, messages }: ControlProps,
  codec: FieldCodec,
): FieldState {
  const t = useTranslator();
  const { stageChangesDebounced, flush, readOnly } = useDraft();
  const [typingState, setTypingState] = useState<"no" | "focused" | "typed">("no");
  const [wasReset, setWasReset] = useState(false);
  const storedText = codec.encode(storedValue);

  const resolver = (values: { text: string }): ResolverResult<{ text: string }> => {
    const value = codec.decode(values.text);
    // Skip client-side validation: OpenClaw validates the substituted value of a variable, which only the server can
    // resolve.
    const usesVariable = typeof value === "string" && schema.type === "string" && /\$\{[A-Z_][A-Z\d_]*\}/.test(value);
    const validationError =
      usesVariable || value === undefined
        ? undefined
        : (codec.validate?.(value) ?? validateValue(schema, value)[0]?.message);
    if (!validationError) return { values, errors: {} };
    return { values: {}, errors: { text: { type: "schema", message: t(validationError) } } };
  };
  const form = useForm({ defaultValues: { text: storedText }, resolver });
  const text = useWatch({ control: form.control, name: "text" });
  const isDirty = wasReset || text !== storedText;
  const currentValue = isDirty ? codec.decode(text) : storedValue;
  const error = form.formState.errors.text?.message;

  useServerSyncEffect(() => {
    setWasReset(false);
    if (text !== storedText) form.reset({ text: storedText });
  }, typingState === "typed");

  function updateField(nextText: string, value: unknown): void {
    form.setValue("text", nextText, { shouldValidate: true });
    setWasReset(value === undefined);
    stageChangesDebounced(name, () => [value === undefined ? createUnsetChange(path) : createSetChange(path, value)]);
    if (typingState === "focused") setTypingState("typed");
  }

  return {
    text,
    value: wasReset ? undefined : currentValue,
    isDirty,
    error,
    setText: (nextText) => updateField(nextText, codec.decode(nextText)),
    reset() {
      updateField(codec.encode(undefined), undefined);
      void flush();
    },
    inputProps: {
      id: `${anchor}:input`,
      disabled: readOnly,
      "aria-invalid": !!error || (!isDirty && messages.some(({ tone }) => tone === "danger")),
      "aria-describedby": `${anchor}:about`,
      onFocus: () => setTypingState("focused"),
      onBlur: () => setTypingState("no"),
    },
  };
}
