import { relative } from "pathe";
import { Card } from "@/components/ui/card";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { scanSkill } from "@/lib/resolve/skills/risk-scan";
import { getSkillHref } from "@/lib/view-models/skill-links";
import { SKILL_SCAN_MESSAGES } from "./messages";
import type { SkillProps } from "./skill-status";

const MAX_VISIBLE_MATCHES = 30;

export function SkillScanCard({ view: { installation, t }, agentId, skill }: SkillProps) {
  const { matches, unreadableFiles, complete } = scanSkill(installation, skill.dir);
  const getRelativePath = (file: string) => relative(skill.dir, file);
  return (
    <Card
      title={t(SKILL_SCAN_MESSAGES.title)}
      hint={t(SKILL_SCAN_MESSAGES.hint)}
      className={matches.length > 0 ? "order-first" : undefined}
    >
      <div className="grid gap-1.5">
        {matches.length === 0 && <Notice>{t(SKILL_SCAN_MESSAGES.noMatches)}</Notice>}
        {matches.slice(0, MAX_VISIBLE_MATCHES).map(({ file, line, message, excerpt }, index) => (
          <Notice key={index} tone="warn">
            <Link
              href={getSkillHref(installation, agentId, skill, { file: getRelativePath(file), line })}
              scroll={false}
              className="link font-medium"
            >
              {`${getRelativePath(file)}:${line}`}
            </Link>{" "}
            {t(message)}
            <code className="mt-1 block text-xs text-ink">{excerpt}</code>
          </Notice>
        ))}
        {matches.length > MAX_VISIBLE_MATCHES && (
          <p className="text-muted">{t(SKILL_SCAN_MESSAGES.more(matches.length - MAX_VISIBLE_MATCHES))}</p>
        )}
        {unreadableFiles.length > 0 && (
          <Notice tone="warn">
            {t(SKILL_SCAN_MESSAGES.unreadable(unreadableFiles.map(getRelativePath).join(", ")))}
          </Notice>
        )}
        {!complete && <Notice tone="warn">{t(SKILL_SCAN_MESSAGES.incomplete)}</Notice>}
      </div>
    </Card>
  );
}
