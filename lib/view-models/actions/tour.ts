import * as z from "zod/mini";

export const enterStepInput = z.object({ stepId: z.string() });
export const closeTourInput = z.object({ usePracticeCopy: z.boolean() });
export const setPresentingInput = z.object({ isPresenting: z.boolean() });
