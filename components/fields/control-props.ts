import type { ReactNode } from "react";
import type { JsonPath } from "@/lib/formats/json-path";
import type { SchemaNode } from "@/lib/schema/node";
import type { MaskedConflict } from "@/lib/view-models/conflict";
import type { SettingField } from "@/lib/view-models/form/field";

export interface FieldMessage {
  tone: "danger" | "warn" | "neutral";
  text: string;
  fix?: { key: string; label: string };
  /** When `conflict` is set, its two values and their resolution buttons are displayed instead of `text`. */
  conflict?: MaskedConflict;
}

/**
 * Props of every field control. They are serialized to the client, so they contain only the data for a single field.
 */
export interface ControlProps {
  path: JsonPath;
  /** `path` formatted for display. Also used as the `data-path` attribute of `FieldFrame`. */
  name: string;
  anchor: string;
  label: string;
  help?: string;
  role: SettingField["role"];
  schema: SchemaNode;
  /** The stored value with secrets masked, or `undefined` when the setting is unset. */
  value?: unknown;
  /** The default or inherited value that applies while the setting is unset. */
  fallback?: { value: unknown; inherited: boolean };
  clamp?: { min?: number; max?: number };
  meaning?: SettingField["meaning"];
  unit?: string;
  suggestions?: string[];
  /** The allowed `source` values, when the setting also accepts a SecretRef. */
  referenceSources?: string[];
  /** Server-side findings for the stored value. */
  messages: FieldMessage[];
  /** The setting's comment in the config file, and the origin of its value. */
  notes?: ReactNode;
  /** The shape picker, and the move, rename and remove buttons of an array item or map entry. */
  toolbar?: ReactNode;
  /** Link to the setting's line in the source view. */
  sourceHref?: string;
}
