import clsx from "clsx";
import { ArrowDown, CircleSlash, Folder, MessagesSquare } from "lucide";
import { Icon } from "@/components/ui/icon";
import { Link } from "@/components/ui/link";
import type { Translate } from "@/lib/i18n/localized-text";
import type { AgentMap, AgentMapNode, AgentMapRoute } from "@/lib/view-models/agent-map";
import { AgentAvatar, AgentChip, getAgentHref } from "./agent-chip";
import { computeDiagramLayout, type DiagramEdge, type DiagramLane } from "./diagram-layout";
import { AGENT_DIAGRAM_MESSAGES } from "./messages";
import { SpawnSummary } from "./spawn-summary";

interface AgentDiagramProps {
  /** The result of `getAgentMap`, which can omit peer, account and guild IDs. */
  map: AgentMap;
  t: Translate;
  /** Pass `false` in a standalone export, which has no other pages to link to. */
  linked?: boolean;
  /** Maximum number of agents that get a lane. The remaining agents are listed by id. */
  maxAgents?: number;
}

const ROW_HEIGHT_REM = 3.75;
const OUTER_GRID_CLASS = "@2xl:grid-cols-[minmax(0,15fr)_minmax(0,7fr)_minmax(0,78fr)]";
const INNER_GRID_CLASS = "@2xl:grid-cols-[minmax(0,25fr)_minmax(0,5fr)_minmax(0,21fr)_minmax(0,3fr)_minmax(0,24fr)]";

/**
 * Routing diagram: channels → bindings → agents → workspaces. In a narrow container, each lane is stacked vertically.
 */
export function AgentDiagram({ map, t, linked = true, maxAgents = 6 }: AgentDiagramProps) {
  const { lanes, channels, edges, rowCount, overflowAgents } = computeDiagramLayout(map, maxAgents);
  return (
    <figure data-layer="6" aria-label={t(AGENT_DIAGRAM_MESSAGES.title)} className="@container grid min-w-0 gap-3">
      <div aria-hidden className={clsx("-mb-2 hidden text-xs font-medium text-muted @2xl:grid", OUTER_GRID_CLASS)}>
        <span className="col-span-2">{t(AGENT_DIAGRAM_MESSAGES.channels)}</span>
        <div className={clsx("grid", INNER_GRID_CLASS)}>
          <span className="col-span-2">{t(AGENT_DIAGRAM_MESSAGES.bindings)}</span>
          <span className="col-span-2">{t(AGENT_DIAGRAM_MESSAGES.agents)}</span>
          <span>{t(AGENT_DIAGRAM_MESSAGES.workspaces)}</span>
        </div>
      </div>
      <div className={clsx("grid grid-cols-1", OUTER_GRID_CLASS)}>
        <div aria-hidden className="relative hidden @2xl:block">
          {channels.map(({ name, row }) => (
            <div
              key={name}
              style={{ top: `${(row + 0.5) * ROW_HEIGHT_REM}rem` }}
              className="absolute flex w-full -translate-y-1/2 items-center gap-2 rounded-full bg-layer px-3 py-1.5 font-medium text-surface"
            >
              <Icon icon={MessagesSquare} />
              <span className="truncate">{name || "?"}</span>
            </div>
          ))}
        </div>
        <DiagramEdges edges={edges} rowCount={rowCount} />
        <ul className="grid grid-cols-1 gap-3 @2xl:gap-0">
          {lanes.map((lane) => (
            <LaneRow key={lane.agent?.id ?? ""} lane={lane} t={t} linked={linked} />
          ))}
        </ul>
      </div>
      {overflowAgents.length > 0 && (
        <p className="flex flex-wrap items-center gap-1.5">
          <span className="mr-1 text-muted">{t(AGENT_DIAGRAM_MESSAGES.moreAgents(overflowAgents.length))}</span>
          {overflowAgents.map(({ id }) => (
            <AgentChip key={id} id={id} linked={linked} />
          ))}
        </p>
      )}
      <SpawnSummary map={map} t={t} linked={linked} limit={maxAgents} />
    </figure>
  );
}

function DiagramEdges({ edges, rowCount }: { edges: DiagramEdge[]; rowCount: number }) {
  return (
    <svg
      aria-hidden
      viewBox={`0 -0.5 1 ${rowCount}`}
      preserveAspectRatio="none"
      style={{ height: `${rowCount * ROW_HEIGHT_REM}rem` }}
      className="hidden w-full fill-none @2xl:block"
    >
      {edges.map(({ from, to, route }, index) => (
        <path
          key={index}
          d={`M0 ${from}C.5 ${from} .5 ${to} 1 ${to}`}
          vectorEffect="non-scaling-stroke"
          strokeWidth="1.5"
          strokeDasharray={route && (route.isUnreachable || route.index === undefined) ? "4 4" : undefined}
          className={route?.isUnreachable ? "stroke-danger/60" : "stroke-layer/55"}
        />
      ))}
    </svg>
  );
}

