"use server";
import { buildMoveToEnvChanges } from "@/lib/changes/move-to-env";
import type { JsonPath } from "@/lib/formats/json-path";
import { UserError } from "@/lib/i18n/user-error";
import { runServerAction, stageDraftChanges } from "@/lib/server/request/server-action";
import { revealSecretInput } from "@/lib/view-models/actions/dashboard";
import { pathInput } from "@/lib/view-models/actions/input";
import type { ActionResult } from "@/lib/view-models/actions/result";

export async function revealSecret(mask: string): Promise<ActionResult<string>> {
  return runServerAction("write", revealSecretInput, { mask }, ({ dashboard }) => {
    const secret = dashboard.masker.revealSecret(mask);
    if (secret !== undefined) return secret;
    throw new UserError({
      en: "That secret is no longer there. Reload the page.",
      zh: "这个密钥已不存在，请刷新页面。",
    });
  });
}

export async function moveSecretToEnv(path: JsonPath): Promise<ActionResult<void>> {
  return runServerAction("write", pathInput, { path }, (context) =>
    stageDraftChanges(context, buildMoveToEnvChanges(context.drafted, path)),
  );
}
