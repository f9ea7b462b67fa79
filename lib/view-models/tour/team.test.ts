import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { getTourStepHref } from "@/lib/content/tour/step";
import { LATEST_VERSION } from "@/lib/openclaw/releases";
import { buildTour } from "./index";

const buildTeamTour = (text: string) => buildTour(LATEST_VERSION, { name: "team.md", content: { text } });
const getErrorMessages = (text: string) => buildTeamTour(text).errors.map(({ en }) => en);

const TEAM_WALKTHROUGH = `# Our additions

## Our gateway
- After: config
- Setting: gateway.port

Ask before you move it.

### Why
\`\`\`
## not a step
\`\`\`

## Who is on call
After: config
Highlight: SOUL.md

See the wiki.

## Note: memory
Page: this is text, since a note has no options.
`;

test("inserts team steps at their After position in file order, and attaches a note to its step", () => {
  const { steps, errors } = buildTeamTour(TEAM_WALKTHROUGH);
  expect(errors).toEqual([]);
  expect(steps.slice(1, 5).map(({ id }) => id)).toEqual(["config", "team-ourgateway", "team-whoisoncall", "secrets"]);
  expect(getTourStepHref(steps[2]!)).toBe("/settings/gateway?tour=team-ourgateway");
  expect(steps[2]!.target).toBe('[data-path="gateway.port"]');
  expect(steps[2]!.notes).toMatch(/^Ask before[^]*## not a step/);
  expect(steps[3]).toMatchObject({ page: "/", target: '[data-card="SOUL.md"]' });
  expect(steps.find(({ id }) => id === "memory")!.notes).toMatch(/^Page: this is text/);
});

test("produces the same tour with a byte-order mark, CRLF, different letter case and Chinese labels", () => {
  const variantText = `\uFEFF${TEAM_WALKTHROUGH}`
    .replace("- After: config", "* **位置**：Config")
    .replace("Note: memory", "备注：memory")
    .replace("Highlight: SOUL.md", "highlight: `soul.md`")
    .replaceAll("\n", "\r\n");
  expect(buildTeamTour(variantText)).toEqual(buildTeamTour(TEAM_WALKTHROUGH));
});

describe("reports the file, line and cause of an error", () => {
  test.each([
    ["just words", /^team.md:1: Nothing here is shown/],
    ["\n## Empty\n", /^team.md:2: There is no text/],
    ["## ???\ntext", /^team.md:1: This step needs a title/],
    ["## A\ntext\n## a\ntext", /^team.md:3: There is already a step/],
    ["## A\n\nAfter: nowhere\ntext", /^team.md:3: There is no step “nowhere”.*directory/],
    ["## Note: constructor\ntext", /^team.md:1: There is no step “constructor”/],
    ["## A\nHighlight: body\ntext", /^team.md:2: “body” is not on the panorama/],
    ["## A\nHilight: SOUL.md\ntext", /^team.md:2: .*Did you mean “Highlight”/],
    ["## A\nSetting: a..b\ntext", /^team.md:2: Cannot read the path/],
    ["x".repeat(60_001), /^team.md:1: The file is over 60,000/],
  ])("reports exactly one error for invalid input %#", (text, expectedError) =>
    expect(getErrorMessages(text)).toEqual([expect.stringMatching(expectedError)]),
  );
});

test.each(["https://example.com", "//example.com", "/\\example.com", "/..//example.com", "javascript:x", "/tour/a"])(
  "rejects %s as the Page option",
  (page) => {
    const { steps, errors } = buildTeamTour(`## A\nPage: ${page}\ntext`);
    expect([errors.length, steps.at(-1)!.page]).toEqual([1, "/"]);
  },
);

test("escapes the Setting option in the CSS selector", () => {
  const { target } = buildTeamTour(`## A\nSetting: a['"] {} * {color:red}']\ntext`).steps.at(-1)!;
  expect(target).toMatch(/^\[data-path="[\w\\ .-]+"\]$/);
});

test("never throws or drops a built-in step for arbitrary input", () => {
  const builtInIds = buildTeamTour("").steps.map(({ id }) => id);
  const prefixArbitrary = fc.constantFrom(
    "",
    "## ",
    "## Note: ",
    "After: ",
    "Setting: ",
    "Page: ",
    "Highlight: ",
    "```",
  );
  const lineArbitrary = fc.tuple(prefixArbitrary, fc.string({ unit: "grapheme" })).map((parts) => parts.join(""));
  fc.assert(
    fc.property(fc.array(lineArbitrary), (lines) => {
      const { steps } = buildTeamTour(lines.join("\n"));
      expect(steps.flatMap(({ id, lesson }) => (lesson ? id : []))).toEqual(builtInIds);
    }),
  );
});
