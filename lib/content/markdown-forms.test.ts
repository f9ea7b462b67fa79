import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { findSection, parseSections } from "@/lib/formats/markdown/sections";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { parseIdentityFile } from "@/lib/openclaw/identity";
import {
  findFieldLines,
  getLabelVariants,
  getMarkdownForm,
  getOverrideWarning,
  setMarkdownField,
} from "./markdown-forms";

const identityRules = getReleaseFacts("2026.9.6").identity;

function setField(fileName: string, text: string, label: string, value: string): string {
  const form = getMarkdownForm(fileName);
  const field = form.fields.find((item) => item.label.en === label)!;
  return setMarkdownField(text, { form, field, identityRules, locale: "en" }, value);
}

describe("USER.md", () => {
  const fixture = readFileSync("tests/fixtures/faults/user-md-second-person/workspace/USER.md", "utf8");

  test.each([
    ["LF", fixture],
    ["BOM and CRLF", `\uFEFF${fixture.replaceAll("\n", "\r\n")}`],
    ["full-width colons", fixture.replaceAll(":", "：")],
    ["upper-case labels", fixture.replaceAll("Name", "NAME")],
  ])("binds only the lines that describe the user, in a file with %s", (_, text) => {
    const values = findFieldLines(text, getMarkdownForm("USER.md"), identityRules).flatMap(
      (field) => field?.value ?? [],
    );
    expect(values).toEqual(["Sam", "Asia/Shanghai"]);
    expect(setField("USER.md", text, "Name", "Samuel")).toBe(text.replace("Sam", "Samuel"));
  });

  test.each([
    "# User\n\n- Name:\n\n## Partner\n\n- Name: Robin\n- Timezone: UTC\n",
    "# User\n\nLikes tea.\n\n## My wife\n\n- Name: Robin\n- Timezone: UTC\n",
    "# 用户\n\n## 家人\n\n### 基本信息\n\n- 姓名：Robin\n- 时区：UTC\n",
    "## Partner\n\n- Name: Robin\n- Timezone: UTC\n",
    "---\ntitle: x\n---\n# User\n\n## Partner\n\n- Name: Robin\n- Timezone: UTC\n",
    "- Name: Sam\n\n# Robin\n\n- Name: Robin\n- Timezone: UTC\n",
    "- Name: Sam\n- Partner:\n  - Name: Robin\n  - Timezone: UTC\n",
    "- Name: Sam\n- Partner:\n\t- Name: Robin\n\t- Timezone: UTC\n",
    "- Name:\n\n**Partner**\n\n- Name: Robin\n- Timezone: UTC\n",
    "Name: Sam\n\nPartner\n-------\nTimezone: UTC\nName: Robin\n",
    "- Name: Sam\n\n- Name: Robin\n- Timezone: UTC\n",
  ])("does not modify another person's lines in %j", (text) => {
    const edited = setField("USER.md", setField("USER.md", text, "Name", "Ada"), "Timezone", "Asia/Tokyo");
    expect(edited).toMatch(/(Name: |姓名：)Robin/);
    expect(edited).toContain("UTC");
    const values = findFieldLines(edited, getMarkdownForm("USER.md"), identityRules).flatMap(
      (field) => field?.value ?? [],
    );
    expect(values).toEqual(["Ada", "Asia/Tokyo"]);
  });

  test.each([
    "# USER.md\n\n## Who I help\n\n- Name: Sam\n\n## Preferences\n\n- Language: Dutch\n",
    "# 用户\n\n## 基本信息\n\n- 姓名：Sam\n- 语言：Dutch\n",
    "# User\n\nSome facts:\n\n- Name:\n- Name: Sam\n- Language: Dutch\n",
  ])("finds the user's lines in %j", (text) => {
    const edited = setField("USER.md", setField("USER.md", text, "Name", "Ada"), "Language", "Thai");
    expect(edited).toBe(text.replace("Sam", "Ada").replace("Dutch", "Thai"));
  });

  test.each(["称呼方式", "称呼偏好"])("fills in the %s line", (label) => {
    expect(setField("USER.md", `- **${label}：**\n`, "What to call them", "老王")).toBe(`- **${label}：** 老王\n`);
  });
});

describe("IDENTITY.md", () => {
  test("edits the agent's name and reports a later line that overrides it", () => {
    const form = getMarkdownForm("IDENTITY.md");
    const text = "# Me\n\n- Name: Claw\n\n## My human\n\n- Name: Sam\n";
    const [line] = findFieldLines(text, form, identityRules);
    expect(setField("IDENTITY.md", text, "Name", "Pinch")).toBe(text.replace("Claw", "Pinch"));
    expect(getOverrideWarning(text, line, form.fields[0]!, identityRules)?.en).toContain("“Sam”");
    expect(getOverrideWarning("# Me\n\n- Name: Claw\n", line, form.fields[0]!, identityRules)).toBeUndefined();
  });

  test("rewrites a blank Chinese line so that OpenClaw reads its value", () => {
    const edited = setField("IDENTITY.md", "- **名称：**\n  _（提示）_\n", "Name", "小蓝");
    expect(edited).toBe("- **Name:** 小蓝\n  _（提示）_\n");
    expect(parseIdentityFile(edited, identityRules)).toEqual({ name: "小蓝" });
  });
});

test("SOUL.md binds the 核心准则 section", () => {
  const labels = getLabelVariants(getMarkdownForm("SOUL.md").sections[0]!);
  expect(findSection(parseSections("# 你\n\n## 核心准则\n\n诚实。\n"), labels)?.title).toBe("核心准则");
});
