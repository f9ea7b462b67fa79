"use client";
import { FormDialog, type FormDialogLabels } from "@/components/draft/form-dialog";
import type { VariableFormProps } from "./variable-form";

export function VariableDialog({ action, editedVariable, ...labels }: FormDialogLabels & VariableFormProps) {
  return <FormDialog {...labels} loadForm={() => import("./variable-form")} formProps={{ action, editedVariable }} />;
}
