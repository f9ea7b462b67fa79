import * as z from "zod/mini";
import { CHANNEL_PRESETS, type CredentialKey } from "@/lib/content/presets/channels";
import { validateProviderFields } from "@/lib/content/presets/provider-validation";
import { splitList } from "@/lib/util/split-list";
import { checkFields, optionalText, requiredText, validateRequired } from "./rules";

export const providerFormSchema = z
  .object({
    presetId: optionalText,
    id: z.string(),
    api: optionalText,
    baseUrl: z.string(),
    apiKey: optionalText,
    models: z.string(),
  })
  .check(checkFields(({ id, baseUrl, models }) => validateProviderFields(id, baseUrl, splitList(models))));
export type ProviderValues = z.infer<typeof providerFormSchema>;
export const addProviderInput = z.object({ form: providerFormSchema });

const credentialsShape = {
  appId: optionalText,
  appSecret: optionalText,
  appToken: optionalText,
  botToken: optionalText,
  token: optionalText,
} satisfies Record<CredentialKey, unknown>;

/** Only the credentials of `channel` are required. `accountId` is undefined for the channel's first account. */
export const accountFormSchema = z
  .object({ channel: z.string(), accountId: z.optional(requiredText), allowFrom: optionalText, ...credentialsShape })
  .check(
    checkFields((values) => {
      const credentials = CHANNEL_PRESETS.find(({ id }) => id === values.channel)?.credentials ?? [];
      return Object.fromEntries(credentials.map(({ key }) => [key, validateRequired(values[key])]));
    }),
  );
export type AccountValues = z.infer<typeof accountFormSchema>;
export const addAccountInput = z.object({ form: accountFormSchema });
