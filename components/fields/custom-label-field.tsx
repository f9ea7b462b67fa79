import type { JsonPath } from "@/lib/formats/json-path";
import { getSettingField } from "@/lib/view-models/form/field";
import type { PageContext } from "@/lib/view-models/page-context";
import type { ControlProps } from "./control-props";
import { getControlProps } from "./field-props";
import { findControl } from "./registry";

interface CustomLabelFieldProps extends Pick<ControlProps, "label" | "help" | "toolbar"> {
  view: PageContext;
  path: JsonPath;
}

/**
 * Renders the control for `path` with a caller-supplied `label`, for example in a list that shows one setting per
 * provider.
 */
export function CustomLabelField({ view, path, label, help, toolbar }: CustomLabelFieldProps) {
  // Force the "property" role: a plugin that is not installed declares no schema, so its settings would be treated as
  // map entries.
  const field = { ...getSettingField(view.installation, path), role: "property" as const };
  const Control = findControl(field)?.Component;
  return Control ? <Control {...getControlProps(view, field)} label={label} help={help} toolbar={toolbar} /> : null;
}
