import * as z from "zod/mini";
import { accountFormSchema, providerFormSchema } from "./connections";
import { optionalText, requiredText } from "./rules";

export const identityFormSchema = z.object({
  name: requiredText,
  emoji: optionalText,
  callMe: optionalText,
  timeZone: optionalText,
});

/** The steps of the wizard share one form, so their field names must differ. */
export const setupFormSchema = z.intersection(
  z.intersection(providerFormSchema, identityFormSchema),
  accountFormSchema,
);
export type SetupValues = z.infer<typeof setupFormSchema>;
export const stageFirstSetupInput = z.object({ form: setupFormSchema });
