import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { createTranslator } from "@/lib/i18n/localized-text";
import { getAgentMap } from "@/lib/view-models/agent-map";
import { createTestInstallation } from "@/tests/support/installation";
import { AgentDiagram } from "./agent-diagram";
import { computeDiagramLayout } from "./diagram-layout";

const agentIds = Array.from({ length: 50 }, (_, index) => `agent${index}`);
const installation = createTestInstallation({
  "openclaw.json": {
    agents: { ownership: "explicit", entries: Object.fromEntries(agentIds.map((id) => [id, {}])) },
    channels: { telegram: { accounts: { "lins-bot": {} } }, discord: {}, slack: {} },
    bindings: [
      {
        agentId: "agent49",
        match: { channel: "telegram", accountId: "lins-bot", peer: { kind: "direct", id: "5550123" } },
      },
      ...agentIds.map((id) => ({ agentId: "agent7", match: { channel: "discord", guildId: `guild-${id}` } })),
    ],
  },
});
const renderDiagram = (includeIds: boolean, linked: boolean) =>
  renderToStaticMarkup(
    <AgentDiagram map={getAgentMap(installation, { includeIds })} t={createTranslator("en")} linked={linked} />,
  );

test("renders no links and no peer, account or guild IDs when linked and includeIds are false", () => {
  const identifierPattern = /5550123|lins-bot|guild-|href="/g;
  expect(new Set(renderDiagram(true, true).match(identifierPattern)).size).toBe(4);
  expect(renderDiagram(false, false)).not.toMatch(identifierPattern);
});

test("gives lanes to agents with routes and to unrouted messages when the agent count exceeds maxAgents", () => {
  const { lanes, overflowAgents } = computeDiagramLayout(getAgentMap(installation, { includeIds: true }), 2);
  expect(lanes.map(({ agent, routes, hiddenRouteCount }) => [agent?.id, routes.length, hiddenRouteCount])).toEqual([
    ["agent7", 3, 47],
    ["agent49", 1, 0],
    [undefined, 3, 0],
  ]);
  expect(overflowAgents).toHaveLength(48);
});

test("positions channels at least one row apart and within the diagram bounds", () => {
  const { channels, rowCount } = computeDiagramLayout(getAgentMap(installation, { includeIds: true }), 6);
  const rowBoundaries = [-1, ...channels.map(({ row }) => row), rowCount];
  expect(channels).toHaveLength(3);
  for (const [index, row] of rowBoundaries.slice(1).entries())
    expect(row - rowBoundaries[index]!).toBeGreaterThanOrEqual(1);
});
