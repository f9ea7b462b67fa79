import { createSkill } from "@/app/actions/skills";
import { AgentTabs } from "@/components/shell/agent-tabs";
import { CreateSkillDialog } from "@/components/skills/create-actions";
import { SKILLS_PAGE_MESSAGES } from "@/components/skills/messages";
import { SkillPromptCard } from "@/components/skills/skill-prompt-card";
import { SkillAllowlistCard, SkillInstallCard, SkillPrecedenceCard } from "@/components/skills/skill-sources";
import { SkillTable } from "@/components/skills/skill-table";
import { Page } from "@/components/ui/page";
import { LAYERS } from "@/lib/content/layers";
import { getAgent } from "@/lib/resolve/agents";
import { getPageContext } from "@/lib/server/pages/context";
import { resolvePageQuery, type SearchParams } from "@/lib/view-models/query";

export default async function SkillsPage({ searchParams }: { searchParams: SearchParams }) {
  const [view, { agent, show, from }] = await Promise.all([getPageContext(), resolvePageQuery(searchParams)]);
  const { installation, t } = view;
  const { id } = getAgent(installation, agent);
  const actions = (
    <>
      <AgentTabs view={view} currentAgentId={id} />
      <CreateSkillDialog agentId={id} action={createSkill.bind(null, id)} />
    </>
  );
  return (
    <Page layer={5} title={t(LAYERS[5].name)} lead={t(SKILLS_PAGE_MESSAGES.lead)} actions={actions}>
      <SkillPrecedenceCard view={view} agentId={id} />
      <div className="grid items-start gap-5 lg:grid-cols-[3fr_2fr]">
        <div className="grid min-w-0 gap-5">
          <SkillTable view={view} agentId={id} filter={show} from={from} />
          <SkillAllowlistCard view={view} agentId={id} />
        </div>
        <div className="grid min-w-0 gap-5">
          <SkillPromptCard view={view} agentId={id} />
          <SkillInstallCard view={view} />
        </div>
      </div>
    </Page>
  );
}
