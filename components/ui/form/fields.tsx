import clsx from "clsx";
import { useId, type ChangeEvent, type ComponentProps, type ReactNode } from "react";
import { useController, type Control, type FieldValues, type Path } from "react-hook-form";
import { Combobox, type ComboboxProps } from "../combobox";
import { Input, Select, Switch, Textarea } from "../input";

interface FieldProps<Values extends FieldValues> {
  control: Control<Values>;
  name: Path<Values>;
  label: ReactNode;
  hint?: ReactNode;
  /** Shown while the form has no error for this field, such as the result of a live check on the server. */
  fallbackError?: string;
  /** Classes of the element that holds the label, the control and the message. */
  frameClassName?: string;
  /** Called after the user changes the value. */
  onValueChange?(value: string, previousValue: string): void;
}

interface ControlProps {
  id: string;
  name: string;
  value: string;
  onChange(event: { target: { value: string } }): void;
  onBlur(): void;
  "aria-invalid": boolean;
  "aria-describedby": string | undefined;
}

/** Connects a control to the form, its label, and its hint or error. Other props are passed on to `renderControl`. */
function FormField<Values extends FieldValues, Props extends object>({
  fieldProps: { control, name, label, hint, fallbackError, frameClassName, onValueChange, ...props },
  renderControl,
}: {
  fieldProps: FieldProps<Values> & Props;
  renderControl(props: ControlProps & Props): ReactNode;
}) {
  const { field, fieldState } = useController({ control, name });
  const [id, messageId] = [useId(), useId()];
  const value: string = field.value ?? "";
  const error = fieldState.error?.message ?? fallbackError;
  return (
    <div className={clsx("grid min-w-0 content-start gap-1", frameClassName)}>
      <label htmlFor={id} className="font-medium">
        {label}
      </label>
      {renderControl({
        ...(props as Props),
        id,
        name,
        value,
        onChange({ target }) {
          field.onChange(target.value);
          onValueChange?.(target.value, value);
        },
        onBlur: field.onBlur,
        "aria-invalid": Boolean(error),
        "aria-describedby": error || hint ? messageId : undefined,
      })}
      {(error || hint) && (
        <div id={messageId} className="grid gap-0.5 text-xs wrap-anywhere">
          {error && (
            <p role="alert" className="font-medium text-danger">
              {error}
            </p>
          )}
          {hint && <p className="text-muted">{hint}</p>}
        </div>
      )}
    </div>
  );
}

type OwnProps<Tag extends "input" | "select" | "textarea"> = Omit<ComponentProps<Tag>, keyof ControlProps>;
type OwnComboboxProps = Omit<ComboboxProps, keyof ControlProps>;

/** Masks an input, and keeps the browser from filling in a saved password. */
export const SECRET_INPUT_PROPS = { type: "password", autoComplete: "new-password" } as const;

export function InputField<Values extends FieldValues>(fieldProps: FieldProps<Values> & OwnProps<"input">) {
  return (
    <FormField<Values, OwnProps<"input">> fieldProps={fieldProps} renderControl={(props) => <Input {...props} />} />
  );
}

export function TextareaField<Values extends FieldValues>(fieldProps: FieldProps<Values> & OwnProps<"textarea">) {
  return (
    <FormField<Values, OwnProps<"textarea">>
      fieldProps={fieldProps}
      renderControl={(props) => <Textarea {...props} />}
    />
  );
}

export function SelectField<Values extends FieldValues>(fieldProps: FieldProps<Values> & OwnProps<"select">) {
  return (
    <FormField<Values, OwnProps<"select">> fieldProps={fieldProps} renderControl={(props) => <Select {...props} />} />
  );
}

export function ComboboxField<Values extends FieldValues>(fieldProps: FieldProps<Values> & OwnComboboxProps) {
  return (
    <FormField<Values, OwnComboboxProps> fieldProps={fieldProps} renderControl={(props) => <Combobox {...props} />} />
  );
}

export function SwitchField<Values extends FieldValues>({
  control,
  name,
  label,
  frameClassName,
  onValueChange,
}: Pick<FieldProps<Values>, "control" | "name" | "label" | "frameClassName"> & {
  onValueChange?(isChecked: boolean): void;
}) {
  const { field } = useController({ control, name });
  function handleChange({ target }: ChangeEvent<HTMLInputElement>): void {
    field.onChange(target.checked);
    onValueChange?.(target.checked);
  }
  return (
    <label className={clsx("flex items-center gap-3", frameClassName)}>
      <Switch name={name} checked={field.value} onChange={handleChange} />
      {label}
    </label>
  );
}
