"use client";
import { Trash2 } from "lucide";
import { FormDialog } from "@/components/draft/form-dialog";
import { useTranslator } from "@/components/ui/locale";
import { REMOVE_AGENT_MESSAGES } from "./form-messages";
import type { RemoveAgentFormProps } from "./remove-agent-form";

export function RemoveAgentDialog(formProps: RemoveAgentFormProps) {
  const t = useTranslator();
  return (
    <FormDialog
      triggerProps={{ variant: "danger", icon: Trash2, children: t(REMOVE_AGENT_MESSAGES.open) }}
      title={t(REMOVE_AGENT_MESSAGES.title(formProps.id))}
      submitLabel={t(REMOVE_AGENT_MESSAGES.submit)}
      loadForm={() => import("./remove-agent-form")}
      formProps={formProps}
    />
  );
}
