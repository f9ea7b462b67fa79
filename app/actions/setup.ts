"use server";
import { randomBytes } from "node:crypto";
import { buildInitialSetupChanges } from "@/lib/content/presets/first-setup";
import { runServerAction, stageDraftChanges } from "@/lib/server/request/server-action";
import { convertFormToAccount, convertFormToProvider } from "@/lib/view-models/actions/convert-forms";
import type { ActionResult } from "@/lib/view-models/actions/result";
import { stageFirstSetupInput, type SetupValues } from "@/lib/view-models/actions/setup";

export async function stageFirstSetup(form: SetupValues): Promise<ActionResult<void>> {
  return runServerAction("write", stageFirstSetupInput, { form }, (context) => {
    const { name, emoji, callMe, timeZone } = form;
    const changes = buildInitialSetupChanges(context.drafted, {
      provider: convertFormToProvider(form),
      account: form.channel ? convertFormToAccount(form) : undefined,
      profile: {
        "IDENTITY.md": { Name: name, Emoji: emoji },
        "USER.md": { "What to call them": callMe, Timezone: timeZone },
      },
      gatewayToken: randomBytes(24).toString("hex"),
      locale: context.t.locale,
    });
    stageDraftChanges(context, changes);
  });
}
