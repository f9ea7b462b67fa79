import { FixButton, StageChangesButton } from "@/components/draft/buttons";
import { SettingFields } from "@/components/fields/setting-fields";
import { Badge } from "@/components/ui/badge";
import { LinkButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { buildAllowSkillChanges } from "@/lib/changes/skills";
import type { Skill } from "@/lib/resolve/skills";
import { describeSkillRequirement } from "@/lib/resolve/skills/requirements";
import { getSettingsHref } from "@/lib/view-models/links";
import type { PageContext } from "@/lib/view-models/page-context";
import { getSkillHref } from "@/lib/view-models/skill-links";
import { SKILL_DETAIL_MESSAGES, SKILLS_PAGE_MESSAGES } from "./messages";

export interface SkillProps {
  view: PageContext;
  agentId: string;
  skill: Skill;
}

/** Shows whether the skill is available to the agent and, if it is not, the reason and any action that resolves it. */
export function SkillStatus({ view, agentId, skill }: SkillProps) {
  const { installation, t } = view;
  const { exclusionReason, failure } = skill;
  if (!exclusionReason) return <Notice tone="layer">{t(SKILL_DETAIL_MESSAGES.offeredTo(agentId))}</Notice>;
  const fixableFinding = failure && view.getFindings().find(({ file, fix }) => file === skill.file && fix);
  const actions = (
    <>
      {exclusionReason.kind === "shadowed" && (
        <LinkButton small href={getSkillHref(installation, agentId, exclusionReason.by)}>
          {t(SKILL_DETAIL_MESSAGES.openShadowingSkill)}
        </LinkButton>
      )}
      {exclusionReason.kind === "not-allowlisted" && (
        <StageChangesButton small changes={buildAllowSkillChanges(installation, skill)}>
          {t(SKILL_DETAIL_MESSAGES.allow)}
        </StageChangesButton>
      )}
      {fixableFinding && <FixButton findingKey={fixableFinding.key}>{t(fixableFinding.fix!.label)}</FixButton>}
    </>
  );
  return (
    <Notice tone={failure ? "danger" : "warn"} actions={actions}>
      {t(SKILL_DETAIL_MESSAGES.excludedFor(agentId)) + t(exclusionReason.message)}
    </Notice>
  );
}

const MAX_VISIBLE_REQUIREMENTS = 30;

export function SkillRequirementsCard({ view, skill: { key, requirements, header } }: SkillProps) {
  const { t } = view;
  const entryPath = ["skills", "entries", key];
  const variables = [...new Set(header.requires.env)]
    .filter((name) => name !== header.primaryEnv)
    .slice(0, MAX_VISIBLE_REQUIREMENTS);
  const paths = [
    ...(header.primaryEnv ? [[...entryPath, "apiKey"]] : []),
    ...variables.map((name) => [...entryPath, "env", name]),
  ];
  return (
    <Card
      title={t(SKILL_DETAIL_MESSAGES.requirements)}
      hint={t(requirements.length > 0 ? SKILLS_PAGE_MESSAGES.environment : SKILL_DETAIL_MESSAGES.noRequirements)}
      actions={
        <LinkButton small href={getSettingsHref(entryPath)}>
          {t(SKILL_DETAIL_MESSAGES.settings)}
        </LinkButton>
      }
    >
      {requirements.length + paths.length > 0 && (
        <div className="grid gap-5">
          <ul className="grid gap-1.5 empty:hidden">
            {requirements.slice(0, MAX_VISIBLE_REQUIREMENTS).map((requirement, index) => (
              <li key={index} className="wrap-anywhere">
                <Badge tone={requirement.met ? "good" : "warn"}>
                  {t(requirement.met ? SKILL_DETAIL_MESSAGES.met : SKILL_DETAIL_MESSAGES.unmet)}
                </Badge>{" "}
                {t(describeSkillRequirement(requirement))}
              </li>
            ))}
          </ul>
          {paths.length > 0 && <SettingFields view={view} paths={paths} />}
        </div>
      )}
    </Card>
  );
}
