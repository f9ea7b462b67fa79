import clsx from "clsx";
import { ArrowRight, GitFork } from "lucide";
import { Icon } from "@/components/ui/icon";
import type { Translate } from "@/lib/i18n/localized-text";
import type { AgentMap, AgentMapNode } from "@/lib/view-models/agent-map";
import { AgentChip } from "./agent-chip";
import { SPAWN_MESSAGES } from "./messages";

const MAX_DISPLAYED_DEPTH = 5;

/**
 * Shows which agents may spawn which sub-agents, and the maximum spawn depth. Each list is truncated to `limit`
 * entries.
 */
export function SpawnSummary({
  map,
  t,
  linked,
  limit,
}: {
  map: AgentMap;
  t: Translate;
  linked: boolean;
  limit: number;
}) {
  const renderChips = (agentIds: string[]) => (
    <>
      {agentIds.slice(0, limit).map((id) => (
        <AgentChip key={id} id={id} linked={linked} />
      ))}
      {agentIds.length > limit && <span>+{agentIds.length - limit}</span>}
    </>
  );
  const groups = groupByTargets(map.agents);
  return (
    <figcaption className="grid gap-2 border-t border-dashed pt-3 text-xs text-muted">
      <span className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <Icon icon={GitFork} className="rotate-180 text-layer" />
        <span className="font-medium text-ink">{t(SPAWN_MESSAGES.title)}</span>
        <span aria-hidden className="flex items-center gap-0.5">
          {Array.from({ length: MAX_DISPLAYED_DEPTH }, (_, level) => (
            <span
              key={level}
              className={clsx("h-2 w-3.5 rounded-xs", level < map.spawnDepth ? "bg-layer" : "bg-line")}
            />
          ))}
        </span>
        {t(SPAWN_MESSAGES.depth(map.spawnDepth))}
      </span>
      <ul className="flex flex-wrap gap-2">
        {groups.slice(0, limit).map(({ ids, spawnTargets }) => (
          <li
            key={ids[0]}
            className="flex max-w-full flex-wrap items-center gap-1.5 rounded-2xl bg-sunken px-1.5 py-1 pr-2.5"
          >
            {renderChips(ids)}
            {spawnTargets && <Icon icon={ArrowRight} className="text-layer" />}
            {Array.isArray(spawnTargets) && spawnTargets.length > 0 && (
              <span className="sr-only">{t(SPAWN_MESSAGES.mayStart)}</span>
            )}
            {Array.isArray(spawnTargets) && renderChips(spawnTargets)}
            <span>{t(SPAWN_MESSAGES.allowedTargets(spawnTargets))}</span>
          </li>
        ))}
        {groups.length > limit && <li className="self-center">…</li>}
      </ul>
    </figcaption>
  );
}

function groupByTargets(agents: AgentMapNode[]) {
  const groups = new Map<string, { ids: string[]; spawnTargets: AgentMapNode["spawnTargets"] }>();
  for (const { id, spawnTargets } of agents) {
    const key = JSON.stringify(spawnTargets ?? null);
    groups.set(key, { ids: [...(groups.get(key)?.ids ?? []), id], spawnTargets });
  }
  return [...groups.values()];
}
