import { describe, expect, test } from "vitest";
import { BUNDLED_RELEASES } from "@/lib/openclaw/releases";
import { getAgents } from "@/lib/resolve/agents";
import { applyAutoFixes } from "@/tests/support/auto-fix";
import type { TestFiles } from "@/tests/support/home";
import { createTestInstallation, STATE_DIR } from "@/tests/support/installation";
import { getFindings, isConfigValid } from "../run";

const [OLDEST_VERSION, MIDDLE_VERSION, LATEST_VERSION] = BUNDLED_RELEASES;

const createInstallation = (config: object, version: string = LATEST_VERSION, files: TestFiles = {}) =>
  createTestInstallation({ "openclaw.json": config, ...files }, { version });

describe("agents.list", () => {
  const twoAgentConfig = {
    agents: { defaults: { workspace: "~/shared" }, list: [{ id: "Home" }, { id: "work" }] },
    channels: { telegram: {}, discord: { enabled: false } },
    bindings: [{ agentId: "work", match: { channel: "telegram", accountId: "biz" } }],
  };
  const getWorkspaces = (installation: ReturnType<typeof createInstallation>) =>
    getAgents(installation).map(({ id, workspace }) => [id, workspace]);

  test("makes the first agent the explicit system agent and binds unrouted channels to it", () => {
    const { config, after } = applyAutoFixes(createInstallation(twoAgentConfig));
    expect(config.agents).toMatchObject({ ownership: "explicit", defaults: { systemAgent: { agentId: "home" } } });
    expect(config.bindings).toEqual([
      ...twoAgentConfig.bindings,
      { agentId: "home", match: { channel: "telegram", accountId: "*" } },
    ]);
    expect(isConfigValid(getFindings(after))).toBe(true);
  });

  test.each([OLDEST_VERSION, MIDDLE_VERSION])("preserves each agent's workspace from %s", (version) => {
    const before = getWorkspaces(createInstallation(twoAgentConfig, version));
    const files = Object.fromEntries(before.map(([, workspace]) => [`${workspace}/SOUL.md`, "Be kind."]));
    expect(getWorkspaces(applyAutoFixes(createInstallation(twoAgentConfig, LATEST_VERSION, files)).after)).toEqual(
      before,
    );
  });

  test("does not set agents.ownership for a single agent", () => {
    expect(applyAutoFixes(createInstallation({ agents: { list: [{ id: "solo", default: true }] } })).config).toEqual({
      agents: { entries: { solo: {} } },
    });
  });

  test("does not convert a list with duplicate ids", () => {
    const config = { agents: { list: [{ id: "a" }, { id: "a" }] } };
    expect(applyAutoFixes(createInstallation(config)).config).toEqual(config);
  });

  test("declares agents that are referenced only by a binding", () => {
    const { after } = applyAutoFixes(createInstallation({ bindings: twoAgentConfig.bindings }));
    expect(getWorkspaces(after)).toEqual([
      ["main", `${STATE_DIR}/workspace`],
      ["work", `${STATE_DIR}/workspace-work`],
    ]);
  });
});
