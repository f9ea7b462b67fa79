"use client";
import { getEnumChoices } from "@/lib/schema/variants";
import { JSON_CODEC } from "../codecs";
import type { ControlProps } from "../control-props";
import { FieldFrame } from "../field-frame";
import { useField } from "../use-field";

/** Checkbox group for an array whose items come from a short enum. */
export function CheckboxGroupControl(field: ControlProps) {
  const state = useField(field, JSON_CODEC);
  const selectedValues: unknown[] = [state.value ?? field.fallback?.value ?? []].flat();
  const choices = [...new Set([...(getEnumChoices(field.schema.items ?? {}) ?? []), ...selectedValues])];
  const toggleChoice = (choice: unknown) =>
    selectedValues.includes(choice)
      ? selectedValues.filter((selectedValue) => selectedValue !== choice)
      : [...selectedValues, choice];
  const { id, ...inputProps } = state.inputProps;
  return (
    <FieldFrame field={field} state={state}>
      <div id={id} role="group" aria-label={field.label} className="flex flex-wrap gap-x-4 gap-y-1.5">
        {choices.map((choice, index) => (
          <label key={index} className="flex items-center gap-1.5">
            <input
              type="checkbox"
              {...inputProps}
              checked={selectedValues.includes(choice)}
              onChange={() => state.setText(JSON.stringify(toggleChoice(choice)))}
              className="size-4"
            />
            {String(choice)}
          </label>
        ))}
      </div>
    </FieldFrame>
  );
}
