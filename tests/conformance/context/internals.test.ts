import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import type { Installation } from "@/lib/installation";
import { CONTEXT_FILES } from "@/lib/openclaw/context";
import { getPromptContext } from "@/lib/resolve/context";
import { getAgentIdentity } from "@/lib/resolve/context/identity";
import { createTempHome } from "@/tests/support/home";
import { createTestInstallation } from "@/tests/support/installation";
import { createOpenClawTestEnv, getPackageDirectory, openclawNode, VERSIONS } from "@/tests/support/real-openclaw";
import { createAgentsConfig, createMarkdownArbitrary } from "./samples";

const WORKSPACE_COUNT = 600;

const createOptional = <T>(value: fc.Arbitrary<T>) => fc.option(value, { nil: undefined, freq: 3 });
const createLimitArbitrary = (max: number) =>
  createOptional(fc.oneof(fc.integer({ min: 1, max: 200 }), fc.integer({ min: 200, max })));
const limits = fc.record({
  bootstrapMaxChars: createLimitArbitrary(5000),
  bootstrapTotalMaxChars: createLimitArbitrary(15_000),
});

const identityValueArbitrary = fc.constantFrom(
  ...["Ada", " 小蓝 ", "", "🦞", "AB", "two words", "avatars/a.png", "https://example.com/a.png", "ftp:x", "é"],
  ...["_(pick something you like)_", "not set yet", "**Bold**", "`code`", `x${"🦞".repeat(30)}`],
);
const identityLine = fc
  .tuple(
    fc.constantFrom("- ", "", "* ", "  -", "1. "),
    fc.constantFrom("**$:** ", "**$**: ", "$: ", "$：", "`$`:", "_$_ : "),
    fc.constantFrom("Name", "name", "EMOJI", "Avatar", "名字", "Full name"),
    identityValueArbitrary,
  )
  .map(([bullet, labelTemplate, label, fieldValue]) => bullet + labelTemplate.replace("$", label) + fieldValue);

const workspaceArbitrary = fc.record({
  files: fc.record(
    Object.fromEntries(CONTEXT_FILES.map((name) => [name, createOptional(createMarkdownArbitrary(200))])),
  ),
  identityLines: fc.array(identityLine, { maxLength: 8 }),
  defaultLimits: limits,
  agentLimits: limits,
  every: fc.constantFrom(undefined, "0m", "1h"),
  agentId: fc.constantFrom("main", "second"),
  identity: fc.record(
    { name: identityValueArbitrary, emoji: identityValueArbitrary, avatar: identityValueArbitrary },
    { requiredKeys: [] },
  ),
  assistant: fc.record({ name: identityValueArbitrary, avatar: identityValueArbitrary }, { requiredKeys: [] }),
});

describe.each(VERSIONS)(`OpenClaw %s on ${WORKSPACE_COUNT} generated workspaces`, (version) => {
  let cases: { installation: Installation; agentId: string; expected: any }[];

  beforeAll(async () => {
    const { home, path, read, write, remove } = createTempHome();
    const samples = fc.sample(workspaceArbitrary, WORKSPACE_COUNT).map((sample, index) => {
      const { agentId, identity, agentLimits, defaultLimits, every, assistant } = sample;
      const workspaceDir = path(`w${index}`);
      const defaults = { ...defaultLimits, skipBootstrap: true, heartbeat: { every } };
      const agentsById = { main: {}, second: {}, [agentId]: { ...agentLimits, identity, workspace: workspaceDir } };
      const config = { ui: { assistant }, agents: createAgentsConfig(version, defaults, agentsById) };
      const identityFile = sample.identityLines.length > 0 && { "IDENTITY.md": sample.identityLines.join("\r\n") };
      const files = Object.entries({ ...sample.files, ...identityFile }).flatMap(([name, text]) =>
        text === undefined ? [] : [[join(workspaceDir, name), text] as const],
      );
      for (const [name, text] of files) write(name, text);
      const installation = createTestInstallation(
        { "openclaw.json": config, ...Object.fromEntries(files) },
        { version, home },
      );
      return { installation, query: { config, agentId, workspaceDir } };
    });
    write(
      "questions.json",
      samples.map(({ query }) => query),
    );
    const args = [
      join(import.meta.dirname, "oracle.js"),
      getPackageDirectory(version),
      path("questions.json"),
      path("out"),
    ];
    await promisify(execFile)(openclawNode, args, { cwd: home, env: createOpenClawTestEnv(version, home) });
    const results = JSON.parse(read("out"));
    cases = samples.map(({ installation, query }, index) => ({ installation, ...query, expected: results[index] }));
    return remove;
  });

  test("truncates every file to the same text and character count as OpenClaw", () => {
    const states = new Set<string>();
    for (const { installation, agentId, expected } of cases) {
      const { files } = getPromptContext(installation, agentId, "main");
      expect(files.flatMap(({ path, consumedChars }) => (consumedChars ? [path] : [])).sort()).toEqual(
        expected.files.map(({ path }: any) => path).sort(),
      );
      for (const { path, spent, text } of expected.files) {
        const actual = files.find((file) => file.path === path)!;
        expect(actual.consumedChars).toBe(spent);
        // OpenClaw removes the missing BOOTSTRAP.md entry and lone surrogates in a later step, which turns.test.ts
        // covers.
        const isDropped = actual.name === "BOOTSTRAP.md" && actual.state === "missing";
        if (!isDropped) expect(actual.text).toBe(text.replace(/\p{Surrogate}/gu, ""));
      }
      for (const { state } of files) states.add(state);
    }
    expect([...states].sort()).toEqual(["empty", "injected", "missing", "overBudget", "truncated"]);
  });

  test("resolves the same name, emoji and avatar as OpenClaw", () => {
    for (const { installation, agentId, expected } of cases) {
      const { name, emoji, avatar } = getAgentIdentity(installation, agentId);
      expect({ name: name.value, emoji: emoji.value, avatar: avatar.value }).toEqual(expected.identity);
    }
  });
});
