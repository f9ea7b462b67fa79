import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { formatPath, hasPathPrefix } from "@/lib/formats/json-path";
import { applyEditToValue } from "@/lib/formats/json-value";
import { MIGRATIONS } from "@/lib/openclaw/migrations";
import { BUNDLED_RELEASES } from "@/lib/openclaw/releases";
import { getSchemaAtPath } from "@/lib/schema/walk";
import { applyAutoFixes, listComments } from "@/tests/support/auto-fix";
import type { TestFiles } from "@/tests/support/home";
import { createTestInstallation, STATE_DIR } from "@/tests/support/installation";
import { listRemovedSettingSamples } from "@/tests/support/outdated-samples";
import { getFindings, isConfigValid, runRules } from "../run";
import { UPGRADE_RULES } from ".";
import { getMigrationMatches } from "./migration-matches";
import { otherVersion } from "./other-version";

const [OLDEST_VERSION, MIDDLE_VERSION, LATEST_VERSION] = BUNDLED_RELEASES;

const createInstallation = (config: string | object, version: string = LATEST_VERSION, files: TestFiles = {}) =>
  createTestInstallation({ "openclaw.json": config, ...files }, { version });
const getRejections = (config: object, version?: string) =>
  getFindings(createInstallation(config, version)).filter(({ rejected }) => rejected);
const createPluginConfig = (id: string, config: object) => ({
  plugins: { entries: { [id]: { enabled: true, config } } },
});

describe("upgrade messages", () => {
  test.each([
    [
      { tools: { exec: { timeoutSec: 5 } } },
      LATEST_VERSION,
      "tools.exec.timeoutSec",
      /renamed to tools.exec.timeoutSeconds.*valid in 2026.3.28/,
    ],
    [
      { tools: { experimental: { planTool: true } } },
      LATEST_VERSION,
      "tools.experimental.planTool",
      /moved to tools.updatePlan.*valid in 2026.7.35/,
    ],
    [{ meta: { lastTouchedAt: "x" } }, LATEST_VERSION, "meta.lastTouchedAt", /retired and has no successor/],
    [
      { agents: { list: [{ id: "a", heartbeat: { ackMaxChars: 1 } }] } },
      LATEST_VERSION,
      "agents.list[0].heartbeat.ackMaxChars",
      /retired/,
    ],
    [
      { messages: { queue: { mode: "queue" } } },
      MIDDLE_VERSION,
      "messages.queue.mode",
      /"queue" was replaced by "steer"/,
    ],
    [{ tools: { updatePlan: true } }, OLDEST_VERSION, "tools.updatePlan", /newer OpenClaw.*2026.9.6/],
    [
      { tools: { web: { search: { provider: "brave" } } } },
      LATEST_VERSION,
      "tools.web.search.provider",
      /moved to a plugin/,
    ],
    [{ tools: { exec: { timeoutSecc: 5 } } }, LATEST_VERSION, "tools.exec.timeoutSecc", /^(?!.*valid in)/],
  ])("%j on %s reports exactly one rejection", (config, version, path, message) => {
    const rejections = getRejections(config, version);
    expect(rejections.map((finding) => formatPath(finding.path!))).toEqual([path]);
    expect(rejections[0]!.message.en).toMatch(message);
  });

  test("reports a warning for an outdated value that OpenClaw accepts", () => {
    expect(runRules(createInstallation({ tools: { deny: ["image"] } }), UPGRADE_RULES)).toMatchObject([
      { severity: "warning", rejected: false },
    ]);
  });

  test("reports nothing for versions that predate the migration", () => {
    expect(runRules(createInstallation({ tools: { exec: { timeoutSec: 5 } } }, MIDDLE_VERSION), UPGRADE_RULES)).toEqual(
      [],
    );
  });

  test("omits a migrated secret from messages and fix labels", () => {
    const config = { tools: { web: { search: { apiKey: "hunter2" } } }, env: { KEY: "hunter2" } };
    expect(
      JSON.stringify(
        runRules(createInstallation(config), UPGRADE_RULES).map(({ message, fix }) => [message, fix?.label]),
      ),
    ).not.toContain("hunter2");
  });
});

test.each([
  [OLDEST_VERSION, MIDDLE_VERSION],
  [OLDEST_VERSION, LATEST_VERSION],
  [MIDDLE_VERSION, LATEST_VERSION],
])("migrations cover every key and enum value of %s that %s does not support", (from, to) => {
  const samples = listRemovedSettingSamples(from, to);
  const unexplained = samples.filter(({ path, config }) => {
    const installation = createInstallation(config, to);
    if (getMigrationMatches(installation).some((match) => hasPathPrefix(path, match.path))) return false;
    return !getSchemaAtPath(installation.schema, path, config) || runRules(installation, [otherVersion]).length > 0;
  });
  expect(samples.length).toBeGreaterThan(100);
  expect(unexplained.map(({ path }) => formatPath(path))).toEqual([]);
});

