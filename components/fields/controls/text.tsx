"use client";
import { Combobox } from "@/components/ui/combobox";
import { Textarea } from "@/components/ui/input";
import { formatInputText } from "@/lib/schema/input-text";
import { createTextCodec } from "../codecs";
import type { ControlProps } from "../control-props";
import { FieldFrame } from "../field-frame";
import { useField } from "../use-field";

/** Single-line input for strings and numbers, with optional suggestions for durations, models, time zones and paths. */
export function TextControl(field: ControlProps) {
  const state = useField(field, createTextCodec(field));
  const isNumber = field.schema.type === "integer" || field.schema.type === "number";
  return (
    <FieldFrame field={field} state={state}>
      <Combobox
        {...state.inputProps}
        value={state.text}
        onChange={(event) => state.setText(event.target.value)}
        placeholder={formatInputText(field.fallback?.value)}
        inputMode={isNumber ? "decimal" : undefined}
        suggestions={field.suggestions}
        className={isNumber ? "max-w-44 tabular-nums" : undefined}
      />
      {field.unit && <span className="shrink-0 text-muted">{field.unit}</span>}
    </FieldFrame>
  );
}

export function LongTextControl(field: ControlProps) {
  const state = useField(field, createTextCodec(field));
  return (
    <FieldFrame field={field} state={state}>
      <Textarea
        {...state.inputProps}
        value={state.text}
        onChange={(event) => state.setText(event.target.value)}
        placeholder={formatInputText(field.fallback?.value)}
      />
    </FieldFrame>
  );
}
