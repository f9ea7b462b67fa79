import { linkSync, symlinkSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { CONTEXT_FILES } from "@/lib/openclaw/context";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { getBundledRelease, LATEST_VERSION } from "@/lib/openclaw/releases";
import { getPromptContext, SESSION_KINDS, type PromptContext, type SessionKind } from "@/lib/resolve/context";
import { getAgentIdentity } from "@/lib/resolve/context/identity";
import { createTempHome, type TempHome, type TestFiles } from "@/tests/support/home";
import { VERSIONS } from "@/tests/support/real-openclaw";
import { createGatewayHarness, extractPromptFiles } from "./gateway-harness";
import { createAgentsConfig, generateLongMarkdown } from "./samples";

// The gateway runs on the real clock. These dates include its today in any time zone, even if the run crosses midnight.
const DAILY_NOTES = Object.fromEntries(
  [-1, 0, 1, 2].map((dayOffset) => [
    `memory/${new Date(Date.now() + dayOffset * 86_400_000).toISOString().slice(0, 10)}.md`,
    "A daily note.",
  ]),
);

const createWorkspaceFiles = (id: string, files: Record<string, string>): TestFiles =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`w-${id}/${name}`, text]));
const createContextFiles = (createText: (name: string, index: number) => string) =>
  Object.fromEntries(CONTEXT_FILES.map((name, index) => [name, createText(name, index)]));

interface Scenario {
  title: string;
  defaults: object;
  agents: Record<string, object>;
  files: TestFiles;
  createLinks?: (home: TempHome) => void;
  hasAssistant?: boolean;
  /** The agent that is tested in the group, sub-agent and cron sessions as well as the main session. */
  allSessionKindsAgentId?: string;
  /** Whether the predicted context must also match after the gateway has created its database. */
  isStableAcrossTurns?: boolean;
}

const SCENARIOS: Scenario[] = [
  {
    title: "default limits",
    defaults: {},
    allSessionKindsAgentId: "main",
    agents: { main: { identity: { name: "Configured" } }, oversized: {}, sparse: {} },
    files: {
      ...createWorkspaceFiles("main", {
        ...createContextFiles((name) => `\uFEFF# ${name}\r\n\r\n中文 🦞  \r\n\n\n\n\n- **Name:** Written\r\n\r\n`),
        ...DAILY_NOTES,
      }),
      ...createWorkspaceFiles("oversized", {
        ...createContextFiles((_, index) => generateLongMarkdown(30_000, index, index % 2 ? "\r\n" : "\n")),
        "IDENTITY.md": `- **Name:** 小蓝\n${"🦞".repeat(15_000)}`,
      }),
      // OpenClaw creates starter files for the missing ones, and their sizes determine where MEMORY.md is truncated.
      ...createWorkspaceFiles("sparse", {
        "SOUL.md": "汉".repeat(19_000),
        "MEMORY.md": generateLongMarkdown(50_000, 9),
      }),
    },
  },
  {
    title: "a full total budget, skipBootstrap and no BOOTSTRAP.md",
    defaults: { skipBootstrap: true, bootstrapTotalMaxChars: 3000 },
    agents: { main: {} },
    files: createWorkspaceFiles("main", {
      ...Object.fromEntries(["AGENTS.md", "SOUL.md", "IDENTITY.md", "USER.md"].map((name) => [name, `# ${name}`])),
      "MEMORY.md": generateLongMarkdown(9000, 1),
    }),
    isStableAcrossTurns: true,
  },
  {
    title: "custom limits and no starter files",
    defaults: { skipBootstrap: true, bootstrapMaxChars: 1001, bootstrapTotalMaxChars: 4000 },
    hasAssistant: true,
    agents: { main: { identity: { name: "Configured" } }, gaps: { identity: { name: "Second" } }, linked: {} },
    files: {
      ...createWorkspaceFiles(
        "main",
        createContextFiles((name, index) =>
          name === "SOUL.md" ? "🦞".repeat(900) : generateLongMarkdown(1500, index),
        ),
      ),
      ...createWorkspaceFiles("gaps", {
        "SOUL.md": " \n",
        "BOOTSTRAP.md": "Ask.",
        "user.md": "Lower.",
        "memory.md": "Lower.",
      }),
      ...createWorkspaceFiles("linked", {
        "real.md": "Inside.",
        "twin.md": "Twin.",
        "MEMORY.md": "x".repeat(2 ** 21 + 1),
      }),
      "outside.md": "Outside.",
    },
    createLinks({ path }) {
      symlinkSync(path("w-linked/real.md"), path("w-linked/AGENTS.md"));
      symlinkSync(path("outside.md"), path("w-linked/SOUL.md"));
      linkSync(path("w-linked/twin.md"), path("w-linked/USER.md"));
    },
  },
];

