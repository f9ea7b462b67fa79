import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { getLabelVariants, getMarkdownForm, setMarkdownField } from "@/lib/content/markdown-forms";
import { findSection, parseSections } from "@/lib/formats/markdown/sections";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { parseIdentityFile } from "@/lib/openclaw/identity";
import { BUNDLED_RELEASES } from "@/lib/openclaw/releases";
import { getPackageDirectory } from "@/tests/support/real-openclaw";

const templateSets = BUNDLED_RELEASES.flatMap((version) =>
  ["docs", "docs/zh-CN"]
    .map((docsPath) => ({
      version,
      docsPath,
      directory: join(getPackageDirectory(version), docsPath, "reference/templates"),
    }))
    .filter(({ directory }) => existsSync(directory)),
);

test.each(templateSets)("the forms fill in the templates of $version in $docsPath", ({ version, directory }) => {
  const readTemplate = (fileName: string) => readFileSync(join(directory, fileName), "utf8");
  const fillTemplate = (fileName: string, labels: string[]) => {
    const form = getMarkdownForm(fileName);
    return form.fields
      .filter(({ label }) => labels.includes(label.en))
      .reduce(
        (text, field) =>
          setMarkdownField(
            text,
            { form, field, identityRules: getReleaseFacts(version).identity, locale: "zh" },
            `my ${field.label.en}`,
          ),
        readTemplate(fileName),
      );
  };
  const countLines = (text: string) => text.split("\n").length;

  const sections = parseSections(readTemplate("SOUL.md"));
  expect(
    getMarkdownForm("SOUL.md").sections.filter(
      (sectionDefinition) => !findSection(sections, getLabelVariants(sectionDefinition)),
    ),
  ).toEqual([]);

  const identity = fillTemplate("IDENTITY.md", ["Name", "Creature", "Vibe", "Emoji", "Avatar"]);
  expect(countLines(identity)).toBe(countLines(readTemplate("IDENTITY.md")));
  expect(parseIdentityFile(identity, getReleaseFacts(version).identity)).toEqual({
    name: "my Name",
    creature: "my Creature",
    vibe: "my Vibe",
    emoji: "my Emoji",
    avatar: "my Avatar",
  });

  // The latest USER.md template has no fields, so the form inserts five field lines and one blank line after the title.
  const user = fillTemplate("USER.md", ["Name", "What to call them", "Pronouns", "Timezone", "Notes"]);
  const addedLineCount = readTemplate("USER.md").includes("- **") ? 0 : 6;
  expect(countLines(user)).toBe(countLines(readTemplate("USER.md")) + addedLineCount);
  expect(user.match(/\*\* my /g)).toHaveLength(5);
});
