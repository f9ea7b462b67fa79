import { Tabs } from "@/components/ui/tabs";
import { getAgents } from "@/lib/resolve/agents";
import type { PageContext } from "@/lib/view-models/page-context";
import { SHELL_MESSAGES } from "./messages";

interface AgentTabsProps {
  view: PageContext;
  currentAgentId: string;
  /** Other search params to include in each tab's URL. */
  preservedParams?: Record<string, string>;
}

/** Tabs that select the page's agent through the `agent` search param. */
export function AgentTabs({ view: { installation, t }, currentAgentId, preservedParams }: AgentTabsProps) {
  const agents = getAgents(installation);
  if (agents.length < 2) return null;
  const tabs = agents.map(({ id }) => ({
    href: `?${new URLSearchParams({ ...preservedParams, agent: id })}`,
    label: id,
    current: id === currentAgentId,
  }));
  return <Tabs label={t(SHELL_MESSAGES.agent)} tabs={tabs} />;
}
