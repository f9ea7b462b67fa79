import { SettingFields } from "@/components/fields/setting-fields";
import { LinkButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { formatDisplayPath } from "@/lib/installation/paths";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { CLAWHUB_COMMAND, SKILL_SOURCES } from "@/lib/openclaw/skills";
import { getAgent } from "@/lib/resolve/agents";
import { getSkillRoots } from "@/lib/resolve/skills";
import { getSkillTiers } from "@/lib/resolve/skills/tiers";
import { getSettingsHref } from "@/lib/view-models/links";
import type { PageContext } from "@/lib/view-models/page-context";
import { getSkillHref } from "@/lib/view-models/skill-links";
import { SKILLS_PAGE_MESSAGES } from "./messages";
import { SkillPrecedence } from "./skill-precedence";

interface SkillCardProps {
  view: PageContext;
  agentId: string;
}

export function SkillPrecedenceCard({ view: { installation, t }, agentId }: SkillCardProps) {
  return (
    <Card title={t(SKILLS_PAGE_MESSAGES.precedence)} hint={t(SKILLS_PAGE_MESSAGES.precedenceHint)}>
      <SkillPrecedence
        tiers={getSkillTiers(installation, agentId)}
        t={t}
        getHref={(skill) => getSkillHref(installation, agentId, skill)}
      />
      <details className="mt-3 text-xs text-muted">
        <summary className="py-1">{t(SKILLS_PAGE_MESSAGES.searched)}</summary>
        <ol className="my-2 grid list-decimal gap-1 pl-6">
          {getSkillRoots(installation, agentId).map(({ source, dir }) => (
            <li key={dir} className="wrap-anywhere">
              {t(SKILL_SOURCES[source])} · <code>{formatDisplayPath(installation, dir)}</code>
            </li>
          ))}
        </ol>
        <p>{t(SKILLS_PAGE_MESSAGES.moreRoots)}</p>
      </details>
    </Card>
  );
}

export function SkillAllowlistCard({ view, agentId }: SkillCardProps) {
  const { installation, t } = view;
  const { path } = getAgent(installation, agentId);
  return (
    <Card
      title={t(SKILLS_PAGE_MESSAGES.allowlists)}
      actions={
        <LinkButton small href={getSettingsHref(["skills"])}>
          {t(SKILLS_PAGE_MESSAGES.settings)}
        </LinkButton>
      }
    >
      <SettingFields
        view={view}
        paths={[
          [...(path ?? ["agents", "defaults"]), "skills"],
          ["skills", "allowBundled"],
        ]}
      />
    </Card>
  );
}

export function SkillInstallCard({ view: { installation, t } }: { view: PageContext }) {
  return (
    <Card title={t(SKILLS_PAGE_MESSAGES.install)} hint={t(SKILLS_PAGE_MESSAGES.installHint)}>
      <div className="grid gap-1.5">
        {[getReleaseFacts(installation.version).skills.installCommand, CLAWHUB_COMMAND].map((command) => (
          <code key={command} className="rounded-lg bg-sunken px-3 py-2 text-xs select-all">
            {command}
          </code>
        ))}
      </div>
    </Card>
  );
}
