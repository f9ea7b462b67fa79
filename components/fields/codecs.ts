import { parseByteSize } from "@/lib/formats/byte-size";
import { parseDuration } from "@/lib/formats/duration";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import { formatInputText, parseInputText } from "@/lib/schema/input-text";
import type { ControlProps } from "./control-props";
import { FIELD_MESSAGES } from "./messages";

/**
 * Converts between a control's input text and the config value. An `undefined` value means that the setting is unset.
 */
export interface FieldCodec {
  encode(value: unknown): string;
  decode(text: string): unknown;
  /** Returns an error message for a constraint that the schema cannot express, or `undefined` if `value` is valid. */
  validate?(value: unknown): LocalizedText | undefined;
}

/** Empty text unsets an object property. An array item or map entry is kept until it is explicitly removed. */
export function createTextCodec({ schema, value, role, meaning, suggestions }: ControlProps): FieldCodec {
  return {
    encode: formatInputText,
    decode: (text) => (text === "" && role === "property" ? undefined : parseInputText(schema, text, value)),
    validate(inputValue) {
      if (typeof inputValue !== "string" || suggestions?.includes(inputValue)) return undefined;
      if (meaning === "duration" && parseDuration(inputValue) === undefined) return FIELD_MESSAGES.invalidDuration;
      return meaning === "size" && parseByteSize(inputValue) === undefined ? FIELD_MESSAGES.invalidSize : undefined;
    },
  };
}

/** Stores the value as JSON text, for controls whose value is not typed into a single input. */
export const JSON_CODEC: FieldCodec = {
  encode: (value) => JSON.stringify(value) ?? "",
  decode: (text) => (text ? JSON.parse(text) : undefined),
};
