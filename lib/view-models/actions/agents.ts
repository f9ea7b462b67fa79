import * as z from "zod/mini";
import type { BindingFields } from "@/lib/changes/bindings";
import { checkFields, optionalText, requiredText, validateRequired } from "./rules";

export const newAgentFormSchema = z.object({
  id: requiredText,
  name: optionalText,
  workspace: optionalText,
  model: optionalText,
});
export type NewAgentValues = z.infer<typeof newAgentFormSchema>;
export const addAgentInput = z.object({ form: newAgentFormSchema });

export const removeAgentFormSchema = z.object({
  id: z.string(),
  heirId: optionalText,
  bindings: z.enum(["delete", "keep"]),
});
export type RemoveAgentValues = z.infer<typeof removeAgentFormSchema>;
export const removeAgentInput = z.object({ form: removeAgentFormSchema });

const bindingFieldsSchema = z.object({
  agentId: z.string(),
  channel: z.string(),
  accountId: z.string(),
  peerKind: z.string(),
  peerId: z.string(),
  guildId: z.string(),
  teamId: z.string(),
  roles: z.string(),
}) satisfies z.ZodMiniType<BindingFields>;

export const bindingFormSchema = bindingFieldsSchema.check(
  checkFields(({ agentId, channel, peerKind, peerId }) => ({
    channel: validateRequired(channel),
    peerId: peerKind ? validateRequired(peerId) : undefined,
    agentId: validateRequired(agentId),
  })),
);

/** A stored binding may be incomplete, so `fields` is checked only for its shape. */
const editedBindingSchema = z.object({ index: z.int(), fields: bindingFieldsSchema });
export type EditedBinding = z.infer<typeof editedBindingSchema>;
export const saveBindingInput = z.object({ form: bindingFormSchema, edited: z.optional(editedBindingSchema) });
