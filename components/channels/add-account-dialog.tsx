"use client";
import { Plus } from "lucide";
import { FormDialog } from "@/components/draft/form-dialog";
import { useTranslator } from "@/components/ui/locale";
import type { AddAccountFormProps } from "./add-account-form";
import { NEW_ACCOUNT_MESSAGES } from "./messages";

export function AddAccountDialog(formProps: AddAccountFormProps) {
  const t = useTranslator();
  const title = t(NEW_ACCOUNT_MESSAGES.title(t(formProps.preset.name)));
  return (
    <FormDialog
      triggerProps={{ variant: formProps.isFirstAccount ? "primary" : "plain", icon: Plus, children: title }}
      title={title}
      submitLabel={t(NEW_ACCOUNT_MESSAGES.submit)}
      loadForm={() => import("./add-account-form")}
      formProps={formProps}
    />
  );
}
