"use client";
import { Select } from "@/components/ui/input";
import { useTranslator } from "@/components/ui/locale";
import { createTextCodec } from "../codecs";
import type { ControlProps } from "../control-props";
import { FieldFrame } from "../field-frame";
import { useField } from "../use-field";

/** A value belongs to the first format whose `pattern` matches. */
const REFERENCE_FORMATS = [
  { pattern: /^cli:/, label: { en: "A command", zh: "命令" } },
  { pattern: /^provider:/, label: { en: "A provider's default model", zh: "供应商的默认模型" } },
  { pattern: /\//, label: { en: "Provider and model", zh: "供应商与模型" } },
  { pattern: /^/, label: { en: "A model ID, from any provider", zh: "模型 ID（不限供应商）" } },
];

const NO_PREFERENCE_LABEL = { en: "None: keep the list's order", zh: "不指定，按列表顺序" };

/**
 * Select of the media entries that support the field's capability, grouped by the reference formats that OpenClaw
 * accepts.
 */
export function PreferredModelControl(field: ControlProps) {
  const t = useTranslator();
  const state = useField(field, createTextCodec(field));
  const choices = [...new Set([...(field.suggestions ?? []), state.text])].filter(Boolean);
  return (
    <FieldFrame field={field} state={state}>
      <Select
        {...state.inputProps}
        value={state.text}
        onChange={(event) => state.setText(event.target.value)}
        className="min-w-44"
      >
        <option value="">{t(NO_PREFERENCE_LABEL)}</option>
        {REFERENCE_FORMATS.toReversed().map((format) => {
          const matchingChoices = choices.filter(
            (choice) => REFERENCE_FORMATS.find(({ pattern }) => pattern.test(choice)) === format,
          );
          if (matchingChoices.length === 0) return null;
          return (
            <optgroup key={format.label.en} label={t(format.label)}>
              {matchingChoices.map((choice) => (
                <option key={choice}>{choice}</option>
              ))}
            </optgroup>
          );
        })}
      </Select>
    </FieldFrame>
  );
}
