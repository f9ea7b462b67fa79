import { addSkillFile, copySkill, editSkill } from "@/app/actions/skills";
import { StageChangesSwitch } from "@/components/draft/stage-switch";
import { CopySkillButton } from "@/components/skills/create-actions";
import { FrontMatterForm } from "@/components/skills/front-matter-form";
import { SKILL_DETAIL_MESSAGES } from "@/components/skills/messages";
import { SkillFiles } from "@/components/skills/skill-files";
import { SkillScanCard } from "@/components/skills/skill-scan-card";
import { SkillRequirementsCard, SkillStatus } from "@/components/skills/skill-status";
import { Card, EmptyState } from "@/components/ui/card";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { Page } from "@/components/ui/page";
import { buildToggleSkillChanges, createSkillForm, isSkillEnabled } from "@/lib/changes/skills";
import { formatDisplayPath } from "@/lib/installation/paths";
import { SKILL_SOURCES } from "@/lib/openclaw/skills";
import { getAgent } from "@/lib/resolve/agents";
import { getPageContext } from "@/lib/server/pages/context";
import { loadReadableFilter } from "@/lib/server/pages/files";
import { parseNonNegativeInteger, resolvePageQuery, type SearchParams } from "@/lib/view-models/query";
import { findSkillByRoute } from "@/lib/view-models/skill-links";

interface Props {
  params: Promise<{ directory: string }>;
  searchParams: SearchParams;
}

export default async function SkillPage({ params, searchParams }: Props) {
  const [view, { directory }, query] = await Promise.all([getPageContext(), params, resolvePageQuery(searchParams)]);
  const { installation, t, readOnly } = view;
  const agentId = getAgent(installation, query.agent).id;
  const skill = findSkillByRoute(installation, agentId, decodeURIComponent(directory), query.at);
  const backLink = (
    <Link href={`/skills?agent=${agentId}`} className="link w-fit text-muted">
      {t(SKILL_DETAIL_MESSAGES.all)}
    </Link>
  );
  if (!skill) {
    return (
      <Page layer={5} navigation={backLink} title={decodeURIComponent(directory)}>
        <EmptyState>{t(SKILL_DETAIL_MESSAGES.missing)}</EmptyState>
      </Page>
    );
  }

  const { file, header, root } = skill;
  const props = { view, agentId, skill };
  const isEnabled = isSkillEnabled(installation, skill);
  const enabledSwitch = (
    <span className="flex items-center gap-2 font-medium">
      <StageChangesSwitch
        label={t(SKILL_DETAIL_MESSAGES.enabled)}
        checked={isEnabled}
        changes={buildToggleSkillChanges(skill, !isEnabled)}
      />
      {t(SKILL_DETAIL_MESSAGES.enabled)}
    </span>
  );
  return (
    <Page
      layer={5}
      navigation={backLink}
      title={skill.name}
      lead={`${t(SKILL_SOURCES[skill.source])} · ${formatDisplayPath(installation, skill.dir)}`}
      actions={enabledSwitch}
    >
      <SkillStatus {...props} />
      {!root.writable && (
        <Notice
          actions={
            <CopySkillButton action={copySkill.bind(null, agentId, file)}>
              {t(SKILL_DETAIL_MESSAGES.copy)}
            </CopySkillButton>
          }
        >
          {t(SKILL_DETAIL_MESSAGES.readOnly)}
        </Notice>
      )}
      <div className="grid items-start gap-5 lg:grid-cols-[3fr_2fr]">
        <div className="grid min-w-0 gap-5">
          <SkillFiles
            {...props}
            requestedFile={query.file}
            line={parseNonNegativeInteger(query.line)}
            canRead={await loadReadableFilter()}
            addFile={addSkillFile.bind(null, agentId, file)}
          />
          <SkillScanCard {...props} />
        </div>
        <div className="grid min-w-0 gap-5">
          <Card title={t(SKILL_DETAIL_MESSAGES.frontMatter)}>
            {header.metadataIgnored && (
              <Notice tone="warn" className="mb-3">
                {t(SKILL_DETAIL_MESSAGES.metadataIgnored)}
              </Notice>
            )}
            {header.isMalformed || skill.failure?.kind === "unreadable" ? (
              <EmptyState>{t(SKILL_DETAIL_MESSAGES.repairFirst)}</EmptyState>
            ) : (
              <FrontMatterForm
                key={file}
                form={createSkillForm(header)}
                readOnly={readOnly || !root.writable}
                action={editSkill.bind(null, agentId, file)}
              />
            )}
          </Card>
          <SkillRequirementsCard {...props} />
        </div>
      </div>
    </Page>
  );
}
