import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { buildAddAgentChanges } from "@/lib/changes/add-agent";
import { buildRemoveAgentChanges } from "@/lib/changes/remove-agent";
import type { Change, JsonEdit } from "@/lib/formats/change";
import { applyEditToValue } from "@/lib/formats/json-value";
import { BUNDLED_RELEASES } from "@/lib/openclaw/releases";
import { getAgents } from "@/lib/resolve/agents";
import { getSpawnTargets } from "@/lib/resolve/agents/spawning";
import { createTestInstallation, HOME } from "../../support/installation";
import { validateConfigsWithOpenClaw } from "../../support/openclaw-validator";
import { AGENT_IDS, createAgentsArbitrary, createChoice, createOptional, generateSamples } from "./arbitraries";
import { queryAgentsOracle } from "./query-oracle";

type AgentWorkspaces = { id: string; workspace: string }[];

const agentWorkspaceArbitrary = fc.record({ workspace: createOptional(createChoice("~/own", "/srv/own/", " ")) });
const applyConfigChanges = (config: object, changes: Change[]) =>
  changes.reduce<unknown>((value, change) => applyEditToValue(value, change as JsonEdit), config) as object;

describe.each(BUNDLED_RELEASES)("%s", (version) => {
  const createInstallation = (config: object, options = {}) =>
    createTestInstallation({ "openclaw.json": config }, { version, ...options });
  const queryWorkspaces = (configs: object[]) =>
    queryAgentsOracle<AgentWorkspaces>(
      version,
      "workspaces",
      configs.map((config) => ({ config, env: { HOME } })),
    );

  test("resolves the same agents and workspaces as OpenClaw for 500 random agent lists", async () => {
    const env = fc.record({
      HOME: fc.constant(HOME),
      OPENCLAW_STATE_DIR: createOptional(createChoice("/var/claw", `${HOME}/.openclaw`)),
      OPENCLAW_PROFILE: createOptional(createChoice("work", "Default")),
      OPENCLAW_WORKSPACE_DIR: createOptional(fc.constant("/mnt/work"), 5),
    });
    const cases = generateSamples(
      fc.record({ config: fc.record({ agents: createAgentsArbitrary(version, agentWorkspaceArbitrary) }), env }),
      500,
    );
    const expected = await queryAgentsOracle<AgentWorkspaces>(version, "workspaces", cases);
    for (const [index, { config, env }] of cases.entries()) {
      const installation = createInstallation(config, { env, stateDir: env.OPENCLAW_STATE_DIR ?? `${HOME}/.openclaw` });
      const actual = getAgents(installation).map(({ id, workspace }) => ({ id, workspace }));
      expect(actual, JSON.stringify({ config, env })).toEqual(expected[index]);
    }
  });

  test("resolves the same spawn targets as OpenClaw's agents_list tool", async () => {
    const subagents = fc.record({
      allowAgents: createOptional(fc.subarray([...AGENT_IDS, "*", " Ops", "ghost"], { maxLength: 3 }), 2),
    });
    const cases = generateSamples(
      fc.tuple(createAgentsArbitrary(version, fc.record({ subagents })), subagents),
      40,
    ).map(([agentsConfig, defaultSubagents]) => {
      const config = {
        agents: { ...agentsConfig, defaults: { ...agentsConfig.defaults, subagents: defaultSubagents } },
      };
      return { config, agentId: getAgents(createInstallation(config))[0].id };
    });
    const expected = await queryAgentsOracle<string[]>(version, "spawnTargets", cases);
    for (const [index, { config, agentId }] of cases.entries()) {
      const otherAgentIds = getAgents(createInstallation(config)).flatMap(({ id }) =>
        id !== agentId && expected[index]!.includes(id) ? id : [],
      );
      expect(getSpawnTargets(createInstallation(config), agentId).others, JSON.stringify(config)).toEqual(
        otherAgentIds,
      );
    }
  });

  const configs = generateSamples(createAgentsArbitrary(version, agentWorkspaceArbitrary), 60).map((agents) => {
    const ids = getAgents(createInstallation({ agents })).map(({ id }) => id);
    const bindings = ids.map((agentId) => ({
      agentId,
      match: { channel: "telegram", peer: { kind: "direct", id: agentId } },
    }));
    return { agents, bindings, channels: { telegram: { botToken: "1:a" } } };
  });

  async function expectValidConfigs(changedConfigs: object[]) {
    for (const [index, { issues }] of (await validateConfigsWithOpenClaw(version, changedConfigs)).entries()) {
      expect(issues, JSON.stringify(changedConfigs[index])).toEqual([]);
    }
  }

  test("adding an agent produces a valid config and changes no existing workspace or default route", async () => {
    const changedConfigs = configs.map((config) =>
      applyConfigChanges(config, buildAddAgentChanges(createInstallation(config), { id: "extra" })),
    );
    await expectValidConfigs(changedConfigs);
    const addedAgent = { id: "extra", workspace: `${HOME}/.openclaw/workspace-extra` };
    expect(await queryWorkspaces(changedConfigs)).toEqual(
      (await queryWorkspaces(configs)).map((before) => [...before, addedAgent]),
    );

    const queryRoutedAgents = async (items: object[]) => {
      const queries = items.map((config) => ({ config, message: { channel: "telegram" } }));
      return (await queryAgentsOracle<{ agentId: string } | null>(version, "routes", queries)).map(
        (route) => route?.agentId,
      );
    };
    expect(await queryRoutedAgents(changedConfigs)).toEqual(await queryRoutedAgents(configs));
  });

  test("removing any agent produces a valid config and changes no other agent's workspace", async () => {
    const cases = configs.flatMap((config) => {
      const agents = getAgents(createInstallation(config));
      return agents.length > 1 ? agents.map(({ id }, index) => ({ config, id, keepBindings: index % 2 === 0 })) : [];
    });
    const changedConfigs = cases.map(({ config, ...removal }) =>
      applyConfigChanges(config, buildRemoveAgentChanges(createInstallation(config), removal)),
    );
    await expectValidConfigs(changedConfigs);
    const before = await queryWorkspaces(cases.map(({ config }) => config));
    expect(await queryWorkspaces(changedConfigs)).toEqual(
      before.map((items, index) => items.filter(({ id }) => id !== cases[index]!.id)),
    );
  });
});
