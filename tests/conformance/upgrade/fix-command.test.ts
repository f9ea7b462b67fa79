import { existsSync } from "node:fs";
import JSON5 from "json5";
import { expect, onTestFinished, test } from "vitest";
import { BUNDLED_RELEASES, LATEST_VERSION } from "@/lib/openclaw/releases";
import { runCommand } from "@/tests/support/command";
import { createTempHome, type TempHome, type TestFiles } from "@/tests/support/home";
import { createGatewayConfig, runOpenClaw, runOpenClawJson } from "@/tests/support/real-openclaw";

const [OLDEST_VERSION] = BUNDLED_RELEASES;

function createTestHome(files: TestFiles): TempHome {
  const home = createTempHome(files);
  onTestFinished(home.remove);
  return home;
}

const runCheckFix = ({ home }: TempHome) => runCommand(home, ["check", "--fix", "--openclaw-version", LATEST_VERSION]);

test("check --fix produces the same settings and workspace files as openclaw doctor --fix", async () => {
  const files = {
    "openclaw.json": {
      ...createGatewayConfig(18789),
      agents: {
        list: [
          { id: "home", default: true },
          { id: "Work", tools: { exec: { timeoutSec: 5 } } },
        ],
      },
      browser: { ssrfPolicy: { allowPrivateNetwork: true } },
      channels: { telegram: { enabled: true, botToken: "1:a", streamMode: "block" } },
      talk: { voiceId: "v", apiKey: "k" },
      tools: {
        experimental: { planTool: false },
        web: { search: { gemini: { apiKey: "g" } }, x_search: { apiKey: "x" } },
      },
    },
    "workspace/AGENTS.md": "# Rules\n\n## Tools\n\nBe careful.\n\n## Other\n",
    "workspace/TOOLS.md": "SSH: nas\n",
  };
  const [fixedHome, doctorHome] = [createTestHome(files), createTestHome(files)];
  await runCheckFix(fixedHome);
  await runOpenClaw(LATEST_VERSION, doctorHome.home, ["doctor", "--fix", "--non-interactive"]);

  const { agents, bindings, browser, channels, talk, tools, plugins } = JSON5.parse(
    doctorHome.read("openclaw.json").replaceAll(doctorHome.home, "~"),
  );
  const { google, xai } = plugins.entries;
  expect(agents.ownership).toBe("explicit");
  expect(JSON5.parse(fixedHome.read("openclaw.json"))).toMatchObject({
    agents,
    bindings,
    browser,
    channels,
    talk,
    tools,
    plugins: { entries: { google, xai } },
  });
  expect(fixedHome.read("workspace/AGENTS.md")).toBe(doctorHome.read("workspace/AGENTS.md"));
  expect(existsSync(fixedHome.path("workspace/TOOLS.md"))).toBe(existsSync(doctorHome.path("workspace/TOOLS.md")));
});

test("check --fix preserves every agent's workspace", async () => {
  const home = createTestHome({
    "openclaw.json": { agents: { defaults: { workspace: "~/shared" }, list: [{ id: "home" }, { id: "work" }] } },
  });
  const listWorkspaces = async (version: string) =>
    (await runOpenClawJson(version, home.home, ["agents", "list"])).map(({ id, workspace }: any) => [id, workspace]);
  const before = await listWorkspaces(OLDEST_VERSION);
  await runCheckFix(home);
  expect(before).toHaveLength(2);
  expect(await listWorkspaces(LATEST_VERSION)).toEqual(before);
});
