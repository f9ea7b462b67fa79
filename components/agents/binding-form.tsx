import { DialogForm } from "@/components/draft/dialog-form";
import type { WithDialog } from "@/components/draft/form-dialog";
import { SelectField, useSchemaForm } from "@/components/ui/form";
import { useTranslator } from "@/components/ui/locale";
import type { BindingFields } from "@/lib/changes/bindings";
import { WILDCARD } from "@/lib/openclaw/routing";
import { bindingFormSchema, type EditedBinding } from "@/lib/view-models/actions/agents";
import type { ActionResult } from "@/lib/view-models/actions/result";
import { BINDING_FORM_MESSAGES } from "./form-messages";
import { BindingMatchFields, type ChannelOption } from "./match-fields";

export interface BindingFormProps {
  agents: string[];
  channels: ChannelOption[];
  /** The binding to edit. When undefined, the form creates a new binding. */
  editedBinding?: EditedBinding;
  action(form: BindingFields, editedBinding?: EditedBinding): Promise<ActionResult<void>>;
}

const DEFAULT_CONDITIONS = { accountId: WILDCARD, peerKind: "", peerId: "", guildId: "", teamId: "", roles: "" };

export default function BindingForm({ dialog, agents, channels, editedBinding, action }: WithDialog<BindingFormProps>) {
  const t = useTranslator();
  const initialValues = editedBinding?.fields ?? {
    ...DEFAULT_CONDITIONS,
    agentId: agents[0] ?? "",
    channel: channels[0]?.id ?? "",
  };
  const form = useSchemaForm(bindingFormSchema, initialValues);
  return (
    <DialogForm dialog={dialog} form={form} action={(values) => action(values, editedBinding)}>
      <BindingMatchFields mode="binding" channels={channels} />
      <SelectField control={form.control} name="agentId" label={t(BINDING_FORM_MESSAGES.agent)}>
        {[...new Set([...agents, initialValues.agentId])].map((id) => (
          <option key={id} value={id}>
            {id}
          </option>
        ))}
      </SelectField>
    </DialogForm>
  );
}
