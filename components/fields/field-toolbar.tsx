import { ArrowDown, ArrowUp, Trash2 } from "lucide";
import { StageChangesButton } from "@/components/draft/buttons";
import { getIconButtonProps } from "@/components/ui/button";
import { createMoveChange, createUnsetChange } from "@/lib/formats/change";
import { getArrayAtPath } from "@/lib/formats/json-path";
import type { Translate } from "@/lib/i18n/localized-text";
import { getConfig } from "@/lib/resolve/config";
import type { SchemaNode } from "@/lib/schema/node";
import {
  createInitialValue,
  getDiscriminator,
  getSchemaVariants,
  isContainerNode,
  isUntypedNode,
} from "@/lib/schema/variants";
import { getFieldLabel, getSettingField, type SettingField } from "@/lib/view-models/form/field";
import type { PageContext } from "@/lib/view-models/page-context";
import { RenameEntryForm } from "./inline-form";
import { FIELD_GROUP_MESSAGES, FIELD_MESSAGES, SHAPE_LABELS } from "./messages";
import { ShapePicker } from "./shape-picker";

function getShapeLabel(shape: SchemaNode, t: Translate): string {
  const tag = getDiscriminator(shape);
  if (tag) return `${tag[0]}: ${String(tag[1])}`;
  return t(SHAPE_LABELS[shape.enum ? "choice" : (shape.type ?? "string")] ?? SHAPE_LABELS.string!);
}

function FieldShapePicker({ view: { saved, t }, field }: { view: PageContext; field: SettingField }) {
  const allShapes = getSchemaVariants(field.schema);
  // A single input handles all scalar shapes of a union, so they are offered as one option.
  const scalarShape = isContainerNode(field.shape) ? allShapes.find((shape) => !isContainerNode(shape)) : field.shape;
  const shapes = isUntypedNode(field.schema)
    ? allShapes
    : allShapes.filter((shape) => isContainerNode(shape) || shape === scalarShape);
  if (shapes.length < 2 || field.isSecret || !field.isKnown) return null;
  const choices = shapes.map((shape) => ({
    label: getShapeLabel(shape, t),
    value: createInitialValue(shape, field.value),
  }));
  const savedField = getSettingField(saved, field.path);
  return (
    <ShapePicker
      path={field.path}
      label={t(FIELD_MESSAGES.shape(t(getFieldLabel(field))))}
      currentIndex={shapes.indexOf(field.shape)}
      value={field.value}
      saved={{
        value: savedField.value,
        shapeIndex: savedField.value === undefined ? -1 : shapes.indexOf(savedField.shape),
      }}
      shapes={choices}
    />
  );
}

/** Renders the shape picker, and the move, rename and remove buttons of an array item, map entry or group. */
export function FieldToolbar({ view, field, isGroup }: { view: PageContext; field: SettingField; isGroup?: boolean }) {
  const { installation, t } = view;
  const { path, role, value } = field;
  const [parentPath, index] = [path.slice(0, -1), Number(path.at(-1))];
  const name = role === "item" && !isGroup ? String(value) : t(getFieldLabel(field));
  const buildMoveChanges = (targetIndex: number) => [createMoveChange(path, [...parentPath, targetIndex])];
  const itemCount = role === "item" ? getArrayAtPath(getConfig(installation).value, parentPath).length : 0;
  return (
    <>
      <FieldShapePicker view={view} field={field} />
      {(role !== "property" || isGroup) && value !== undefined && (
        <span className="ml-auto flex shrink-0 items-center">
          {itemCount > 1 && (
            <StageChangesButton
              {...getIconButtonProps(ArrowUp, t(FIELD_GROUP_MESSAGES.moveUp(name)))}
              disabled={index === 0}
              changes={buildMoveChanges(index - 1)}
            />
          )}
          {itemCount > 1 && (
            <StageChangesButton
              {...getIconButtonProps(ArrowDown, t(FIELD_GROUP_MESSAGES.moveDown(name)))}
              disabled={index === itemCount - 1}
              changes={buildMoveChanges(index + 1)}
            />
          )}
          {role === "entry" && <RenameEntryForm path={path} />}
          <StageChangesButton
            {...getIconButtonProps(Trash2, t(FIELD_GROUP_MESSAGES.remove(name)))}
            changes={[createUnsetChange(path)]}
          />
        </span>
      )}
    </>
  );
}
