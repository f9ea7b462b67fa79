import { useWatch } from "react-hook-form";
import { DialogForm } from "@/components/draft/dialog-form";
import type { WithDialog } from "@/components/draft/form-dialog";
import { ComboboxField, InputField, SelectField, TextareaField, useSchemaForm } from "@/components/ui/form";
import { useTranslator } from "@/components/ui/locale";
import type { CronJobForm as CronJobValues } from "@/lib/changes/cron-job-form";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import { cronJobFormSchema, type CronJobActions } from "@/lib/view-models/actions/cron-jobs";
import {
  CRON_JOB_FORM_MESSAGES,
  DELIVERY_MODE_LABELS,
  SCHEDULE_KIND_LABELS,
  SESSION_TARGET_HINT,
  SESSION_TARGET_LABELS,
} from "./form-messages";
import { useCronJobPreview } from "./use-cron-job-preview";

export interface CronJobFormProps extends Pick<CronJobActions, "previewCronJob" | "saveCronJob"> {
  /** The job to edit. When undefined, the form creates a job. */
  id?: string;
  initialValues: CronJobValues;
  agents: string[];
  channels: string[];
}

export default function CronJobForm({
  dialog,
  id,
  initialValues,
  agents,
  channels,
  previewCronJob,
  saveCronJob,
}: WithDialog<CronJobFormProps>) {
  const t = useTranslator();
  const form = useSchemaForm(cronJobFormSchema, initialValues);
  const values = useWatch({ control: form.control }) as CronJobValues;
  const { problems, description, nextRuns = [] } = useCronJobPreview(values, previewCronJob);
  const { kind, session, delivery } = values;

  const getFieldProps = (name: keyof CronJobValues, label: LocalizedText) => ({
    control: form.control,
    name,
    label: t(label),
    fallbackError: values[name] ? problems[name] : undefined,
  });
  /** `preserveOnlyValue` cannot be newly selected: it is listed only when it is the job's initial value. */
  const renderOptions = (
    name: keyof CronJobValues,
    choices: Record<string, LocalizedText>,
    preserveOnlyValue?: string,
  ) =>
    Object.entries(choices)
      .filter(([value]) => value !== preserveOnlyValue || value === initialValues[name])
      .map(([value, label]) => (
        <option key={value} value={value}>
          {t(label)}
        </option>
      ));

  return (
    <DialogForm dialog={dialog} form={form} action={(submittedValues) => saveCronJob(id, submittedValues)}>
      <div className="grid gap-4 sm:grid-cols-2">
        <InputField {...getFieldProps("name", CRON_JOB_FORM_MESSAGES.name)} required />
        <SelectField {...getFieldProps("agentId", CRON_JOB_FORM_MESSAGES.agent)}>
          {[...new Set([initialValues.agentId, ...agents])].map((agentId) => (
            <option key={agentId} value={agentId}>
              {agentId || t(CRON_JOB_FORM_MESSAGES.defaultAgent)}
            </option>
          ))}
        </SelectField>
        <TextareaField
          {...getFieldProps("message", CRON_JOB_FORM_MESSAGES.message)}
          frameClassName="col-span-full"
          required
        />

        <SelectField {...getFieldProps("kind", CRON_JOB_FORM_MESSAGES.kind)}>
          {renderOptions("kind", SCHEDULE_KIND_LABELS)}
        </SelectField>
        {kind === "every" ? (
          <InputField {...getFieldProps("every", CRON_JOB_FORM_MESSAGES.every)} required placeholder="45m, 2h, 1d" />
        ) : (
          <ComboboxField
            {...getFieldProps("tz", CRON_JOB_FORM_MESSAGES.tz)}
            suggestions={Intl.supportedValuesOf("timeZone")}
            placeholder={t(CRON_JOB_FORM_MESSAGES.gatewayZone)}
          />
        )}
        {kind === "cron" && (
          <InputField
            {...getFieldProps("expr", CRON_JOB_FORM_MESSAGES.expr)}
            hint={t(CRON_JOB_FORM_MESSAGES.exprHint)}
            frameClassName="col-span-full"
            required
            className="font-mono"
          />
        )}
        {kind === "at" && (
          <InputField
            {...getFieldProps("at", CRON_JOB_FORM_MESSAGES.at)}
            frameClassName="col-span-full"
            required
            type="datetime-local"
          />
        )}
        <output className="col-span-full grid min-h-14 content-center rounded-lg bg-layer-soft px-3 py-2">
          <span className="font-medium text-layer">{description}</span>
          {nextRuns.length > 0 && (
            <span className="text-xs text-muted">{`${t(CRON_JOB_FORM_MESSAGES.next)} ${nextRuns.join(" · ")}`}</span>
          )}
        </output>

        <SelectField
          {...getFieldProps("session", CRON_JOB_FORM_MESSAGES.session)}
          hint={t(SESSION_TARGET_HINT)}
          frameClassName={session === "session" ? "" : "col-span-full"}
        >
          {renderOptions("session", SESSION_TARGET_LABELS, "current")}
        </SelectField>
        {session === "session" && (
          <InputField {...getFieldProps("sessionName", CRON_JOB_FORM_MESSAGES.sessionName)} required />
        )}
        {session !== "main" && (
          <SelectField {...getFieldProps("delivery", CRON_JOB_FORM_MESSAGES.delivery)} frameClassName="col-span-full">
            {renderOptions("delivery", DELIVERY_MODE_LABELS, "webhook")}
          </SelectField>
        )}
        {session !== "main" && delivery === "announce" && (
          <>
            <ComboboxField
              {...getFieldProps("channel", CRON_JOB_FORM_MESSAGES.channel)}
              suggestions={channels}
              placeholder={t(CRON_JOB_FORM_MESSAGES.lastUsed)}
            />
            <InputField
              {...getFieldProps("to", CRON_JOB_FORM_MESSAGES.to)}
              placeholder={t(CRON_JOB_FORM_MESSAGES.lastUsed)}
            />
          </>
        )}
      </div>
    </DialogForm>
  );
}
