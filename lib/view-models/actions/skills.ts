import * as z from "zod/mini";
import type { SkillForm } from "@/lib/changes/skills";
import { requiredText } from "./rules";

export const newSkillFormSchema = z.object({
  name: requiredText,
  description: requiredText,
  scope: z.enum(["workspace", "global"]),
});
export type NewSkillValues = z.infer<typeof newSkillFormSchema>;
export const createSkillInput = z.object({ agentId: z.string(), form: newSkillFormSchema });

const skillShape = { agentId: z.string(), file: z.string() };
export const skillInput = z.object(skillShape);

export const skillFileFormSchema = z.object({ name: requiredText });
export type SkillFileValues = z.infer<typeof skillFileFormSchema>;
export const addSkillFileInput = z.object({ ...skillShape, form: skillFileFormSchema });

const frontMatterFormSchema = z.object({
  name: z.string(),
  description: z.string(),
  primaryEnv: z.string(),
  bins: z.string(),
  anyBins: z.string(),
  env: z.string(),
  config: z.string(),
  os: z.string(),
  hidden: z.boolean(),
  userInvocable: z.boolean(),
  always: z.boolean(),
}) satisfies z.ZodMiniType<SkillForm>;

/** `form` holds only the edited fields. */
export const editSkillInput = z.object({ ...skillShape, form: z.partial(frontMatterFormSchema) });
