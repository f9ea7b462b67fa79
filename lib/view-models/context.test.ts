import { describe, expect, test } from "vitest";
import { getComplianceRatings } from "@/lib/content/compliance-ratings";
import { getPromptContextCaveats } from "@/lib/content/context-caveats";
import {
  findFieldLines,
  getIdentityLineWarning,
  getLabelVariants,
  getMarkdownForm,
  setMarkdownField,
} from "@/lib/content/markdown-forms";
import { getWorkspaceTemplate } from "@/lib/content/templates";
import { relabelField } from "@/lib/formats/markdown/fields";
import { findSection, parseSections } from "@/lib/formats/markdown/sections";
import { LOCALES } from "@/lib/i18n/localized-text";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { parseIdentityFile } from "@/lib/openclaw/identity";
import { BUNDLED_RELEASES } from "@/lib/openclaw/releases";
import type { TestFiles } from "@/tests/support/home";
import { createTestInstallation } from "@/tests/support/installation";
import { getLoadOrder } from "./load-order";

test.each(BUNDLED_RELEASES)(
  "on %s, the load order lists the six workspace files and two daily notes for main and subagent sessions",
  (version) => {
    for (const kind of ["main", "subagent"] as const) {
      const config = { agents: { defaults: { userTimezone: "UTC" } } };
      const { loaded, notLoaded } = getLoadOrder(
        createTestInstallation({ "openclaw.json": config }, { version }),
        "main",
        kind,
        new Date("2026-03-01"),
      );
      expect([...loaded, ...notLoaded].map(({ name }) => name)).toEqual(
        expect.arrayContaining(
          "AGENTS SOUL USER IDENTITY TOOLS MEMORY memory/2026-03-01 memory/2026-02-28"
            .split(" ")
            .map((name) => `${name}.md`),
        ),
      );
    }
  },
);

describe("compliance rating warnings", () => {
  const getWarningText = (name: string, files: TestFiles, version?: string) =>
    getComplianceRatings(createTestInstallation(files, version ? { version } : {}), "main", "main")
      .find((rating) => rating.name === name)!
      .warnings.map(({ en }) => en)
      .join(" ");
  const longManual = "Run this, then that.\n".repeat(100);

  test("reports none for the bundled templates", () => {
    const names = ["AGENTS.md", "SOUL.md", "TOOLS.md"] as const;
    const files = Object.fromEntries(names.map((name) => [`workspace/${name}`, getWorkspaceTemplate(name, "zh")]));
    for (const name of [...names, "SKILL.md"]) expect(getWarningText(name, files, "2026.3.28")).toBe("");
  });

  test("reports an overlong or truncated file", () => {
    expect(getWarningText("SOUL.md", { "workspace/SOUL.md": "字".repeat(2001) })).toContain("2,001 words");
    expect(getWarningText("AGENTS.md", { "workspace/AGENTS.md": "x".repeat(26_000) })).toContain(
      "14,000 characters never",
    );
  });

  test("reports long tool notes against SKILL.md only when the notes are injected", () => {
    expect(getWarningText("SKILL.md", { "workspace/TOOLS.md": longManual }, "2026.3.28")).toContain("skip the skills");
    expect(getWarningText("SKILL.md", { "workspace/TOOLS.md": longManual })).toBe("");
    expect(getWarningText("TOOLS.md", { "workspace/TOOLS.md": longManual })).toContain("Retired");
    expect(getWarningText("SKILL.md", { "workspace/AGENTS.md": `## Tools\n### Git\n${longManual}` })).toContain(
      "Tools section",
    );
  });
});

test.each([
  [
    { hooks: { internal: { entries: { "bootstrap-extra-files": { paths: ["a/AGENTS.md"] } } } } },
    "hook (bootstrap-extra-files)",
  ],
  [{ agents: { defaults: { model: "openai/gpt-5.4" } } }, "on the Codex harness"],
  [
    { agents: { defaults: { model: "a/b", models: { "a/b": { agentRuntime: { id: "claude-cli" } } } } } },
    "claude-cli harness",
  ],
])("reports a prompt caveat for the config %j", (config, expectedText) => {
  const getCaveatText = (value: object) =>
    JSON.stringify(getPromptContextCaveats(createTestInstallation({ "openclaw.json": value })));
  expect(getCaveatText(config)).toContain(expectedText);
  expect(getCaveatText({})).not.toContain(expectedText);
});

describe("IDENTITY.md form", () => {
  const form = getMarkdownForm("IDENTITY.md");
  const field = form.fields[0]!;
  const identityRules = getReleaseFacts("2026.9.6").identity;

  test.each([
    ["- 名字: 小蓝", "only the label “Name”"],
    ["- **Name：** 小蓝", "full-width"],
    ["1. Name: 小蓝", "way of writing"],
  ])("parses %j, reports that OpenClaw ignores it, and rewrites its label", (text, reason) => {
    const [line] = findFieldLines(text, form, identityRules);
    expect(getIdentityLineWarning(line!, field, identityRules)?.en).toContain(reason);
    expect(parseIdentityFile(relabelField(text, line!, "Name"), identityRules)).toEqual({ name: "小蓝" });
  });

  test("edits the line that OpenClaw parses, and adds new fields with English labels", () => {
    const setName = (text: string) => setMarkdownField(text, { form, field, identityRules, locale: "zh" }, "New");
    expect(setName("Name: Read\n名字：未读")).toBe("Name: New\n名字：未读");
    expect(setName("# 我\n")).toBe("# 我\n\n- **Name:** New\n");
  });
});

test.each(LOCALES)("the forms locate their fields and sections in the %s templates", (locale) => {
  const sections = parseSections(getWorkspaceTemplate("SOUL.md", locale));
  expect(
    getMarkdownForm("SOUL.md").sections.filter((sectionDefinition) =>
      findSection(sections, getLabelVariants(sectionDefinition)),
    ),
  ).toHaveLength(3);
  expect(
    findFieldLines(getWorkspaceTemplate("USER.md", locale), getMarkdownForm("USER.md"), "2026.9.6").filter(Boolean),
  ).toHaveLength(5);
});
