"use server";
import { basename, dirname } from "pathe";
import * as changes from "@/lib/changes/skills";
import { readEditableText } from "@/lib/draft/apply";
import type { Change } from "@/lib/formats/change";
import { UserError } from "@/lib/i18n/user-error";
import type { Installation } from "@/lib/installation";
import { getSkills, type Skill } from "@/lib/resolve/skills";
import type { UnmaskedRequestContext } from "@/lib/server/request/context";
import { createPageContext } from "@/lib/server/request/page-context";
import { runServerAction, stageDraftChanges } from "@/lib/server/request/server-action";
import type { ActionResult } from "@/lib/view-models/actions/result";
import {
  addSkillFileInput,
  createSkillInput,
  editSkillInput,
  skillInput,
  type NewSkillValues,
  type SkillFileValues,
} from "@/lib/view-models/actions/skills";
import { getSkillHref } from "@/lib/view-models/skill-links";

const STARTER_BODY = {
  en: "\n# Steps\n\n1. Say here, in order, what the model should do.\n",
  zh: "\n# 步骤\n\n1. 在这里按顺序写下模型要做的事。\n",
};

/**
 * Runs `buildChanges` on the masked installation, as the page did. Throws unless `file` belongs to a skill of
 * `agentId`.
 */
function stageSkillChanges<T>(
  context: UnmaskedRequestContext,
  agentId: string,
  file: string,
  buildChanges: (installation: Installation, skill: Skill) => [Change[], T],
): T {
  const { installation } = createPageContext(context);
  const skill = getSkills(installation, agentId).find((item) => item.file === file);
  if (!skill) throw new UserError({ en: "This skill no longer exists.", zh: "这个技能已经不存在了。" });
  const [staged, result] = buildChanges(installation, skill);
  stageDraftChanges(context, staged);
  return result;
}

// Actions that create a file return the URL of that file's page.

export async function createSkill(agentId: string, form: NewSkillValues): Promise<ActionResult<string>> {
  return runServerAction("write", createSkillInput, { agentId, form }, (context) => {
    const { name, description, scope } = form;
    const file = changes.getNewSkillFile(context.drafted, scope === "global" ? undefined : agentId, name.trim());
    stageDraftChanges(
      context,
      changes.buildCreateSkillChanges(context.drafted, file, name.trim(), description, context.t(STARTER_BODY)),
    );
    return getSkillHref(context.drafted, agentId, { dir: dirname(file) });
  });
}

export async function copySkill(agentId: string, file: string): Promise<ActionResult<string>> {
  return runServerAction("write", skillInput, { agentId, file }, (context) =>
    stageSkillChanges(context, agentId, file, (installation, skill) => {
      const target = changes.getNewSkillFile(installation, agentId, basename(skill.dir));
      return [
        changes.buildCopySkillChanges(installation, skill, target),
        getSkillHref(installation, agentId, { dir: dirname(target) }),
      ];
    }),
  );
}

export async function addSkillFile(
  agentId: string,
  file: string,
  form: SkillFileValues,
): Promise<ActionResult<string>> {
  return runServerAction("write", addSkillFileInput, { agentId, file, form }, (context) =>
    stageSkillChanges(context, agentId, file, (installation, skill) => [
      changes.buildAddSkillFileChanges(installation, skill, form.name),
      getSkillHref(installation, agentId, skill, { file: form.name.trim() }),
    ]),
  );
}

export async function editSkill(
  agentId: string,
  file: string,
  form: Partial<changes.SkillForm>,
): Promise<ActionResult<undefined>> {
  return runServerAction("write", editSkillInput, { agentId, file, form }, (context) =>
    stageSkillChanges(context, agentId, file, (installation) => {
      const before = readEditableText(installation, file) ?? "";
      return [
        [{ kind: "text", file, before, after: changes.updateSkillFields(installation, before, form) }],
        undefined,
      ];
    }),
  );
}
