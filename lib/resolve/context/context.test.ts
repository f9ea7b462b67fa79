import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CONTEXT_FILES } from "@/lib/openclaw/context";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { injectFile } from "@/lib/openclaw/injection/inject";
import { BUNDLED_RELEASES } from "@/lib/openclaw/releases";
import { createTestInstallation, STATE_DIR } from "@/tests/support/installation";
import { getPromptContext, inspectPromptContext } from "./index";

function createInstallation(files: Record<string, string>, version = "2026.9.6", agents: object = {}) {
  const workspaceEntries = Object.entries(files).map(([name, text]) => [`workspace/${name}`, text]);
  return createTestInstallation({ "openclaw.json": { agents }, ...Object.fromEntries(workspaceEntries) }, { version });
}
const createContextFiles = (text: string) => Object.fromEntries(CONTEXT_FILES.map((name) => [name, text]));
const getContextFile = (installation: ReturnType<typeof createTestInstallation>, name: string) =>
  getPromptContext(installation, "main", "main").files.find((file) => file.name === name)!;
const NO_STARTERS = { defaults: { skipBootstrap: true } };

test("counts the [MISSING] line of BOOTSTRAP.md against the budget with skipBootstrap, after the gateway has run", () => {
  const installation = createTestInstallation({
    "openclaw.json": { agents: NO_STARTERS },
    "workspace/AGENTS.md": "Rules.",
    "state/openclaw.sqlite": "",
  });
  const { path, text, consumedChars } = getContextFile(installation, "BOOTSTRAP.md");
  expect([text, consumedChars]).toEqual(["", `[MISSING] Expected at: ${path}`.length]);
});

test.each([
  ["2026.3.28", "main", "AGENTS SOUL TOOLS IDENTITY USER HEARTBEAT BOOTSTRAP MEMORY"],
  ["2026.3.28", "subagent", "AGENTS SOUL TOOLS IDENTITY USER"],
  ["2026.7.35", "group", "AGENTS SOUL IDENTITY USER TOOLS MEMORY HEARTBEAT"],
  ["2026.7.35", "subagent", "AGENTS TOOLS"],
  ["2026.9.6", "main", "AGENTS SOUL IDENTITY USER MEMORY"],
  ["2026.9.6", "group", "AGENTS SOUL IDENTITY USER"],
  ["2026.9.6", "subagent", "AGENTS"],
  ["2026.9.6", "cron", "AGENTS SOUL IDENTITY USER"],
] as const)("on %s, a %s session injects %s", (version, kind, names) => {
  expect(inspectPromptContext(createInstallation(createContextFiles("text\n"), version), "main")[kind]).toEqual(
    names.split(" ").map((name) => ({ file: `${name}.md`, chars: 4, truncated: false, text: "text" })),
  );
});

test("truncates five 30,000-character files to the lengths observed on 2026.9.6", () => {
  const { files, consumedChars } = getPromptContext(
    createInstallation(createContextFiles("x".repeat(30_000))),
    "main",
    "main",
  );
  expect(files.map(({ omittedSpans: [omittedSpan] }) => [omittedSpan!.start, 30_000 - omittedSpan!.end])).toEqual([
    [9000, 3000],
    [14_920, 4973],
    [14_914, 4971],
    [2922, 974],
    [2833, 944],
  ]);
  expect(consumedChars).toBeLessThanOrEqual(60_000);
});

test("does not mark an AGENTS.md line as omitted when the policy digest includes it", () => {
  const filler = "plain words\n\n".repeat(1200);
  const text = `${filler}You must lock the door.\n\n${filler}`;
  const { omittedSpans, text: injectedText } = getContextFile(createInstallation({ "AGENTS.md": text }), "AGENTS.md");
  expect(injectedText).toContain("[Policy digest from AGENTS.md]\nYou must lock the door.");
  expect(text.slice(omittedSpans[0]!.end, omittedSpans[1]!.start)).toBe("You must lock the door.");
});