function LaneRow({
  lane: { agent, routes, hiddenRouteCount, rowCount },
  t,
  linked,
}: {
  lane: DiagramLane;
  t: Translate;
  linked: boolean;
}) {
  const middleRow = (rowCount - 1) / 2;
  const agentEdges: DiagramEdge[] = routes.map((route, row) => ({ from: row, to: middleRow, route }));
  if (hiddenRouteCount > 0) agentEdges.push({ from: rowCount - 1, to: middleRow });
  const noteClassName = "flex items-center rounded-lg border border-dashed px-2.5 py-1.5 text-xs text-muted";
  return (
    <li
      className={clsx(
        "grid grid-cols-1 items-center gap-1 rounded-xl bg-layer-soft p-2 @2xl:gap-0 @2xl:bg-transparent @2xl:p-0",
        INNER_GRID_CLASS,
      )}
    >
      <div className="grid grid-cols-1 items-center gap-1 @2xl:auto-rows-fr @2xl:gap-0 @2xl:self-stretch">
        {routes.map((route, index) => (
          <RouteNode key={index} route={route} t={t} linked={linked} />
        ))}
        {hiddenRouteCount > 0 && (
          <span className={noteClassName}>{t(AGENT_DIAGRAM_MESSAGES.moreRoutes(hiddenRouteCount))}</span>
        )}
        {routes.length === 0 && (
          <span className={noteClassName}>
            {t(agent?.isFallback ? AGENT_DIAGRAM_MESSAGES.catchAll : AGENT_DIAGRAM_MESSAGES.noRoute)}
          </span>
        )}
      </div>
      <DiagramEdges
        edges={routes.length === 0 && agent?.isFallback ? [{ from: 0, to: 0 }] : agentEdges}
        rowCount={rowCount}
      />
      <Icon icon={ArrowDown} className="ml-4 text-layer @2xl:hidden" />
      {agent ? (
        <>
          <AgentNode agent={agent} t={t} linked={linked} />
          <span aria-hidden className="hidden border-t-[1.5px] border-layer/55 @2xl:block" />
          <Link
            href={linked ? `/identity?agent=${encodeURIComponent(agent.id)}` : undefined}
            title={agent.workspace}
            className="flex items-center gap-2 rounded-lg px-3 py-1.5 text-xs text-muted @2xl:bg-sunken [[href]]:hover:text-ink"
          >
            <Icon icon={Folder} />
            <span className="line-clamp-2 font-mono wrap-anywhere">{agent.workspace}</span>
            {agent.sharesWorkspace && (
              <span className="shrink-0 font-medium text-warn">{t(AGENT_DIAGRAM_MESSAGES.shared)}</span>
            )}
          </Link>
        </>
      ) : (
        <span className="flex items-center gap-2 rounded-xl bg-danger-soft px-3 py-2 font-medium text-danger @2xl:col-span-3 @2xl:justify-self-start">
          <Icon icon={CircleSlash} />
          {t(AGENT_DIAGRAM_MESSAGES.noAgent)}
        </span>
      )}
    </li>
  );
}

function RouteNode({ route, t, linked }: { route: AgentMapRoute; t: Translate; linked: boolean }) {
  const { channel, index, conditions, isUnreachable } = route;
  const [firstCondition, ...otherConditions] = conditions;
  const details = [firstCondition?.id, ...otherConditions.map(({ label, id }) => [t(label), id].join(" ").trim())]
    .filter(Boolean)
    .join(" · ");
  return (
    <Link
      href={linked ? `/agents/routing${index === undefined ? "" : `#binding-${index + 1}`}` : undefined}
      title={details || undefined}
      className={clsx(
        "rounded-lg border bg-surface px-2.5 py-1.5 text-xs [[href]]:hover:border-layer",
        isUnreachable ? "border-danger/50" : "border-layer-line",
        index === undefined && "border-dashed",
      )}
    >
      <span className="flex gap-1.5 font-medium">
        <span className="max-w-1/2 shrink-0 truncate  text-layer">{channel}</span>
        <span className="truncate">{firstCondition && t(firstCondition.label)}</span>
        {isUnreachable && index !== undefined && (
          <span className="ml-auto shrink-0 text-danger">{t(AGENT_DIAGRAM_MESSAGES.unreachable)}</span>
        )}
      </span>
      {details && <span className="block truncate font-mono text-muted">{details}</span>}
    </Link>
  );
}

function AgentNode({ agent, t, linked }: { agent: AgentMapNode; t: Translate; linked: boolean }) {
  const details = [agent.name && agent.id, agent.isFallback && t(AGENT_DIAGRAM_MESSAGES.fallback)]
    .filter(Boolean)
    .join(" · ");
  return (
    <Link
      href={linked ? getAgentHref(agent.id) : undefined}
      className="flex h-12.5 items-center gap-2.5 rounded-xl border-[1.5px] border-layer/55 bg-surface px-2.5 shadow-xs [[href]]:hover:border-layer"
    >
      <AgentAvatar agent={agent} className="text-base" />
      <span className="min-w-0">
        <span className="block truncate leading-5 font-semibold">{agent.name ?? agent.id}</span>
        <span className="block truncate text-xs text-muted">{details}</span>
      </span>
    </Link>
  );
}
