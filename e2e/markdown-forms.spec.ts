import { readFileSync } from "node:fs";
import { expect, reviewAndSave, test } from "./support/fixtures";

test("the USER.md form edits the user's name, not another person's, and displays every section", async ({
  page,
  openDashboard,
}) => {
  const text = readFileSync("tests/fixtures/faults/user-md-second-person/workspace/USER.md", "utf8");
  const { home } = await openDashboard("/identity/USER.md", { "workspace/USER.md": text });
  await expect(page.getByLabel("Name", { exact: true })).toHaveValue("Sam");
  await page.getByLabel("Name", { exact: true }).fill("Samuel");
  await expect(page.getByLabel("Text of “Partner”")).toHaveValue(/Robin/);
  await expect(page.getByLabel("Text of “Projects”")).toHaveValue(/owner/);
  await reviewAndSave(page);
  expect(home.read("workspace/USER.md")).toBe(text.replace("Sam", "Samuel"));
});

test("replaces a template placeholder, and displays an input for the text that is not a field", async ({
  page,
  openDashboard,
}) => {
  const text = "# 用户\n\n- **代词：** _（可选）_\n\n喜欢喝茶。\n";
  const { home } = await openDashboard("/identity/USER.md", { "workspace/USER.md": text });
  await expect(page.getByLabel("Text of “用户”")).toHaveValue(/喜欢喝茶/);
  await page.getByLabel("Pronouns").pressSequentially("she");
  await reviewAndSave(page);
  expect(home.read("workspace/USER.md")).toBe(text.replace("_（可选）_", "she"));
});

test("a double click removes one section", async ({ page, openDashboard }) => {
  const text = "## One\n\na\n\n## Two\n\nb\n\n## Three\n\nc\n";
  const { home } = await openDashboard("/identity/AGENTS.md?view=form", { "workspace/AGENTS.md": text });
  await page.getByRole("button", { name: "Remove “One”" }).dblclick();
  await reviewAndSave(page);
  expect(home.read("workspace/AGENTS.md")).toBe(text.slice(text.indexOf("## Two")));
});
