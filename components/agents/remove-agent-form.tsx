import { DialogForm } from "@/components/draft/dialog-form";
import type { WithDialog } from "@/components/draft/form-dialog";
import { SelectField, useSchemaForm } from "@/components/ui/form";
import { useTranslator } from "@/components/ui/locale";
import { Notice } from "@/components/ui/notice";
import { removeAgentFormSchema, type RemoveAgentValues } from "@/lib/view-models/actions/agents";
import type { FormAction } from "@/lib/view-models/actions/result";
import { REMOVE_AGENT_MESSAGES } from "./form-messages";

export interface RemoveAgentFormProps {
  id: string;
  workspace: string;
  successorIds: string[];
  bindingCount: number;
  action: FormAction<RemoveAgentValues>;
}

export default function RemoveAgentForm({
  dialog,
  id,
  workspace,
  successorIds,
  bindingCount,
  action,
}: WithDialog<RemoveAgentFormProps>) {
  const t = useTranslator();
  const form = useSchemaForm<RemoveAgentValues>(removeAgentFormSchema, {
    id,
    heirId: successorIds[0],
    bindings: "delete",
  });
  return (
    <DialogForm dialog={dialog} form={form} action={action}>
      <SelectField
        control={form.control}
        name="heirId"
        label={t(REMOVE_AGENT_MESSAGES.successor)}
        hint={t(REMOVE_AGENT_MESSAGES.successorHint)}
      >
        {successorIds.map((successorId) => (
          <option key={successorId}>{successorId}</option>
        ))}
      </SelectField>
      {bindingCount > 0 && (
        <SelectField control={form.control} name="bindings" label={t(REMOVE_AGENT_MESSAGES.bindings(bindingCount))}>
          <option value="delete">{t(REMOVE_AGENT_MESSAGES.deleteBindings)}</option>
          <option value="keep">{t(REMOVE_AGENT_MESSAGES.keepBindings)}</option>
        </SelectField>
      )}
      <Notice>{t(REMOVE_AGENT_MESSAGES.filesPreserved(workspace))}</Notice>
    </DialogForm>
  );
}
