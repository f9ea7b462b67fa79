export { ComboboxField, InputField, SECRET_INPUT_PROPS, SelectField, SwitchField, TextareaField } from "./fields";
export { Form, FormError } from "./form";
export { useSchemaForm } from "./use-schema-form";
export { useValuesPerOption } from "./use-values-per-option";
