"use client";
import { Switch } from "@/components/ui/input";
import { useTranslator } from "@/components/ui/locale";
import { formatInputText } from "@/lib/schema/input-text";
import type { ControlProps } from "../control-props";
import { FieldFrame } from "../field-frame";
import { FIELD_MESSAGES } from "../messages";
import { useField } from "../use-field";

export function SwitchControl(field: ControlProps) {
  const t = useTranslator();
  const state = useField(field, { encode: formatInputText, decode: (text) => (text ? text === "true" : undefined) });
  const effectiveValue = state.value ?? field.fallback?.value;
  const isKnown = typeof effectiveValue === "boolean";
  return (
    <FieldFrame field={field} state={state}>
      <Switch
        {...state.inputProps}
        indeterminate={!isKnown}
        checked={effectiveValue === true}
        onChange={(event) => state.setText(String(event.target.checked))}
      />
      {isKnown && (
        <span className={state.value === undefined ? "text-muted" : "font-medium"}>
          {t(effectiveValue ? FIELD_MESSAGES.on : FIELD_MESSAGES.off)}
        </span>
      )}
    </FieldFrame>
  );
}
