import { useId, type ReactNode } from "react";
import { useFormState, type FieldValues, type UseFormReturn } from "react-hook-form";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Form, FormError } from "@/components/ui/form";
import { useTranslator } from "@/components/ui/locale";
import type { ActionResult } from "@/lib/view-models/actions/result";
import type { DialogControls } from "./form-dialog";
import { catchNetworkError } from "./network-error";
import { useDraft } from "./provider";

interface DialogFormProps<Values extends FieldValues> {
  dialog: DialogControls;
  form: UseFormReturn<Values>;
  /** On a failed result, the dialog stays open and shows the error. */
  action(values: Values): Promise<ActionResult<unknown>>;
  children: ReactNode;
}

/** The open dialog of a `FormDialog`. Pending edits are flushed first, so that `action` sees them. */
export function DialogForm<Values extends FieldValues>({ dialog, form, action, children }: DialogFormProps<Values>) {
  const t = useTranslator();
  const { flush } = useDraft();
  const { isSubmitting } = useFormState({ control: form.control });
  const formId = useId();

  async function submitValues(values: Values): Promise<ActionResult<unknown>> {
    await flush();
    const result = await catchNetworkError(action(values), t);
    if (result.ok) dialog.close();
    return result;
  }

  const footer = (
    <>
      <Button onClick={dialog.close}>{t({ en: "Cancel", zh: "取消" })}</Button>
      <Button type="submit" form={formId} variant="primary" aria-busy={isSubmitting}>
        {dialog.submitLabel}
      </Button>
    </>
  );
  return (
    <Dialog title={dialog.title} onClose={dialog.close} footer={footer}>
      <Form id={formId} form={form} onSubmit={submitValues} className="grid gap-4">
        {children}
        <FormError />
      </Form>
    </Dialog>
  );
}