test("injects a line if and only if it is outside omittedSpans", () => {
  const lines = fc.array(fc.constantFrom("", "- ", "must ", "中文 "), { minLength: 1, maxLength: 150, size: "max" });
  const limitArbitrary = fc.integer({ min: 64, max: 1500 });
  const file = fc.constantFrom("AGENTS.md", "SOUL.md");
  fc.assert(
    fc.property(
      lines,
      limitArbitrary,
      limitArbitrary,
      file,
      fc.constantFrom(...BUNDLED_RELEASES),
      (prefixes, fileLimit, remaining, name, version) => {
        const text = prefixes.map((prefix, index) => `${prefix}<${index}>`).join("\n");
        const { omittedSpans, text: injectedText } = injectFile(text, {
          rules: getReleaseFacts(version).injection,
          name,
          fileLimit,
          remaining,
        });
        for (const { index, 0: tag } of text.matchAll(/<\d+>/g)) {
          const isOmitted = omittedSpans.some(({ start, end }) => start < index + tag.length && end > index);
          if (isOmitted === injectedText.includes(tag))
            expect.fail(`${tag} is ${isOmitted ? "sent but marked" : "lost but unmarked"}`);
        }
      },
    ),
    { numRuns: 500 },
  );
});

test.each([
  ["2026.3.28", "a\r\n\r\n\r\nb\n\n\nc"],
  ["2026.9.6", "a\n\n\nb\n\nc"],
])("normalizes line endings and blank lines as %s does", (version, text) => {
  expect(getContextFile(createInstallation({ "SOUL.md": "a\r\n\r\n\r\nb\n\n\nc\r\n" }, version), "SOUL.md").text).toBe(
    text,
  );
});

describe("character limits", () => {
  const agents = { defaults: { bootstrapMaxChars: 300 }, list: [{ id: "main", bootstrapMaxChars: 9000 }] };
  test("applies per-agent limits only in versions that support them, without raising the USER.md cap", () => {
    expect(getContextFile(createInstallation({}, "2026.3.28", agents), "USER.md").budget.fileLimit).toBe(300);
    expect(getContextFile(createInstallation({}, "2026.7.35", agents), "USER.md").budget.fileLimit).toBe(9000);
    expect(getContextFile(createInstallation({}, "2026.9.6", agents), "USER.md").budget.fileLimit).toBe(4000);
  });

  test("omits later files when the total budget is exhausted", () => {
    const installation = createInstallation(createContextFiles("x".repeat(450)), "2026.9.6", {
      defaults: { bootstrapTotalMaxChars: 500 },
    });
    expect(getContextFile(installation, "SOUL.md")).toMatchObject({
      state: "overBudget",
      text: "",
      omittedSpans: [{ start: 0, end: 450 }],
    });
  });

  test("injects no files when contextInjection is 'never'", () => {
    const installation = createInstallation(createContextFiles("x"), "2026.9.6", {
      defaults: { contextInjection: "never" },
    });
    expect(inspectPromptContext(installation, "main")).toEqual({ main: [], group: [], subagent: [], cron: [] });
  });

  test("stays within the total limit for arbitrary config values", () => {
    fc.assert(
      fc.property(fc.jsonValue(), (value) => {
        const defaults = { bootstrapMaxChars: value, bootstrapTotalMaxChars: value, heartbeat: value };
        const { consumedChars, limits } = getPromptContext(
          createInstallation(createContextFiles("x"), "2026.7.35", { defaults }),
          "main",
          "main",
        );
        expect(consumedChars).toBeLessThanOrEqual(limits.total.value);
      }),
    );
  });
});

describe("files that are not injected", () => {
  test("uses the starter state for a missing file, or a [MISSING] line when skipBootstrap is set", () => {
    expect(getContextFile(createInstallation({}), "SOUL.md").state).toBe("starter");
    expect(getContextFile(createInstallation({}, "2026.9.6", NO_STARTERS), "SOUL.md").text).toBe(
      `[MISSING] Expected at: ${STATE_DIR}/workspace/SOUL.md`,
    );
  });

  test.each(["soul.md", "SOUL.md.txt", "Soul.MD"])("reports %s as a misnamed SOUL.md", (name) => {
    expect(getContextFile(createInstallation({ [name]: "x" }), "SOUL.md").lookalike).toBe(name);
  });

  test("rejects a file larger than 2 MiB", () => {
    expect(getContextFile(createInstallation({ "MEMORY.md": "汉".repeat(700_000) }), "MEMORY.md").state).toBe("tooBig");
  });

  test("injects BOOTSTRAP.md only until the workspace is customized", () => {
    expect(getContextFile(createInstallation({ "BOOTSTRAP.md": "Ask." }), "BOOTSTRAP.md").state).toBe("injected");
    expect(
      getContextFile(createInstallation({ "BOOTSTRAP.md": "Ask.", "SOUL.md": "Mine." }), "BOOTSTRAP.md"),
    ).toBeUndefined();
  });
});
