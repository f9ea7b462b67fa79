import { DialogForm } from "@/components/draft/dialog-form";
import type { WithDialog } from "@/components/draft/form-dialog";
import { InputField, SECRET_INPUT_PROPS, useSchemaForm } from "@/components/ui/form";
import { useTranslator } from "@/components/ui/locale";
import type { FormAction } from "@/lib/view-models/actions/result";
import { variableFormSchema, type VariableValues } from "@/lib/view-models/actions/variables";
import { ENV_VARIABLE_MESSAGES } from "./messages";

export interface VariableFormProps {
  /** When undefined, the form adds a variable. The input is masked unless it starts with a `value`. */
  editedVariable?: VariableValues;
  action: FormAction<VariableValues>;
}

export default function VariableForm({ dialog, editedVariable, action }: WithDialog<VariableFormProps>) {
  const t = useTranslator();
  const form = useSchemaForm(variableFormSchema, editedVariable ?? { name: "", value: "" });
  return (
    <DialogForm dialog={dialog} form={form} action={action}>
      {!editedVariable && (
        <InputField
          control={form.control}
          name="name"
          label={t(ENV_VARIABLE_MESSAGES.name)}
          hint={t(ENV_VARIABLE_MESSAGES.nameHint)}
          required
          placeholder="MY_API_KEY"
        />
      )}
      <InputField
        control={form.control}
        name="value"
        label={t(ENV_VARIABLE_MESSAGES.value)}
        required
        {...(!editedVariable?.value && SECRET_INPUT_PROPS)}
      />
    </DialogForm>
  );
}
