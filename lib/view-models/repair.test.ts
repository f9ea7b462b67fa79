import { expect, test } from "vitest";
import { getFindings } from "@/lib/checks/run";
import { createTestInstallation } from "@/tests/support/installation";
import { getSourceExcerpt } from "./repair";

function getFirstFindingExcerpt(config: string) {
  const installation = createTestInstallation({ "openclaw.json": config });
  return getSourceExcerpt(installation, getFindings(installation)[0]!);
}

test("highlights the invalid character that follows a secret, and masks every secret", () => {
  const config =
    '\uFEFF{\r\n  hooks: { token: "first-secret-1" },\r\n  gateway: { auth: { token: "second-secret-22"，} },\r\n}\r\n';
  expect(getFirstFindingExcerpt(config)).toEqual([
    { number: 1, before: "{" },
    { number: 2, before: '  hooks: { token: "••••••••" },' },
    { number: 3, before: '  gateway: { auth: { token: "••••••••"', highlighted: "，", after: "} }," },
    { number: 4, before: "}" },
  ]);
});

test.each(["“s3cret-value-1”", "s3cret-value-1", '"s3cret-value-1\n'])(
  "masks a malformed secret written as %s",
  (value) => {
    const serializedExcerpt = JSON.stringify(getFirstFindingExcerpt(`{ hooks: { token: ${value} } }`));
    expect(serializedExcerpt).toContain("highlighted");
    expect(serializedExcerpt).not.toMatch(/cret|value-1/);
  },
);

test("truncates a long line to 90 characters on each side of the highlight", () => {
  const [line] = getFirstFindingExcerpt(`{ ${"a: 1, ".repeat(5000)}b: 2；${"c: 3, ".repeat(5000)}}`);
  expect(line).toMatchObject({
    highlighted: "；",
    before: expect.stringMatching(/^….{90}$/),
    after: expect.stringMatching(/^.{90}…$/),
  });
});
