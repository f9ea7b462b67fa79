import * as z from "zod/mini";

export const exportPageInput = z.object({ agentId: z.string() });
export const searchDashboardInput = z.object({ query: z.string() });
export const switchPracticeModeInput = z.object({ isEnabled: z.boolean() });
export const setFindingDismissedInput = z.object({ findingKey: z.string(), isDismissed: z.boolean() });
export const revealSecretInput = z.object({ mask: z.string() });
