import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { getSkillList } from "@/lib/resolve/skills/list";
import { getBundledSkillsDirectory } from "@/lib/resolve/skills/roots";
import { getTools } from "@/lib/resolve/tools";
import type { PageContext } from "@/lib/view-models/page-context";
import { SKILL_PROMPT_MESSAGES } from "./messages";

export function SkillPromptCard({ view: { installation, t }, agentId }: { view: PageContext; agentId: string }) {
  const { text, form, listed, omitted, chars, budget } = getSkillList(installation, agentId);
  const isReadToolBlocked = getTools(installation, agentId).some(
    ({ name, state }) => name === "read" && state === "blocked",
  );
  const hasBundledRoot = getBundledSkillsDirectory(installation) !== undefined;
  return (
    <Card title={t(SKILL_PROMPT_MESSAGES.title)} hint={t(SKILL_PROMPT_MESSAGES.size(listed.length, chars, budget))}>
      <div className="grid gap-3">
        <div aria-hidden className="h-1.5 overflow-hidden rounded-full bg-sunken">
          <div className="h-full bg-layer" style={{ width: `${(100 * chars) / (budget || 1)}%` }} />
        </div>
        {isReadToolBlocked && <Notice tone="warn">{t(SKILL_PROMPT_MESSAGES.noRead)}</Notice>}
        {form !== "full" && <Notice tone="warn">{t(SKILL_PROMPT_MESSAGES[form])}</Notice>}
        {omitted.length > 0 && <Notice tone="warn">{t(SKILL_PROMPT_MESSAGES.omitted(omitted.length))}</Notice>}
        <pre
          role="region"
          aria-label={t(SKILL_PROMPT_MESSAGES.title)}
          tabIndex={0}
          className="max-h-80 overflow-auto rounded-lg bg-sunken p-3 text-xs wrap-anywhere whitespace-pre-wrap"
        >
          {text || t(SKILL_PROMPT_MESSAGES.empty)}
        </pre>
        {!hasBundledRoot && <p className="text-xs text-muted">{t(SKILL_PROMPT_MESSAGES.noBundled)}</p>}
      </div>
    </Card>
  );
}
