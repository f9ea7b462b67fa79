"use client";
import { Copy, FilePlus, Plus } from "lucide";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { ServerActionButton } from "@/components/draft/buttons";
import { FormDialog } from "@/components/draft/form-dialog";
import { useTranslator } from "@/components/ui/locale";
import type { ActionResult } from "@/lib/view-models/actions/result";
import type { NewSkillValues, SkillFileValues } from "@/lib/view-models/actions/skills";
import type { AddSkillFileFormProps } from "./add-skill-file-form";
import type { CreateSkillFormProps } from "./create-skill-form";
import { CREATE_SKILL_MESSAGES } from "./form-messages";

/** On success, the value is the URL of the created skill or file. */
type CreateResult = Promise<ActionResult<string>>;

function useNavigateOnSuccess(): (request: CreateResult) => CreateResult {
  const router = useRouter();
  return async (request) => {
    const result = await request;
    if (result.ok) router.push(result.value);
    return result;
  };
}

export function CreateSkillDialog({ agentId, action }: CreateSkillFormProps) {
  const [t, navigateOnSuccess] = [useTranslator(), useNavigateOnSuccess()];
  return (
    <FormDialog
      triggerProps={{ variant: "primary", icon: Plus, children: t(CREATE_SKILL_MESSAGES.title) }}
      title={t(CREATE_SKILL_MESSAGES.title)}
      submitLabel={t(CREATE_SKILL_MESSAGES.submit)}
      loadForm={() => import("./create-skill-form")}
      formProps={{ agentId, action: (values: NewSkillValues) => navigateOnSuccess(action(values)) }}
    />
  );
}

export function AddSkillFileDialog({ action }: AddSkillFileFormProps) {
  const [t, navigateOnSuccess] = [useTranslator(), useNavigateOnSuccess()];
  return (
    <FormDialog
      triggerProps={{ small: true, icon: FilePlus, children: t(CREATE_SKILL_MESSAGES.addFile) }}
      title={t(CREATE_SKILL_MESSAGES.addFile)}
      submitLabel={t(CREATE_SKILL_MESSAGES.submit)}
      loadForm={() => import("./add-skill-file-form")}
      formProps={{ action: (values: SkillFileValues) => navigateOnSuccess(action(values)) }}
    />
  );
}

export function CopySkillButton({ action, children }: { action(): CreateResult; children: ReactNode }) {
  const navigateOnSuccess = useNavigateOnSuccess();
  return (
    <ServerActionButton small icon={Copy} action={() => navigateOnSuccess(action())}>
      {children}
    </ServerActionButton>
  );
}
