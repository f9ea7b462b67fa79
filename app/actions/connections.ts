"use server";
import { randomBytes } from "node:crypto";
import { buildAddVariableChanges } from "@/lib/changes/add-variable";
import { buildSetViaEnvChanges } from "@/lib/changes/move-to-env";
import { buildAddChannelAccountChanges, buildAddProviderChanges } from "@/lib/content/presets";
import { createSetChange } from "@/lib/formats/change";
import { getEffectiveValue } from "@/lib/resolve/config/effective";
import { runServerAction, stageDraftChanges } from "@/lib/server/request/server-action";
import {
  addAccountInput,
  addProviderInput,
  type AccountValues,
  type ProviderValues,
} from "@/lib/view-models/actions/connections";
import { convertFormToAccount, convertFormToProvider } from "@/lib/view-models/actions/convert-forms";
import { emptyInput } from "@/lib/view-models/actions/input";
import type { ActionResult } from "@/lib/view-models/actions/result";
import { variableInput, type VariableValues } from "@/lib/view-models/actions/variables";

export async function addProvider(form: ProviderValues): Promise<ActionResult<void>> {
  return runServerAction("write", addProviderInput, { form }, (context) =>
    stageDraftChanges(context, buildAddProviderChanges(context.drafted, convertFormToProvider(form))),
  );
}

export async function addAccount(form: AccountValues): Promise<ActionResult<void>> {
  return runServerAction("write", addAccountInput, { form }, (context) =>
    stageDraftChanges(context, buildAddChannelAccountChanges(context.drafted, convertFormToAccount(form))),
  );
}

export async function addVariable(form: VariableValues): Promise<ActionResult<void>> {
  return runServerAction("write", variableInput, { form }, (context) =>
    stageDraftChanges(context, buildAddVariableChanges(context.drafted, form.name, form.value)),
  );
}

export async function setVariable(form: VariableValues): Promise<ActionResult<void>> {
  return runServerAction("write", variableInput, { form }, (context) =>
    stageDraftChanges(context, [{ kind: "env", name: form.name, value: form.value.trim() }]),
  );
}

export async function generateGatewayToken(): Promise<ActionResult<void>> {
  return runServerAction("write", emptyInput, {}, (context) => {
    const authModePath = ["gateway", "auth", "mode"];
    const changes = buildSetViaEnvChanges(
      context.drafted,
      ["gateway", "auth", "token"],
      randomBytes(24).toString("hex"),
    );
    stageDraftChanges(
      context,
      getEffectiveValue(context.drafted, authModePath).value === "token"
        ? changes
        : [...changes, createSetChange(authModePath, "token")],
    );
  });
}
