import { describe, expect, test } from "vitest";
import { buildAddAgentChanges } from "@/lib/changes/add-agent";
import { buildRemoveAgentChanges, type RemoveAgentOptions } from "@/lib/changes/remove-agent";
import { applyChanges } from "@/lib/draft/apply";
import { BUNDLED_RELEASES } from "@/lib/openclaw/releases";
import { getConfig } from "@/lib/resolve/config";
import { createTestInstallation, STATE_DIR } from "@/tests/support/installation";
import { getAgents } from "./index";
import { getSpawnTargets } from "./spawning";

const [OLDEST_VERSION, MIDDLE_VERSION, LATEST_VERSION] = BUNDLED_RELEASES;
const createInstallation = (config: object | string, version: string = LATEST_VERSION) =>
  createTestInstallation({ "openclaw.json": config }, { version });

function applyAddAgent(config: object | string, version?: string) {
  const before = createInstallation(config, version);
  return applyChanges(before, buildAddAgentChanges(before, { id: "scout" })).installation;
}

function applyRemoveAgent(config: object, options: RemoveAgentOptions, version?: string): any {
  const before = createInstallation(config, version);
  return getConfig(applyChanges(before, buildRemoveAgentChanges(before, options)).installation).value;
}

const SCOUT_SETTINGS = { workspace: "~/.openclaw/workspace-scout" };

test("nests non-default workspaces under agents.defaults.workspace since 2026.7.35", () => {
  const config = { agents: { defaults: { workspace: "/w" }, list: [{ id: "a" }, { id: "B" }, { id: "b" }] } };
  const getWorkspaces = (version: string) =>
    getAgents(createInstallation(config, version)).map(({ workspace }) => workspace);
  expect(getWorkspaces(OLDEST_VERSION)).toEqual(["/w", `${STATE_DIR}/workspace-b`]);
  expect(getWorkspaces(MIDDLE_VERSION)).toEqual(["/w", "/w/b"]);
});

test("applies agents.defaults.subagents.allowAgents since 2026.7.35", () => {
  const config = { agents: { defaults: { subagents: { allowAgents: ["b", "c"] } }, list: [{ id: "a" }, { id: "b" }] } };
  expect(getSpawnTargets(createInstallation(config, OLDEST_VERSION), "a").others).toEqual([]);
  expect(getSpawnTargets(createInstallation(config, MIDDLE_VERSION), "a")).toMatchObject({
    others: ["b"],
    unknown: ["c"],
  });
});

describe("adding an agent", () => {
  test("declares main first when a 2026.3.28 config has no agent list", () => {
    const list = [
      { id: "main", default: true },
      { id: "scout", ...SCOUT_SETTINGS },
    ];
    expect(getConfig(applyAddAgent({}, OLDEST_VERSION)).value).toEqual({ agents: { list } });
  });

  test("assigns main's implicit roles, workspace and routes explicitly on the latest version", () => {
    const main = { agentId: "main" };
    expect(getConfig(applyAddAgent({ channels: { telegram: {}, slack: { enabled: false } } })).value).toEqual({
      channels: expect.anything(),
      agents: {
        ownership: "explicit",
        defaults: { systemAgent: main, heartbeat: main },
        entries: { main: { workspace: "~/.openclaw/workspace" }, scout: SCOUT_SETTINGS },
      },
      talk: main,
      bindings: [{ ...main, match: { channel: "telegram", accountId: "*" } }],
    });
  });

  test("preserves agents.list, the default marker and comments", () => {
    const after = applyAddAgent(
      '{\n  agents: {\n    list: [\n      { id: "a", default: true }, // mine\n    ],\n  },\n}\n',
    );
    expect(getConfig(after).value).toEqual({
      agents: {
        list: [
          { id: "a", default: true },
          { id: "scout", ...SCOUT_SETTINGS },
        ],
      },
    });
    expect(after.disk.read(after.configFile)?.text).toContain('{ id: "a", default: true }, // mine\n');
  });

  test("preserves a variable reference in the first agent's workspace", () => {
    const config = { env: { vars: { DIR: "/data" } }, agents: { defaults: { workspace: "${DIR}/w" } } };
    expect(getConfig(applyAddAgent(config)).value).toMatchObject({
      agents: { entries: { main: { workspace: "${DIR}/w" } } },
    });
  });

  test.each(["main", "Scout", "客服", "", "../x", "__proto__", "openclaw"])("rejects the id %j", (id) => {
    expect(() => buildAddAgentChanges(createInstallation({}), { id })).toThrow(/ID|already/);
  });
});

describe("removing an agent", () => {
  const createBinding = (agentId: string, channel: string) => ({ agentId, match: { channel } });
  const config = {
    agents: {
      ownership: "explicit",
      defaults: { systemAgent: { agentId: "b" } },
      entries: { a: { subagents: { allowAgents: ["b", "c", "B"] } }, b: { subagents: { allowAgents: ["b"] } }, c: {} },
    },
    bindings: [createBinding("b", "one"), createBinding("a", "two"), createBinding("B", "three")],
    tools: { agentToAgent: { enabled: true, allow: ["b"] } },
  };

  test("removes its bindings and references, and reassigns its roles to the successor", () => {
    const after = applyRemoveAgent(config, { id: "b", heirId: "c" });
    expect(after.agents.entries).toEqual({ a: { subagents: { allowAgents: ["c"] } }, c: {} });
    expect(after.agents.defaults).toEqual({ systemAgent: { agentId: "c" } });
    expect(after.bindings).toEqual([createBinding("a", "two")]);
  });

  test("reassigns its bindings to the successor when keepBindings is true", () => {
    const { bindings } = applyRemoveAgent(config, { id: "b", heirId: "c", keepBindings: true });
    expect(bindings).toEqual([createBinding("c", "one"), createBinding("a", "two"), createBinding("c", "three")]);
  });

  test("keeps the last entry of tools.agentToAgent.allow, because an empty list allows every agent", () => {
    expect(applyRemoveAgent(config, { id: "b" }).tools.agentToAgent.allow).toEqual(["b"]);
  });

  test("preserves the workspace of the agent that becomes the default", () => {
    const after = applyRemoveAgent(
      { agents: { list: [{ id: "main" }, { id: "scout" }] } },
      { id: "main" },
      OLDEST_VERSION,
    );
    expect(after.agents.list).toEqual([{ id: "scout", ...SCOUT_SETTINGS }]);
  });

  test("throws when the agent is the only one", () => {
    expect(() => buildRemoveAgentChanges(createInstallation({}), { id: "main" })).toThrow("only agent");
  });
});
