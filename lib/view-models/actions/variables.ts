import * as z from "zod/mini";
import { requiredText } from "./rules";

export const variableFormSchema = z.object({ name: requiredText, value: requiredText });
export type VariableValues = z.infer<typeof variableFormSchema>;
export const variableInput = z.object({ form: variableFormSchema });
