import clsx from "clsx";
import { Link } from "@/components/ui/link";
import type { AgentMapNode } from "@/lib/view-models/agent-map";

/**
 * Agent ids are case-insensitive, so the id "routing" is capitalized to avoid colliding with the `/agents/routing`
 * route.
 */
export const getAgentHref = (id: string): string => `/agents/${id === "routing" ? "Routing" : id}`;

export function AgentAvatar({ agent, className }: { agent: Pick<AgentMapNode, "id" | "emoji">; className?: string }) {
  const baseClassName =
    "grid size-[1.9em] shrink-0 place-items-center overflow-hidden rounded-full bg-layer-soft ring-1 ring-layer-line";
  return (
    <span aria-hidden className={clsx(baseClassName, "font-semibold text-layer uppercase", className)}>
      {agent.emoji ?? agent.id[0]}
    </span>
  );
}

export function AgentChip({ id, linked }: { id: string; linked: boolean }) {
  return (
    <Link
      href={linked ? getAgentHref(id) : undefined}
      className="inline-block max-w-full truncate rounded-full border border-layer-line bg-surface px-2 py-0.5 align-middle font-mono text-xs [[href]]:hover:border-layer"
    >
      {id}
    </Link>
  );
}
