import type { ComponentType } from "react";
import { matchesPattern } from "@/lib/formats/json-path";
import { getEnumChoices, isContainerNode } from "@/lib/schema/variants";
import { matchesSchemaType } from "@/lib/schema/walk";
import { isFieldGroup, type SettingField } from "@/lib/view-models/form/field";
import type { ControlProps } from "./control-props";
import { CheckboxGroupControl } from "./controls/checkbox-group";
import { PreferredModelControl } from "./controls/preferred-model";
import { SecretControl } from "./controls/secret";
import { SelectControl } from "./controls/select";
import { SwitchControl } from "./controls/switch";
import { LongTextControl, TextControl } from "./controls/text";

export interface ControlDefinition {
  name: string;
  /** Among the controls whose `appliesTo` returns true, the one with the highest `priority` is used. */
  priority: number;
  appliesTo(field: SettingField): boolean;
  Component: ComponentType<ControlProps>;
}

const MAX_CHECKBOXES = 8;

const isScalar = ({ shape }: SettingField) => !isContainerNode(shape);
const hasMatchingType = ({ shape, value }: SettingField) => value === undefined || matchesSchemaType(shape, value);

const CONTROLS: readonly ControlDefinition[] = [
  { name: "text", priority: 1, Component: TextControl, appliesTo: isScalar },
  {
    name: "choice",
    priority: 2,
    Component: SelectControl,
    appliesTo: (field) => isScalar(field) && !!getEnumChoices(field.scalarSchema),
  },
  {
    name: "switch",
    priority: 3,
    Component: SwitchControl,
    appliesTo: (field) =>
      isScalar(field) && field.scalarSchema.type === "boolean" && hasMatchingType(field) && !field.scalarSchema.enum,
  },
  {
    name: "long text",
    priority: 3,
    Component: LongTextControl,
    // A single-line input would strip the line breaks from a stored value.
    appliesTo: ({ shape, meaning, value }) =>
      shape.type === "string" && (meaning === "multiline" || /[\r\n]/.test(String(value))),
  },
  {
    name: "choices",
    priority: 3,
    Component: CheckboxGroupControl,
    appliesTo: ({ shape }) =>
      shape.type === "array" && (getEnumChoices(shape.items ?? {})?.length ?? Infinity) <= MAX_CHECKBOXES,
  },
  {
    name: "preferred model",
    priority: 4,
    Component: PreferredModelControl,
    appliesTo: (field) =>
      field.isKnown && isScalar(field) && matchesPattern(field.path, "tools.media.*.preferredModel"),
  },
  {
    name: "secret",
    priority: 5,
    Component: SecretControl,
    appliesTo: (field) => field.isSecret && !isFieldGroup(field),
  },
];

/** Returns the control for `field`, or `undefined` for an array or object that is rendered as a group of fields. */
export function findControl(field: SettingField): ControlDefinition | undefined {
  return CONTROLS.filter((control) => control.appliesTo(field)).sort((a, b) => b.priority - a.priority)[0];
}
