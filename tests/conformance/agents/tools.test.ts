import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { BUNDLED_RELEASES, LATEST_VERSION, type BundledRelease } from "@/lib/openclaw/releases";
import { TOOL_PROFILES } from "@/lib/openclaw/tools";
import { getOfferedToolNames, getToolChoices, getTools, type ToolOptions } from "@/lib/resolve/tools";
import { createTempHome } from "../../support/home";
import { createTestInstallation } from "../../support/installation";
import { startMockModel } from "../../support/mock-model";
import { runOpenClaw } from "../../support/real-openclaw";
import { createAgentList, createChoice, createOptional, generateSamples } from "./arbitraries";
import { queryAgentsOracle } from "./query-oracle";

const [OLDEST_VERSION, MIDDLE_VERSION] = BUNDLED_RELEASES;
const TOOL_PATTERNS = ["*", "web_*", "*_search", "s*s*", "READ", " write ", "write", "bash", "apply-patch", "cron"];
const EDGE_CASE_NAMES = [
  "update_plan",
  "canvas",
  "memory-core",
  "file-transfer",
  "image",
  "no_such_tool",
  "group:nothing",
];
const SESSION_KEYS = { main: "agent:ops:main", group: "agent:ops:telegram:group:1", subagent: "agent:ops:subagent:1" };

function createCaseArbitrary(version: BundledRelease) {
  const restrictToReleases = <T>(releases: string[], arbitrary: fc.Arbitrary<T>) =>
    releases.includes(version) ? createOptional(arbitrary, 6) : fc.constant(undefined);
  const choices = getToolChoices(createTestInstallation({}, { version }));
  const groups = choices.filter((choice) => choice.startsWith("group:"));
  const toolList = fc.array(
    fc.oneof(createChoice(...choices), createChoice(...groups), createChoice(...TOOL_PATTERNS, ...EDGE_CASE_NAMES)),
    {
      maxLength: 5,
    },
  );
  const policyLists = fc
    .record({
      allow: createOptional(toolList, 4),
      alsoAllow: createOptional(toolList, 2),
      deny: createOptional(toolList, 2),
    })
    .map((policy) => (policy.allow?.length ? { ...policy, alsoAllow: undefined } : policy));
  const policy = fc
    .tuple(policyLists, createOptional(createChoice(...TOOL_PROFILES)))
    .map(([rest, profile]) => ({ ...rest, profile }));
  const enabled = fc.record({ enabled: fc.boolean() });
  const applyPatch = fc.record({
    enabled: createOptional(fc.boolean()),
    allowModels: createOptional(createChoice(["m"], ["OpenAI/gpt-5.4"])),
  });
  const sections = fc.record({
    byProvider: createOptional(
      fc.dictionary(createChoice("mock", "Mock/M", "openai", "other"), policy, { maxKeys: 2 }),
    ),
    sandbox: createOptional(fc.record({ tools: policyLists })),
    exec: createOptional(fc.record({ applyPatch: createOptional(applyPatch, 2) }), 4),
    fs: createOptional(fc.constant({}), 6),
    toolsBySender: restrictToReleases([MIDDLE_VERSION, LATEST_VERSION], fc.record({ "*": policyLists })),
    swarm: restrictToReleases([LATEST_VERSION], fc.oneof(fc.boolean(), enabled)),
  });
  const sharedSections = fc.record({
    subagents: createOptional(fc.record({ tools: policyLists }), 2),
    web: createOptional(fc.record({ search: enabled, fetch: enabled }), 6),
    updatePlan: restrictToReleases([LATEST_VERSION], fc.boolean()),
    experimental: restrictToReleases([MIDDLE_VERSION], fc.record({ planTool: fc.boolean() })),
  });
  const mergeArbitraries = (...parts: fc.Arbitrary<object>[]) =>
    fc.tuple(...parts).map((objects) => Object.assign({}, ...objects));
  const memory = fc.record({
    memorySearch: restrictToReleases([OLDEST_VERSION, MIDDLE_VERSION], enabled),
    memory: restrictToReleases([LATEST_VERSION], fc.record({ search: enabled })),
  });
  return fc
    .record({
      tools: mergeArbitraries(policy, sections, sharedSections),
      agentTools: createOptional(mergeArbitraries(policy, sections), 2),
      memory,
      model: createChoice("mock/m", "mock/m", "openai/gpt-5.4"),
      sandbox: createOptional(
        fc.record({ mode: createChoice("all", "non-main"), workspaceAccess: createChoice("none", "ro", "rw") }),
      ),
      maxSpawnDepth: createChoice(undefined, 1, 2),
      session: createChoice<ToolOptions["session"] & string>("main", "main", "group", "subagent"),
      senderIsOwner: createChoice(true, true, true, false),
    })
    .map(({ tools, agentTools, memory, model, sandbox, maxSpawnDepth, session, senderIsOwner }) => {
      const agentList = createAgentList(getReleaseFacts(version).configStructure.agentListKey, [
        ["ops", { tools: agentTools, ...memory }],
      ]);
      const config = { tools, agents: { defaults: { model, sandbox, subagents: { maxSpawnDepth } }, ...agentList } };
      const isSandboxed = sandbox?.mode === "all" || session !== "main";
      const workspaceAccess = isSandboxed ? sandbox?.workspaceAccess : undefined;
      return {
        config,
        agentId: "ops",
        session,
        sessionKey: SESSION_KEYS[session],
        model,
        workspaceAccess,
        senderIsOwner,
      };
    });
}

