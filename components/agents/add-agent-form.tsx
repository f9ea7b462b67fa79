import { useWatch } from "react-hook-form";
import { DialogForm } from "@/components/draft/dialog-form";
import type { WithDialog } from "@/components/draft/form-dialog";
import { ComboboxField, InputField, useSchemaForm } from "@/components/ui/form";
import { useTranslator } from "@/components/ui/locale";
import { newAgentFormSchema, type NewAgentValues } from "@/lib/view-models/actions/agents";
import type { FormAction } from "@/lib/view-models/actions/result";
import { ADD_AGENT_MESSAGES } from "./form-messages";

export interface AddAgentFormProps {
  /** Prefix of the default workspace path. The agent id is appended to form the placeholder. */
  workspacePrefix: string;
  models: string[];
  action: FormAction<NewAgentValues>;
}

export default function AddAgentForm({ dialog, workspacePrefix, models, action }: WithDialog<AddAgentFormProps>) {
  const t = useTranslator();
  const form = useSchemaForm<NewAgentValues>(newAgentFormSchema, { id: "" });
  const { control } = form;
  const id = useWatch({ control, name: "id" });
  return (
    <DialogForm dialog={dialog} form={form} action={action}>
      <InputField
        control={control}
        name="id"
        label="ID"
        hint={t(ADD_AGENT_MESSAGES.idHint)}
        required
        autoCapitalize="none"
      />
      <InputField control={control} name="name" label={t(ADD_AGENT_MESSAGES.name)} placeholder={id} />
      <InputField
        control={control}
        name="workspace"
        label={t(ADD_AGENT_MESSAGES.workspace)}
        hint={t(ADD_AGENT_MESSAGES.workspaceHint)}
        placeholder={`${workspacePrefix}${id.trim() || "…"}`}
      />
      <ComboboxField
        control={control}
        name="model"
        label={t(ADD_AGENT_MESSAGES.model)}
        suggestions={models}
        placeholder={t(ADD_AGENT_MESSAGES.sharedModel)}
      />
      <p className="text-muted">{t(ADD_AGENT_MESSAGES.othersUnchanged)}</p>
    </DialogForm>
  );
}
