import { zodResolver } from "@hookform/resolvers/zod";
import { useEffect, useEffectEvent } from "react";
import { useForm, type DefaultValues, type FieldValues, type Path, type UseFormReturn } from "react-hook-form";
import type * as z from "zod/mini";
import { describeInputIssue } from "@/lib/view-models/actions/rules";
import { useTranslator } from "../locale";

/**
 * Creates a form that `schema` validates on submit, and on each change after that. Field names are fixed identifiers,
 * never a user's key or id, because react-hook-form splits a name at its dots. `schema` may cover only some fields.
 */
export function useSchemaForm<Values extends FieldValues>(
  schema: z.ZodMiniType<Partial<NoInfer<Values>>, Partial<NoInfer<Values>>>,
  defaultValues: Values,
): UseFormReturn<Values> {
  const t = useTranslator();
  const form = useForm<Values>({
    defaultValues: defaultValues as DefaultValues<Values>,
    resolver: zodResolver(
      schema as z.ZodMiniType<Values, Values>,
      { error: (issue) => t(describeInputIssue(issue)) },
      { raw: true },
    ),
    // react-hook-form's focus handling is disabled, because `Form` focuses in document order and for server errors too.
    shouldFocusError: false,
  });

  const translateErrors = useEffectEvent(() => {
    const names = Object.keys(form.getValues()) as Path<Values>[];
    const invalidNames = names.filter((name) => form.getFieldState(name).invalid);
    if (invalidNames.length > 0) void form.trigger(invalidNames);
  });
  useEffect(() => translateErrors(), [t.locale]);
  return form;
}
