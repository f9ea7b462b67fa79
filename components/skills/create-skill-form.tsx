import { DialogForm } from "@/components/draft/dialog-form";
import type { WithDialog } from "@/components/draft/form-dialog";
import { InputField, SelectField, TextareaField, useSchemaForm } from "@/components/ui/form";
import { useTranslator } from "@/components/ui/locale";
import type { FormAction } from "@/lib/view-models/actions/result";
import { newSkillFormSchema, type NewSkillValues } from "@/lib/view-models/actions/skills";
import { CREATE_SKILL_MESSAGES, SKILL_DESCRIPTION_HINT, SKILL_FIELD_LABELS } from "./form-messages";

export interface CreateSkillFormProps {
  agentId: string;
  action: FormAction<NewSkillValues, string>;
}

export default function CreateSkillForm({ dialog, agentId, action }: WithDialog<CreateSkillFormProps>) {
  const t = useTranslator();
  const form = useSchemaForm<NewSkillValues>(newSkillFormSchema, { name: "", description: "", scope: "workspace" });
  const { control } = form;
  return (
    <DialogForm dialog={dialog} form={form} action={action}>
      <InputField
        control={control}
        name="name"
        label={t(SKILL_FIELD_LABELS.name)}
        hint={t(CREATE_SKILL_MESSAGES.nameHint)}
        required
        autoCapitalize="none"
        placeholder="plant-care"
      />
      <TextareaField
        control={control}
        name="description"
        label={t(SKILL_FIELD_LABELS.description)}
        hint={t(SKILL_DESCRIPTION_HINT)}
        required
      />
      <SelectField control={control} name="scope" label={t(CREATE_SKILL_MESSAGES.scope)}>
        <option value="workspace">{t(CREATE_SKILL_MESSAGES.workspace(agentId))}</option>
        <option value="global">{t(CREATE_SKILL_MESSAGES.global)}</option>
      </SelectField>
    </DialogForm>
  );
}
