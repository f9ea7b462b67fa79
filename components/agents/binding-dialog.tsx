"use client";
import { Pencil, Plus } from "lucide";
import { FormDialog } from "@/components/draft/form-dialog";
import { getIconButtonProps } from "@/components/ui/button";
import { useTranslator } from "@/components/ui/locale";
import type { BindingFormProps } from "./binding-form";
import { BINDING_FORM_MESSAGES } from "./form-messages";

export function BindingDialog(formProps: BindingFormProps) {
  const t = useTranslator();
  const { editedBinding } = formProps;
  const title = t(editedBinding ? BINDING_FORM_MESSAGES.edit(editedBinding.index + 1) : BINDING_FORM_MESSAGES.add);
  return (
    <FormDialog
      triggerProps={editedBinding ? getIconButtonProps(Pencil, title) : { icon: Plus, children: title }}
      title={title}
      submitLabel={t(editedBinding ? BINDING_FORM_MESSAGES.apply : BINDING_FORM_MESSAGES.submit)}
      loadForm={() => import("./binding-form")}
      formProps={formProps}
    />
  );
}
