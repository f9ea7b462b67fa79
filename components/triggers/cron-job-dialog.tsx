"use client";
import { Pencil, Plus } from "lucide";
import { FormDialog } from "@/components/draft/form-dialog";
import { useTranslator } from "@/components/ui/locale";
import type { CronJobFormProps } from "./cron-job-form";
import { CRON_JOB_FORM_MESSAGES } from "./form-messages";

export function CronJobDialog(formProps: CronJobFormProps) {
  const t = useTranslator();
  const isNew = formProps.id === undefined;
  return (
    <FormDialog
      triggerProps={
        isNew
          ? { variant: "primary", icon: Plus, children: t(CRON_JOB_FORM_MESSAGES.add) }
          : { small: true, icon: Pencil, children: t(CRON_JOB_FORM_MESSAGES.edit) }
      }
      title={t(isNew ? CRON_JOB_FORM_MESSAGES.add : CRON_JOB_FORM_MESSAGES.editTitle)}
      submitLabel={t(CRON_JOB_FORM_MESSAGES.submit)}
      loadForm={() => import("./cron-job-form")}
      formProps={formProps}
    />
  );
}
