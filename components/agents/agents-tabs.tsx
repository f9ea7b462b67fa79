import { Tabs } from "@/components/ui/tabs";
import type { Translate } from "@/lib/i18n/localized-text";
import { AGENTS_PAGE_MESSAGES, ROUTING_MESSAGES } from "./messages";

export function AgentsTabs({ current, t }: { current?: "/agents" | "/agents/routing"; t: Translate }) {
  const pages = [
    { href: "/agents", label: t(AGENTS_PAGE_MESSAGES.all) },
    { href: "/agents/routing", label: t(ROUTING_MESSAGES.title) },
  ];
  return (
    <Tabs
      label={t(AGENTS_PAGE_MESSAGES.title)}
      tabs={pages.map((page) => ({ ...page, current: page.href === current }))}
    />
  );
}