/**
 * Omits the tools transcripts and intent, which depend on state that only a full agent turn provides. The
 * `CAPTURE_CASES` tests cover them.
 */
const normalizeToolNames = (tools: string[]) =>
  tools.filter((name) => name !== "transcripts" && name !== "intent").sort();

/** Each case combines several settings, because a full agent turn is slow. */
const CAPTURE_CASES = [
  {},
  {
    tools: { profile: "coding", alsoAllow: ["browser", "tts"], deny: ["group:runtime", "write", "update_plan"] },
    plugins: { entries: { browser: { enabled: false } } },
  },
  {
    tools: { allow: ["READ", "write", "web_*", "cron", "group:plugins"], deny: ["web_fetch"] },
    plugins: { allow: ["browser"] },
  },
  { tools: { allow: ["read", "group:memory", "group:ui", "file_*"] } },
  { tools: { profile: "messaging", alsoAllow: ["browser", "group:memory"] }, browser: { enabled: false } },
  { tools: { profile: "full" }, input: ["text", "image"], defaults: { pdfModel: { primary: "mock/m" } } },
  { tools: { profile: "coding", alsoAllow: ["pdf"] }, defaults: { imageModel: { primary: "mock/m" } } },
];

describe.each(BUNDLED_RELEASES)("%s", (version) => {
  test("resolves the same tools as OpenClaw for 300 random tool policies", async () => {
    const cases = generateSamples(createCaseArbitrary(version), 300);
    const expected = await queryAgentsOracle<string[]>(version, "tools", cases);
    for (const [index, query] of cases.entries()) {
      const installation = createTestInstallation({ "openclaw.json": query.config }, { version });
      const tools = getTools(installation, "ops", { session: query.session, fromOwner: query.senderIsOwner });
      const actual = tools.flatMap(({ name, offered }) => (offered ? name : []));
      expect(normalizeToolNames(actual), JSON.stringify(query)).toEqual(normalizeToolNames(expected[index]!));
    }
    expect(new Set(expected.map(String)).size).toBeGreaterThan(100);
  });

  test.each(CAPTURE_CASES)(
    "a real agent turn sends the model exactly the predicted tools with %j",
    async ({ input, defaults, ...settings }) => {
      const model = await startMockModel();
      Object.assign(model.models.providers.mock.models[0]!, { input });
      const tools = { ...settings.tools, ...(version === LATEST_VERSION && { toolSearch: false }) };
      const config = {
        ...settings,
        tools,
        models: model.models,
        agents: { defaults: { ...defaults, model: { primary: "mock/m" } } },
      };
      const { home, remove } = createTempHome({ "openclaw.json": config });
      try {
        const { code, stderr } = await runOpenClaw(version, home, [
          "agent",
          "--local",
          "--agent",
          "main",
          "-m",
          "hello",
        ]);
        expect(code, stderr).toBe(0);
        const sentToolNames = model.requests[0]!.body.tools.map((tool: any) => tool.function.name).sort();
        expect(getOfferedToolNames(createTestInstallation({ "openclaw.json": config }, { version }), "main")).toEqual(
          sentToolNames,
        );
      } finally {
        model.stop();
        remove();
      }
    },
  );
});
