import { Plus } from "lucide";
import { StageChangesButton } from "@/components/draft/buttons";
import { createAppendChange } from "@/lib/formats/change";
import { createInitialValue } from "@/lib/schema/variants";
import {
  getChildKeys,
  getFieldLabel,
  getSettingField,
  isFieldGroup,
  type SettingField,
} from "@/lib/view-models/form/field";
import { getItemTemplates } from "@/lib/view-models/form/media-entries";
import { getFieldSuggestions } from "@/lib/view-models/form/suggestions";
import type { PageContext } from "@/lib/view-models/page-context";
import { AddEntryForm, AddItemForm } from "./inline-form";
import { FIELD_MESSAGES } from "./messages";

/**
 * Control that adds an array item or a map entry. Renders nothing for an object that allows only declared properties.
 */
export function AddChildControl({ view: { installation, t }, field }: { view: PageContext; field: SettingField }) {
  const { path, shape, value } = field;
  const label = t(getFieldLabel(field));
  if (shape.type === "array") {
    const length = Array.isArray(value) ? value.length : undefined;
    const itemField = getSettingField(installation, [...path, length ?? 0]);
    if (!isFieldGroup(itemField)) {
      const suggestions = getFieldSuggestions(installation, { ...itemField, guide: itemField.guide ?? field.guide });
      return (
        <AddItemForm
          path={path}
          label={label}
          length={length}
          schema={itemField.scalarSchema}
          suggestions={suggestions}
        />
      );
    }
    const itemTemplates = getItemTemplates(installation, path) ?? [
      { label: FIELD_MESSAGES.add, value: createInitialValue(itemField.shape) },
    ];
    return (
      <div className="flex flex-wrap gap-1.5">
        {itemTemplates.map(({ label, value: initialValue }) => (
          <StageChangesButton key={label.en} icon={Plus} changes={[createAppendChange(path, length, initialValue)]}>
            {t(label)}
          </StageChangesButton>
        ))}
      </div>
    );
  }
  const entrySchema = shape.additionalProperties ?? (shape.properties ? false : {});
  if (!entrySchema) return null;
  return (
    <AddEntryForm
      path={path}
      label={label}
      schema={{ type: "string", ...shape.propertyNames }}
      existingKeys={getChildKeys(field).map(String)}
      suggestions={getFieldSuggestions(installation, field)}
      initialValue={createInitialValue(entrySchema)}
    />
  );
}
