import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CHECKS_PAGE, renderChecksPage } from "../scripts/document-checks";

test("docs/checks.md matches the output of npm run generate:checks", async () => {
  expect(readFileSync(CHECKS_PAGE, "utf8").replaceAll("\r\n", "\n")).toBe(await renderChecksPage());
});
