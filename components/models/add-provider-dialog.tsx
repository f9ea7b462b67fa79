"use client";
import { Plus } from "lucide";
import { FormDialog } from "@/components/draft/form-dialog";
import { useTranslator } from "@/components/ui/locale";
import type { AddProviderFormProps } from "./add-provider-form";
import { NEW_PROVIDER_MESSAGES } from "./messages";

export function AddProviderDialog(formProps: AddProviderFormProps) {
  const t = useTranslator();
  return (
    <FormDialog
      triggerProps={{ variant: "primary", icon: Plus, children: t(NEW_PROVIDER_MESSAGES.title) }}
      title={t(NEW_PROVIDER_MESSAGES.title)}
      submitLabel={t(NEW_PROVIDER_MESSAGES.submit)}
      loadForm={() => import("./add-provider-form")}
      formProps={formProps}
    />
  );
}
