"use client";
import clsx from "clsx";
import { useState } from "react";
import { useFormState } from "react-hook-form";
import { requestReview } from "@/components/draft/draft-bar";
import { catchNetworkError } from "@/components/draft/network-error";
import { useDraft } from "@/components/draft/provider";
import { getProviderDefaults, ProviderFields } from "@/components/models/provider-fields";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Form, FormError, useSchemaForm } from "@/components/ui/form";
import { useTranslator } from "@/components/ui/locale";
import { isRepeatedClick } from "@/components/ui/repeated-click";
import { accountFormSchema, providerFormSchema } from "@/lib/view-models/actions/connections";
import type { ActionResult, FormAction } from "@/lib/view-models/actions/result";
import { identityFormSchema, type SetupValues } from "@/lib/view-models/actions/setup";
import type { LabeledChannelPreset } from "@/lib/view-models/channel-form";
import { ChannelPicker } from "./channel-picker";
import { IdentityFields } from "./identity-fields";
import { SETUP_MESSAGES } from "./messages";

interface WizardProps {
  adapters: readonly string[];
  channels: LabeledChannelPreset[];
  timeZone: string;
  onFinish: FormAction<SetupValues>;
}

/** A single form that shows and validates one step at a time. Hidden steps stay mounted, and so keep their state. */
export function Wizard({ adapters, channels, timeZone, onFinish }: WizardProps) {
  const t = useTranslator();
  const { flush, readOnly } = useDraft();
  const steps = [
    { title: t(SETUP_MESSAGES.model), schema: providerFormSchema, fields: <ProviderFields adapters={adapters} /> },
    { title: t(SETUP_MESSAGES.identity), schema: identityFormSchema, fields: <IdentityFields /> },
    { title: t(SETUP_MESSAGES.channel), schema: accountFormSchema, fields: <ChannelPicker channels={channels} /> },
  ];
  const [stepIndex, setStepIndex] = useState(0);
  const isLastStep = stepIndex === steps.length - 1;
  const form = useSchemaForm<SetupValues>(steps[stepIndex]!.schema, {
    ...getProviderDefaults(""),
    name: "",
    emoji: "🦞",
    timeZone,
    channel: "",
  });
  const { isSubmitting } = useFormState({ control: form.control });

  async function submitStep(values: SetupValues): Promise<ActionResult<void> | undefined> {
    if (!isLastStep) return void setStepIndex(stepIndex + 1);
    await flush();
    const result = await catchNetworkError(onFinish(values), t);
    if (result.ok) return void requestReview();
    const invalidStepIndex = steps.findIndex(({ schema }) => Object.hasOwn(schema.shape, result.field ?? ""));
    if (invalidStepIndex >= 0) setStepIndex(invalidStepIndex);
    return result;
  }

  return (
    <Form form={form} onSubmit={submitStep} className="grid gap-4">
      <ol aria-label={t(SETUP_MESSAGES.steps)} className="grid grid-cols-3 gap-2">
        {steps.map(({ title }, index) => (
          <li
            key={index}
            aria-current={index === stepIndex ? "step" : undefined}
            className={clsx("border-t-4 pt-1.5 font-medium", index <= stepIndex ? "border-ink" : "text-muted")}
          >
            {index + 1}. {title}
          </li>
        ))}
      </ol>
      <Card>
        {steps.map(({ title, fields }, index) => (
          <fieldset key={index} aria-label={title} hidden={index !== stepIndex} className="grid min-w-0 gap-4">
            {fields}
          </fieldset>
        ))}
      </Card>
      <FormError />
      <div className="flex justify-end gap-2">
        {stepIndex > 0 && <Button onClick={() => setStepIndex(stepIndex - 1)}>{t(SETUP_MESSAGES.back)}</Button>}
        <Button
          type="submit"
          onClick={(event) => isRepeatedClick(event) && event.preventDefault()}
          variant="primary"
          disabled={readOnly}
          aria-busy={isSubmitting}
        >
          {t(isLastStep ? SETUP_MESSAGES.finish : SETUP_MESSAGES.next)}
        </Button>
      </div>
    </Form>
  );
}
