"use client";
import { Plus } from "lucide";
import { FormDialog } from "@/components/draft/form-dialog";
import { useTranslator } from "@/components/ui/locale";
import type { AddAgentFormProps } from "./add-agent-form";
import { ADD_AGENT_MESSAGES } from "./form-messages";

export function AddAgentDialog(formProps: AddAgentFormProps) {
  const t = useTranslator();
  return (
    <FormDialog
      triggerProps={{ variant: "primary", icon: Plus, children: t(ADD_AGENT_MESSAGES.title) }}
      title={t(ADD_AGENT_MESSAGES.title)}
      submitLabel={t(ADD_AGENT_MESSAGES.submit)}
      loadForm={() => import("./add-agent-form")}
      formProps={formProps}
    />
  );
}
