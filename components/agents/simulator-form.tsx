"use client";
import { Play } from "lucide";
import QueryForm from "next/form";
import { FormProvider, useForm } from "react-hook-form";
import { Button } from "@/components/ui/button";
import { InputField } from "@/components/ui/form";
import type { PageQuery } from "@/lib/view-models/query";
import { BindingMatchFields, type ChannelOption } from "./match-fields";

interface SimulatorFormProps {
  channels: ChannelOption[];
  initialValues: PageQuery;
  parentLabel: string;
  submitLabel: string;
}

/** Submits its values as URL search params, so that a simulated message has a link. */
export function SimulatorForm({ channels, initialValues, parentLabel, submitLabel }: SimulatorFormProps) {
  const form = useForm({ defaultValues: initialValues });
  return (
    <FormProvider {...form}>
      <QueryForm action="/agents/routing" scroll={false} replace className="grid content-start gap-3">
        <BindingMatchFields mode="message" channels={channels} isExpanded={Boolean(initialValues.parentId)}>
          <InputField control={form.control} name="parentId" label={parentLabel} />
        </BindingMatchFields>
        <Button type="submit" variant="primary" icon={Play} className="justify-self-start">
          {submitLabel}
        </Button>
      </QueryForm>
    </FormProvider>
  );
}
