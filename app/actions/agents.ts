"use server";
import { buildAddBindingChanges, buildEditBindingChanges, type BindingFields } from "@/lib/changes/bindings";
import { buildRemoveAgentChanges } from "@/lib/changes/remove-agent";
import { buildNewAgentChanges } from "@/lib/content/presets/new-agent";
import { createPageContext } from "@/lib/server/request/page-context";
import { runServerAction, stageDraftChanges } from "@/lib/server/request/server-action";
import {
  addAgentInput,
  removeAgentInput,
  saveBindingInput,
  type EditedBinding,
  type NewAgentValues,
  type RemoveAgentValues,
} from "@/lib/view-models/actions/agents";
import type { ActionResult } from "@/lib/view-models/actions/result";

export async function addAgent(form: NewAgentValues): Promise<ActionResult<void>> {
  return runServerAction("write", addAgentInput, { form }, (context) =>
    stageDraftChanges(
      context,
      buildNewAgentChanges(context.drafted, { ...form, id: form.id.trim() }, context.t.locale),
    ),
  );
}

export async function removeAgent(form: RemoveAgentValues): Promise<ActionResult<void>> {
  return runServerAction("write", removeAgentInput, { form }, (context) =>
    stageDraftChanges(
      context,
      buildRemoveAgentChanges(context.drafted, { ...form, keepBindings: form.bindings === "keep" }),
    ),
  );
}

export async function saveBinding(form: BindingFields, edited?: EditedBinding): Promise<ActionResult<void>> {
  return runServerAction("write", saveBindingInput, { form, edited }, (context) => {
    // `edited.fields` came from the masked installation, so the changes are computed against the masked installation
    // too.
    const { installation } = createPageContext(context);
    stageDraftChanges(
      context,
      edited
        ? buildEditBindingChanges(installation, edited.index, edited.fields, form)
        : buildAddBindingChanges(installation, form),
    );
  });
}