describe("upgrade fixes", () => {
  const audio = { type: "cli", command: "whisper", capabilities: ["audio"] };
  test.each<[object, object]>([
    [{ tools: { experimental: { planTool: false } } }, { tools: { updatePlan: false } }],
    [{ tools: { exec: { timeoutSec: 1, timeoutSeconds: 2 } } }, { tools: { exec: { timeoutSeconds: 2 } } }],
    [
      { tools: { web: { search: { apiKey: "${KEY}", gemini: {} } } } },
      {
        tools: { web: { search: {} } },
        plugins: {
          entries: {
            ...createPluginConfig("brave", { webSearch: { apiKey: "${KEY}" } }).plugins.entries,
            ...createPluginConfig("google", { webSearch: {} }).plugins.entries,
          },
        },
      },
    ],
    [
      {
        tools: {
          media: {
            models: [{ provider: "google" }],
            audio: { models: [{ type: "cli", command: "whisper", args: ["{{MediaPath}}"] }] },
          },
        },
      },
      { tools: { media: { models: [{ ...audio, args: ["{{AttachmentPath}}"] }, { provider: "google" }] } } },
    ],
    [
      { audio: { transcription: { command: ["whisper", "{input}"], timeoutSeconds: 9 } } },
      {
        tools: {
          media: { audio: { enabled: true }, models: [{ ...audio, args: ["{{AttachmentPath}}"], timeoutSeconds: 9 }] },
        },
      },
    ],
    [
      {
        agents: { defaults: { memorySearch: { extraPaths: ["a"], chunking: {} } } },
        memory: { backend: "qmd", qmd: { paths: [{ path: "b" }] } },
      },
      { agents: { defaults: {} }, memory: { search: { extraPaths: ["a", "b"] } } },
    ],
    [
      {
        channels: { slack: { streaming: true, streamMode: "append", chunkMode: "newline", dm: { policy: "pairing" } } },
      },
      {
        channels: {
          slack: {
            streaming: { mode: "partial", nativeTransport: true, chunkMode: "newline" },
            dm: {},
            dmPolicy: "pairing",
          },
        },
      },
    ],
    [
      { channels: { discord: { threadBindings: { spawnSubagentSessions: true, spawnAcpSessions: false } } } },
      { channels: { discord: { threadBindings: { spawnSessions: false } } } },
    ],
    [
      { channels: { signal: { httpPort: 9, accounts: { b: { autoStart: false } } } } },
      {
        channels: {
          signal: {
            transport: { kind: "managed-native", httpPort: 9 },
            accounts: { b: { transport: { kind: "external-native", url: "http://127.0.0.1:9" } } },
          },
        },
      },
    ],
    [{ session: { idleMinutes: 5 } }, { session: { reset: { mode: "idle", idleMinutes: 5 } } }],
    [{ discovery: { wideArea: { enabled: false, domain: "example.com" } } }, { discovery: { wideArea: {} } }],
    [
      { ui: { assistant: { name: "Clawd" } } },
      { ui: {}, agents: { entries: { main: { identity: { name: "Clawd" } } } } },
    ],
  ])("%j", (before, after) => {
    const result = applyAutoFixes(createInstallation(before));
    expect(result.config).toEqual(after);
    expect(isConfigValid(getFindings(result.after))).toBe(true);
  });

  test("does not auto-fix values that only openclaw doctor can migrate", () => {
    const config = { cron: { store: "/data/jobs.json" }, channels: { bluebubbles: { enabled: true } } };
    expect(applyAutoFixes(createInstallation(config)).config).toEqual(config);
  });

  test.each(["\n", "\r\n"])("preserves comments and literal formatting with %j line endings", (lineEnd) => {
    const text = `{
  tools: {
    exec: {
      // above
      timeoutSec: 0x10, // beside
    },
    loopDetection: {
      // above the retired
      detectors: { pingPong: true /* inside */ }, // beside the retired
      enabled: true,
    },
  },
  meta: { lastTouchedAt: "x" /* when */ },
}`.replaceAll("\n", lineEnd);
    const result = applyAutoFixes(createInstallation(text)).text;
    expect(result).toContain(`// above${lineEnd}      timeoutSeconds: 0x10, // beside${lineEnd}`);
    expect(result).toContain("meta: { /* when */ }");
    expect(result.split(lineEnd).join("")).not.toMatch(/[\r\n]|detectors/);
    expect(listComments(result)).toEqual(listComments(text));
  });

  test("moves a value out of an included file", () => {
    const { after } = applyAutoFixes(
      createInstallation({ tools: { $include: "tools.json5" } }, LATEST_VERSION, {
        "tools.json5": "{ web: { search: { apiKey: 'k' /* mine */ } } }",
      }),
    );
    expect(isConfigValid(getFindings(after))).toBe(true);
    expect(after.disk.read(`${STATE_DIR}/tools.json5`)?.text).not.toContain("apiKey");
  });

  test("replaces a secret provider's symlinked command with its target", () => {
    const config = {
      secrets: { providers: { vault: { source: "exec", command: "/bin/vault", allowSymlinkCommand: true } } },
    };
    const baseInstallation = createInstallation(config, LATEST_VERSION, { "/bin/vault": "", "/opt/vault": "" });
    const disk = {
      ...baseInstallation.disk,
      stat: (path: string) => baseInstallation.disk.stat(path === "/bin/vault" ? "/opt/vault" : path),
    };
    expect(applyAutoFixes({ ...baseInstallation, disk }).config.secrets.providers.vault).toEqual({
      source: "exec",
      command: "/opt/vault",
    });
  });

  test("does not throw for arbitrary values at migrated paths", () => {
    const paths = MIGRATIONS.flatMap(({ scopes, key }) =>
      scopes.map((scope) => `${scope}.${key}`.split(".").filter(Boolean)),
    );
    fc.assert(
      fc.property(fc.constantFrom(...paths), fc.jsonValue({ maxDepth: 2 }), (path, value) => {
        const config = applyEditToValue({}, { op: "set", path, value }) as object;
        expect(applyAutoFixes(createInstallation(config)).config).toBeTypeOf("object");
      }),
      { numRuns: 150 },
    );
  });
});
