import { DialogForm } from "@/components/draft/dialog-form";
import type { WithDialog } from "@/components/draft/form-dialog";
import { useSchemaForm } from "@/components/ui/form";
import { providerFormSchema, type ProviderValues } from "@/lib/view-models/actions/connections";
import type { FormAction } from "@/lib/view-models/actions/result";
import { getProviderDefaults, ProviderFields } from "./provider-fields";

export interface AddProviderFormProps {
  adapters: readonly string[];
  action: FormAction<ProviderValues>;
}

export default function AddProviderForm({ dialog, adapters, action }: WithDialog<AddProviderFormProps>) {
  const form = useSchemaForm<ProviderValues>(providerFormSchema, getProviderDefaults(""));
  return (
    <DialogForm dialog={dialog} form={form} action={action}>
      <ProviderFields adapters={adapters} />
    </DialogForm>
  );
}
