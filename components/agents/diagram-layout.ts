import type { AgentMap, AgentMapNode, AgentMapRoute } from "@/lib/view-models/agent-map";

const MAX_ROWS_PER_LANE = 4;

/**
 * An agent and the routes that target it. All rows have the same height, so edges are positioned without measuring the
 * DOM.
 */
export interface DiagramLane {
  /** Undefined for the lane of routes that resolve to no agent. */
  agent?: AgentMapNode;
  routes: AgentMapRoute[];
  hiddenRouteCount: number;
  rowCount: number;
}

export interface DiagramEdge {
  /** Start position, as a row offset from the top. `to` uses the same unit. */
  from: number;
  to: number;
  route?: AgentMapRoute;
}

export interface DiagramLayout {
  lanes: DiagramLane[];
  channels: { name: string; row: number }[];
  edges: DiagramEdge[];
  rowCount: number;
  overflowAgents: AgentMapNode[];
}

export function computeDiagramLayout({ agents, unroutedRoutes }: AgentMap, maxAgents: number): DiagramLayout {
  const getDisplayPriority = ({ routes, isFallback }: AgentMapNode) => Number(isFallback) + Number(routes.length > 0);
  const visibleAgents = new Set(
    agents.toSorted((a, b) => getDisplayPriority(b) - getDisplayPriority(a)).slice(0, maxAgents),
  );
  const lanes = agents.filter((agent) => visibleAgents.has(agent)).map((agent) => createLane(agent.routes, agent));
  if (unroutedRoutes.length > 0) lanes.push(createLane(unroutedRoutes));

  const positionedRoutes: { route: AgentMapRoute; row: number }[] = [];
  let rowCount = 0;
  for (const lane of lanes) {
    positionedRoutes.push(...lane.routes.map((route, index) => ({ route, row: rowCount + index })));
    rowCount += lane.rowCount;
  }
  const channels = positionChannels(positionedRoutes, rowCount);
  const edges = positionedRoutes.map(({ route, row }) => ({
    from: channels.find(({ name }) => name === route.channel)!.row,
    to: row,
    route,
  }));
  return { lanes, channels, edges, rowCount, overflowAgents: agents.filter((agent) => !visibleAgents.has(agent)) };
}

function createLane(allRoutes: AgentMapRoute[], agent?: AgentMapNode): DiagramLane {
  const routes = allRoutes.length > MAX_ROWS_PER_LANE ? allRoutes.slice(0, MAX_ROWS_PER_LANE - 1) : allRoutes;
  return {
    agent,
    routes,
    hiddenRouteCount: allRoutes.length - routes.length,
    rowCount: Math.min(Math.max(allRoutes.length, 1), MAX_ROWS_PER_LANE),
  };
}

/**
 * Positions each channel at the mean row of its routes, shifted as needed to keep channels one row apart and within
 * `rowCount`.
 */
function positionChannels(
  positionedRoutes: { route: AgentMapRoute; row: number }[],
  rowCount: number,
): DiagramLayout["channels"] {
  const preferredPositions = [...new Set(positionedRoutes.map(({ route }) => route.channel))].map((name) => {
    const channelRoutes = positionedRoutes.filter(({ route }) => route.channel === name);
    return { name, row: channelRoutes.reduce((sum, { row }) => sum + row, 0) / channelRoutes.length };
  });
  let nextFreeRow = 0;
  return preferredPositions
    .sort((a, b) => a.row - b.row)
    .map(({ name, row }, index) => {
      const assignedRow = Math.min(Math.max(row, nextFreeRow), rowCount - (preferredPositions.length - index));
      nextFreeRow = assignedRow + 1;
      return { name, row: assignedRow };
    });
}
