"use client";
import { useState, type ComponentType } from "react";
import { Button, type ButtonProps } from "@/components/ui/button";
import { useTranslator } from "@/components/ui/locale";
import { SERVER_UNREACHABLE_MESSAGE } from "./network-error";
import { useDraft } from "./provider";

export interface FormDialogLabels {
  triggerProps: ButtonProps;
  title: string;
  submitLabel: string;
}

export interface DialogControls extends Omit<FormDialogLabels, "triggerProps"> {
  close(): void;
}

export type WithDialog<Props> = Props & { dialog: DialogControls };

interface FormDialogProps<Props> extends FormDialogLabels {
  /** Imports a component that renders `DialogForm`. The dynamic import keeps the form kit out of the page's bundle. */
  loadForm(): Promise<{ default: ComponentType<WithDialog<NoInfer<Props>>> }>;
  formProps: Props;
}

/** Button that opens a modal form, for input that produces several draft changes at once. */
export function FormDialog<Props>({ triggerProps, title, submitLabel, loadForm, formProps }: FormDialogProps<Props>) {
  const t = useTranslator();
  const { readOnly, showToast } = useDraft();
  const [OpenForm, setOpenForm] = useState<ComponentType<WithDialog<Props>>>();
  const openDialog = () =>
    loadForm().then(
      (formModule) => setOpenForm(() => formModule.default),
      () => showToast({ tone: "danger", message: t(SERVER_UNREACHABLE_MESSAGE) }),
    );
  return (
    <>
      <Button {...triggerProps} disabled={readOnly} onClick={openDialog} />
      {OpenForm && <OpenForm {...formProps} dialog={{ title, submitLabel, close: () => setOpenForm(undefined) }} />}
    </>
  );
}
