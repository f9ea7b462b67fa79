import { DialogForm } from "@/components/draft/dialog-form";
import type { WithDialog } from "@/components/draft/form-dialog";
import { InputField, useSchemaForm } from "@/components/ui/form";
import { useTranslator } from "@/components/ui/locale";
import type { FormAction } from "@/lib/view-models/actions/result";
import { skillFileFormSchema, type SkillFileValues } from "@/lib/view-models/actions/skills";
import { CREATE_SKILL_MESSAGES } from "./form-messages";

export interface AddSkillFileFormProps {
  action: FormAction<SkillFileValues, string>;
}

export default function AddSkillFileForm({ dialog, action }: WithDialog<AddSkillFileFormProps>) {
  const t = useTranslator();
  const form = useSchemaForm(skillFileFormSchema, { name: "" });
  return (
    <DialogForm dialog={dialog} form={form} action={action}>
      <InputField
        control={form.control}
        name="name"
        label={t(CREATE_SKILL_MESSAGES.fileName)}
        required
        autoCapitalize="none"
        placeholder="scripts/run.sh"
      />
    </DialogForm>
  );
}
