import { StageChangesSwitch } from "@/components/draft/stage-switch";
import { Badge } from "@/components/ui/badge";
import { Card, EmptyState } from "@/components/ui/card";
import { Link } from "@/components/ui/link";
import { Pager, paginateItems } from "@/components/ui/pager";
import { Tabs } from "@/components/ui/tabs";
import { buildToggleSkillChanges, isSkillEnabled } from "@/lib/changes/skills";
import { SKILL_SOURCES } from "@/lib/openclaw/skills";
import { getSkills, type Skill } from "@/lib/resolve/skills";
import { getSkillList } from "@/lib/resolve/skills/list";
import { scanSkill } from "@/lib/resolve/skills/risk-scan";
import type { PageContext } from "@/lib/view-models/page-context";
import { getSkillHref } from "@/lib/view-models/skill-links";
import { SKILL_EXCLUSION_LABELS, SKILL_FILTER_LABELS, SKILLS_PAGE_MESSAGES } from "./messages";

interface SkillTableProps {
  view: PageContext;
  agentId: string;
}

const PAGE_SIZE = 20;

export function SkillTable({ view, agentId, filter, from }: SkillTableProps & { filter?: string; from?: string }) {
  const { installation, t } = view;
  const allSkills = getSkills(installation, agentId);
  const skillsByFilter = {
    all: allSkills,
    offered: allSkills.filter(({ offered }) => offered),
    withheld: allSkills.filter(({ offered }) => !offered),
  };
  const filterNames = Object.keys(SKILL_FILTER_LABELS) as (keyof typeof SKILL_FILTER_LABELS)[];
  const activeFilter = filterNames.find((name) => name === filter) ?? "all";
  const page = paginateItems(skillsByFilter[activeFilter], from, PAGE_SIZE);
  const tabs = filterNames.map((name) => ({
    href: `?agent=${agentId}&show=${name}`,
    label: `${t(SKILL_FILTER_LABELS[name])} ${skillsByFilter[name].length}`,
    current: name === activeFilter,
  }));
  return (
    <Card className="grid gap-4">
      <Tabs label={t(SKILLS_PAGE_MESSAGES.filter)} tabs={tabs} />
      {page.total === 0 && <EmptyState>{t(SKILLS_PAGE_MESSAGES.none)}</EmptyState>}
      <ul className="divide-y empty:hidden">
        {page.items.map((skill) => (
          <SkillRow key={skill.file} view={view} agentId={agentId} skill={skill} />
        ))}
      </ul>
      <Pager page={page} preservedParams={{ agent: agentId, show: activeFilter }} t={t} />
      <p className="text-xs text-muted">{t(SKILLS_PAGE_MESSAGES.environment)}</p>
    </Card>
  );
}

function SkillRow({ view: { installation, t }, agentId, skill }: SkillTableProps & { skill: Skill }) {
  const { name, description, source, exclusionReason, failure, root } = skill;
  const scanMatchCount = root.source === "openclaw-bundled" ? 0 : scanSkill(installation, skill.dir).matches.length;
  const isEnabled = isSkillEnabled(installation, skill);
  const isOmittedFromPrompt = getSkillList(installation, agentId).omitted.includes(skill);
  return (
    <li
      aria-label={`${name}, ${t(SKILL_SOURCES[source])}`}
      className="flex items-start gap-4 py-3 first:pt-0 last:pb-0"
    >
      <div className="grid min-w-0 grow gap-1">
        <div className="flex flex-wrap items-center gap-2">
          <Link href={getSkillHref(installation, agentId, skill)} className="link min-w-0 font-semibold wrap-anywhere">
            {name}
          </Link>
          <Badge tone="layer">{t(SKILL_SOURCES[source])}</Badge>
          {exclusionReason && (
            <Badge tone={failure ? "danger" : "neutral"}>{t(SKILL_EXCLUSION_LABELS[exclusionReason.kind])}</Badge>
          )}
          {!exclusionReason && (
            <Badge tone={isOmittedFromPrompt ? "warn" : "good"}>
              {t(isOmittedFromPrompt ? SKILLS_PAGE_MESSAGES.omitted : SKILLS_PAGE_MESSAGES.offered)}
            </Badge>
          )}
          {scanMatchCount > 0 && <Badge tone="warn">{t(SKILLS_PAGE_MESSAGES.toReview(scanMatchCount))}</Badge>}
        </div>
        {description && <p className="line-clamp-2 wrap-anywhere text-muted">{description.slice(0, 300)}</p>}
        {exclusionReason && <p className="text-xs wrap-anywhere">{t(exclusionReason.message)}</p>}
      </div>
      {!failure && exclusionReason?.kind !== "shadowed" && (
        <StageChangesSwitch
          label={t(SKILLS_PAGE_MESSAGES.enable(name))}
          checked={isEnabled}
          changes={buildToggleSkillChanges(skill, !isEnabled)}
        />
      )}
    </li>
  );
}
