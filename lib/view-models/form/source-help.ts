import type { JsonPath } from "@/lib/formats/json-path";
import type { Translate } from "@/lib/i18n/localized-text";
import type { Installation } from "@/lib/installation";
import { getConfig } from "@/lib/resolve/config";
import { getValueWhenUnset } from "@/lib/resolve/config/effective";
import { getFullSchema } from "@/lib/resolve/plugins/full-schema";
import { describeExpectedType } from "@/lib/schema/messages";
import type { SchemaNode } from "@/lib/schema/node";
import { getSchemaVariants, isUntypedNode } from "@/lib/schema/variants";
import { getPropertySchema, getSchemaAtPath } from "@/lib/schema/walk";
import { getFieldHelp, getFieldLabel, getSettingField, type SettingField } from "./field";
import { getFieldSuggestions } from "./suggestions";

export interface SettingHelp {
  label: string;
  /** The setting's description, its expected type, and its default or inherited value. */
  paragraphs: string[];
}

/** Hover help and completion candidates for one config path in the source view. */
export interface SourceHelp extends SettingHelp {
  keys: (SettingHelp & { key: string; type: SchemaNode["type"]; isCommon: boolean })[];
  values: unknown[];
}

function createSettingHelp(installation: Installation, field: SettingField, t: Translate): SettingHelp {
  const { value = field.schema.default, source } = getValueWhenUnset(installation, field.path);
  const formattedValue = field.isSecret || typeof value === "object" ? undefined : JSON.stringify(value);
  const fallbackMessage =
    source === "inherited"
      ? { en: `Inherited: ${formattedValue}`, zh: `继承：${formattedValue}` }
      : { en: `Default: ${formattedValue}`, zh: `默认值：${formattedValue}` };
  const paragraphs = [
    getFieldHelp(field),
    !isUntypedNode(field.schema) && describeExpectedType(field.schema),
    formattedValue !== undefined && fallbackMessage,
  ];
  return {
    label: t(getFieldLabel(field)),
    paragraphs: paragraphs.flatMap((paragraph) => (paragraph ? t(paragraph) : [])),
  };
}

/** Returns `undefined` when `path` is not in OpenClaw's schema. */
export function getSourceHelp(installation: Installation, path: JsonPath, t: Translate): SourceHelp | undefined {
  const field = getSettingField(installation, path);
  if (!field.isKnown) return undefined;
  // Incomplete text does not determine a union branch, so the keys and values of every branch are suggested.
  const parentSchema =
    getSchemaAtPath(getFullSchema(installation), path.slice(0, -1), getConfig(installation).value) ?? {};
  const branchSchemas = getSchemaVariants(parentSchema).flatMap(
    (shape) => getPropertySchema(shape, path.at(-1) ?? "") ?? [],
  );
  const shapes = [field.schema, ...branchSchemas].flatMap((node) =>
    isUntypedNode(node) ? [] : getSchemaVariants(node),
  );
  const keys = [...new Set(shapes.flatMap(({ properties = {} }) => Object.keys(properties)))].map((key) => {
    const child = getSettingField(installation, [...path, key]);
    return {
      key,
      type: getSchemaVariants(child.schema)[0]?.type,
      isCommon: child.guide?.common ?? false,
      ...createSettingHelp(installation, child, t),
    };
  });
  const enumValues = shapes.flatMap((shape) => shape.enum ?? (shape.type === "boolean" ? [true, false] : []));
  const suggestedValues = shapes.some((shape) => shape.type === "string" && !shape.enum)
    ? getFieldSuggestions(installation, field)
    : [];
  return {
    ...createSettingHelp(installation, field, t),
    keys,
    values: [...new Set([...enumValues, ...suggestedValues])],
  };
}
