import * as z from "zod/mini";

export const restoreVersionInput = z.object({
  id: z.string(),
  side: z.enum(["before", "after"]),
  index: z.optional(z.int()),
});
