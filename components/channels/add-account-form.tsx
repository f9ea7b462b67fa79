import { DialogForm } from "@/components/draft/dialog-form";
import type { WithDialog } from "@/components/draft/form-dialog";
import { useSchemaForm } from "@/components/ui/form";
import { accountFormSchema, type AccountValues } from "@/lib/view-models/actions/connections";
import type { FormAction } from "@/lib/view-models/actions/result";
import type { LabeledChannelPreset } from "@/lib/view-models/channel-form";
import { AccountFields } from "./account-fields";

export interface AddAccountFormProps {
  preset: LabeledChannelPreset;
  isFirstAccount: boolean;
  action: FormAction<AccountValues>;
}

export default function AddAccountForm({ dialog, preset, isFirstAccount, action }: WithDialog<AddAccountFormProps>) {
  const form = useSchemaForm<AccountValues>(accountFormSchema, {
    channel: preset.id,
    accountId: isFirstAccount ? undefined : "",
  });
  return (
    <DialogForm dialog={dialog} form={form} action={action}>
      <AccountFields preset={preset} isFirstAccount={isFirstAccount} />
    </DialogForm>
  );
}
