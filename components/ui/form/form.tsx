import { useEffect, useRef, type ComponentProps, type FormEvent } from "react";
import { FormProvider, useFormState, type FieldValues, type Path, type UseFormReturn } from "react-hook-form";
import type { ActionResult } from "@/lib/view-models/actions/result";
import { Notice } from "../notice";

interface FormProps<Values extends FieldValues> extends Omit<ComponentProps<"form">, "onSubmit"> {
  form: UseFormReturn<Values>;
  /** Called with valid values. A failed result is shown at its `field`, or else by `FormError`. */
  onSubmit(values: Values): Promise<ActionResult<unknown> | undefined>;
}

/** Validates on submit, ignores a submit while one is in progress, and focuses the first invalid control. */
export function Form<Values extends FieldValues>({ form, onSubmit, ...props }: FormProps<Values>) {
  const formRef = useRef<HTMLFormElement>(null);
  const isSubmittingRef = useRef(false);
  const { submitCount } = useFormState({ control: form.control });
  useEffect(() => formRef.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus(), [submitCount]);

  async function submitValues(values: Values): Promise<void> {
    const result = await onSubmit(values);
    if (!result || result.ok) return;
    const hasControl = result.field && formRef.current?.elements.namedItem(result.field);
    form.setError(hasControl ? (result.field as Path<Values>) : "root", { type: "server", message: result.message });
  }

  function handleSubmit(event: FormEvent): void {
    event.preventDefault();
    if (isSubmittingRef.current) return;
    isSubmittingRef.current = true;
    void form
      .handleSubmit(submitValues)()
      .finally(() => (isSubmittingRef.current = false));
  }

  return (
    <FormProvider {...form}>
      <form ref={formRef} noValidate onSubmit={handleSubmit} {...props} />
    </FormProvider>
  );
}

/** Shows the server error that belongs to no field. */
export function FormError() {
  const message = useFormState().errors.root?.message;
  const noticeRef = useRef<HTMLDivElement>(null);
  useEffect(() => void noticeRef.current?.scrollIntoView({ block: "nearest" }), [message]);
  if (!message) return null;
  return (
    <Notice ref={noticeRef} role="alert" tone="danger">
      {message}
    </Notice>
  );
}