describe.each(VERSIONS)("OpenClaw %s", (version) => {
  describe.each(SCENARIOS)("with $title", (scenario) => {
    const agentIds = Object.keys(scenario.agents);
    const turns = agentIds.flatMap((id) =>
      SESSION_KINDS.filter((kind) => kind === "main" || id === scenario.allSessionKindsAgentId).map(
        (kind) => [id, kind] as const,
      ),
    );
    const predictedContexts = new Map<string, PromptContext>();
    let harness: Awaited<ReturnType<typeof createGatewayHarness>>;

    beforeAll(async () => {
      const home = createTempHome(scenario.files);
      scenario.createLinks?.(home);
      const agentOverrides = getReleaseFacts(version).context.perAgentSettings
        ? { sparse: { bootstrapTotalMaxChars: 40_000 } }
        : {};
      const agents = agentIds.map((id) => [
        id,
        { ...scenario.agents[id], ...(agentOverrides as any)[id], workspace: home.path(`w-${id}`) },
      ]);
      const hasAssistant = scenario.hasAssistant && getReleaseFacts(version).identity.defaultAgent.includes("ui");
      harness = await createGatewayHarness(version, home, {
        agents: createAgentsConfig(version, scenario.defaults, Object.fromEntries(agents)),
        ...(getBundledRelease(version) === LATEST_VERSION && { tools: { toolSearch: false } }),
        ...(hasAssistant && { ui: { assistant: { name: "Global" } } }),
      });
      for (const [id, kind] of turns)
        predictedContexts.set(`${id} ${kind}`, getPromptContext(harness.getInstallation(), id, kind));
      await harness.start();
      return () => harness.stop().then(home.remove);
    });

    test.each(agentIds)("resolves the same name for agent %s as agent.identity.get", async (agentId) => {
      const { name } = await harness.callGateway("agent.identity.get", { agentId });
      expect(getAgentIdentity(harness.getInstallation(), agentId).name.value).toBe(name);
    });

    test.each(turns)(
      "sends the predicted context files for agent %s in a %s session",
      async (id, kind: SessionKind) => {
        const { agent, files } = predictedContexts.get(`${id} ${kind}`)!;
        const prompt = await harness.captureSystemPrompt(id, kind);
        const sentFiles = extractPromptFiles(prompt, agent.workspace);
        const expected = files
          .filter(({ state, text }) => text || state === "starter")
          .map(({ budget: { name }, state, text, consumedChars }) => ({
            name,
            ...(state === "starter" ? { spent: consumedChars } : { text }),
          }));
        const isStarter = (name: string) => files.some((file) => file.name === name && file.state === "starter");
        expect(
          sentFiles.map(({ name, text }) => (isStarter(name) ? { name, spent: text.length } : { name, text })),
        ).toEqual(expected);
        if (scenario.isStableAcrossTurns)
          expect(getPromptContext(harness.getInstallation(), id, kind).files).toEqual(files);
        expect(prompt).not.toContain("A daily note.");
      },
    );
  });
});
