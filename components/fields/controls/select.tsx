"use client";
import { Select } from "@/components/ui/input";
import { formatInputText } from "@/lib/schema/input-text";
import { getEnumChoices } from "@/lib/schema/variants";
import type { ControlProps } from "../control-props";
import { FieldFrame } from "../field-frame";
import { useField } from "../use-field";

export function SelectControl(field: ControlProps) {
  // Include the stored value even if the schema does not allow it, so that the select always displays the current
  // value.
  const choices = [
    ...new Set([...(getEnumChoices(field.schema) ?? []), ...(field.value === undefined ? [] : [field.value])]),
  ];
  const encode = (value: unknown) => (value === "" ? '""' : formatInputText(value));
  const state = useField(field, { encode, decode: (text) => choices.find((choice) => encode(choice) === text) });
  const { fallback } = field;
  return (
    <FieldFrame field={field} state={state}>
      <Select
        {...state.inputProps}
        value={state.text}
        onChange={(event) => state.setText(event.target.value)}
        className="min-w-44"
      >
        {field.role === "property" && (
          <option value="">{fallback ? `(${formatInputText(fallback.value)})` : "—"}</option>
        )}
        {choices.map((choice, index) => (
          <option key={index} value={encode(choice)}>
            {encode(choice)}
          </option>
        ))}
      </Select>
    </FieldFrame>
  );
}
