import { findSettingHelpEntry, type SettingHelpEntry } from "@/lib/content/settings";
import { getChildEntries, getValueAtPath, type JsonPath } from "@/lib/formats/json-path";
import { createVerbatimText, type LocalizedText } from "@/lib/i18n/localized-text";
import type { Installation } from "@/lib/installation";
import { getConfig } from "@/lib/resolve/config";
import { getFullSchema } from "@/lib/resolve/plugins/full-schema";
import type { SchemaNode } from "@/lib/schema/node";
import {
  getScalarSchema,
  getSchemaVariants,
  isContainerNode,
  isUntypedNode,
  selectSchemaVariant,
} from "@/lib/schema/variants";
import { getPropertySchema, getSchemaAtPath } from "@/lib/schema/walk";
import { isSecretPath } from "@/lib/secrets";

/** A setting with its schema, value and classification, computed once for the control that renders it. */
export interface SettingField {
  path: JsonPath;
  /** The empty schema for a key that OpenClaw does not declare. */
  schema: SchemaNode;
  /** The union branch of `schema` that is rendered. */
  shape: SchemaNode;
  /** The union of all scalar branches of `schema`, which a single input handles together. */
  scalarSchema: SchemaNode;
  /** The stored value, or `undefined` when the setting is unset. */
  value: unknown;
  /** "property" is declared by the parent schema, "entry" is a user-defined map key, and "item" is an array element. */
  role: "property" | "entry" | "item";
  isKnown: boolean;
  isSecret: boolean;
  guide?: SettingHelpEntry;
  /** The semantic type of the value. An array item inherits it from the array. */
  meaning?: SettingHelpEntry["meaning"];
}

export function getSettingField(installation: Installation, path: JsonPath): SettingField {
  const config = getConfig(installation).value;
  const declaredSchema = getSchemaAtPath(getFullSchema(installation), path, config);
  const schema = declaredSchema ?? {};
  const value = getValueAtPath(config, path);
  const key = path.at(-1);
  const parentPath = path.slice(0, -1);
  const parentSchema = getSchemaAtPath(getFullSchema(installation), parentPath, config) ?? {};
  const isDeclared =
    key === undefined || getSchemaVariants(parentSchema).some((shape) => getPropertySchema(shape, key));
  const role = typeof key === "number" ? "item" : isDeclared ? "property" : "entry";
  const guide = findSettingHelpEntry(path);
  const acceptsFreeText = getSchemaVariants(schema).some((shape) => shape.type === "string" && !shape.enum);
  const isSecret = acceptsFreeText && isSecretPath(path) && !Array.isArray(value);
  const shape = isSecret && value === undefined ? { type: "string" as const } : selectSchemaVariant(schema, value);
  const meaning = guide?.meaning ?? (role === "item" ? findSettingHelpEntry(parentPath)?.meaning : undefined);
  const scalarSchema = getScalarSchema(isUntypedNode(schema) ? shape : schema);
  return {
    path,
    schema,
    shape,
    scalarSchema,
    value,
    role,
    isKnown: declaredSchema !== undefined,
    isSecret,
    guide,
    meaning,
  };
}

/**
 * Whether the field is rendered as a group of child fields. A SecretRef is an object, but the secret control renders
 * it.
 */
export function isFieldGroup({ shape, isSecret, value }: SettingField): boolean {
  return isContainerNode(shape) && !(isSecret && getValueAtPath(value, ["source"]) !== undefined);
}

/** Returns the properties that the schema declares, followed by any other keys or indexes in the value. */
export function getChildKeys({ shape, value }: SettingField): (string | number)[] {
  return [...new Set([...Object.keys(shape.properties ?? {}), ...getChildEntries(value).map(([key]) => key)])];
}

/** Converts a camelCase key to sentence case: "timeoutSeconds" → "Timeout seconds". */
function humanizeKey(key: string): string {
  const spaced = key.replace(/([a-z\d])([A-Z])/g, (_, last: string, next: string) => `${last} ${next.toLowerCase()}`);
  return spaced.charAt(0).toUpperCase() + spaced.slice(1);
}

export function getFieldLabel({ path, role, guide, schema, value }: SettingField): LocalizedText {
  const key = path.at(-1) ?? "";
  if (role === "entry") return createVerbatimText(String(key));
  if (role === "property") return guide?.label ?? createVerbatimText(schema.title ?? humanizeKey(String(key)));
  const labelCandidates = ["id", "name", "agentId", "provider", "model", "command"].map((name) =>
    getValueAtPath(value, [name]),
  );
  const name = [...new Set(labelCandidates.filter((name) => typeof name === "string" && name))].slice(0, 2).join(" · ");
  return createVerbatimText(`${Number(key) + 1}${name && `. ${name}`}`);
}

export function getFieldHelp({ guide, schema, role }: SettingField): LocalizedText | undefined {
  if (role !== "property") return undefined;
  return guide?.help ?? (schema.description ? createVerbatimText(schema.description) : undefined);
}

/** Converts URL segments to a config path. A numeric segment becomes an index only when its parent is an array. */
export function resolvePathFromUrlSegments(installation: Installation, segments: readonly string[]): JsonPath {
  return segments.reduce<JsonPath>((path, segment) => {
    const isIndex = /^\d+$/.test(segment) && getSettingField(installation, path).shape.type === "array";
    return [...path, isIndex ? Number(segment) : segment];
  }, []);
}
