import { appendFileSync, statSync } from "node:fs";
import { expect, openReviewDialog, reviewAndSave, test, typeInEditor } from "./support/fixtures";

const ONE_PIXEL_SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>';

test("shows the load order, truncated text and token estimate for the selected session kind", async ({
  page,
  openDashboard,
}) => {
  await openDashboard("/identity", {
    "openclaw.json": { agents: { entries: { main: { identity: { name: "Configured" } } } } },
    "workspace/AGENTS.md": "Rules.",
    "workspace/USER.md": `${"head ".repeat(620)}LOST${" tail".repeat(300)}`,
    "workspace/IDENTITY.md": "- Name: Written\n- Avatar: me.svg\n",
    "workspace/me.svg": ONE_PIXEL_SVG,
    "workspace/TOOLS.md": "Ignored.",
    "workspace/MEMORY.md": "Facts.",
  });
  const injectedFiles = page.getByRole("list", { name: "Injected, in order" }).getByRole("listitem");
  const excludedFiles = page.getByRole("list", { name: "Not injected" }).getByRole("listitem");
  await expect(injectedFiles).toHaveText([/AGENTS.*★★☆/, /SOUL.*★★★/, /IDENTITY/, /USER.*Cut at 4,000/, /MEMORY/]);
  await expect(excludedFiles).toHaveText([/TOOLS.mdRetired/, /HEARTBEAT/, /Today/, /Yesterday/]);

  const userFileSection = page.locator("[data-file='USER.md']");
  expect((await userFileSection.locator("[data-injected]").allTextContents()).join("")).toMatch(
    /^head [^L]*truncated[^L]* tail$/,
  );
  await expect(userFileSection.locator("del")).toContainText("LOST");

  const nameCandidates = page.getByRole("list", { name: "Name", exact: true }).getByRole("listitem");
  await expect(nameCandidates).toHaveText([/ConfiguredWins/, /WrittenOverridden/, /Assistant/]);
  await expect(page.locator("#cascade img")).toHaveJSProperty("naturalWidth", 1);

  await page.getByRole("button", { name: "Estimate tokens" }).click();
  await expect(page.getByText(/^About \d{3} tokens$/)).toBeVisible();

  await page.getByRole("link", { name: "Group", exact: true }).click();
  await expect(page).toHaveURL(/session=group/);
  await expect(excludedFiles.filter({ hasText: "MEMORY.md" })).toContainText("Not in this session");
});

test("the form, source and preview modes share one draft, and a save changes only the edited lines", async ({
  page,
  openDashboard,
}) => {
  const text =
    "\uFEFF# 我\r\n\r\n* 名字：小蓝\r\n- **Vibe**:  calm  \n\r\n![x](https://example.com/x.png) <img src=/y onerror=a()>\r\n";
  const { home } = await openDashboard("/identity/IDENTITY.md", { "workspace/IDENTITY.md": text });
  await expect(page.getByLabel("Name", { exact: true })).toHaveValue("小蓝");
  await expect(page.getByText("it knows only the label “Name”")).toBeVisible();
  await page.getByRole("button", { name: "Rewrite the line" }).click();
  await page.getByLabel("Vibe").press("End");
  await page.getByLabel("Vibe").pressSequentially(" and dry");

  await page.getByRole("link", { name: "Source" }).click();
  await expect(page.locator(".view-lines")).toContainText("calm and dry");
  await typeInEditor(page, "The end.");
  await page.getByRole("link", { name: "Preview" }).click();
  await expect(page.locator("[data-preview]")).toContainText("The end.");
  await expect(page.locator("[data-preview] img")).toHaveCount(0);

  await reviewAndSave(page);
  expect(home.read("workspace/IDENTITY.md")).toBe(
    `${text.replace("* 名字：小蓝", "- **Name:** 小蓝").replace("calm", "calm and dry")}The end.`,
  );
});

test("highlights the truncated text as soon as the file exceeds its character limit", async ({
  page,
  openDashboard,
}) => {
  await openDashboard("/identity/USER.md?view=source", { "workspace/USER.md": "A line about me.\n".repeat(235) });
  await expect(page.locator("[data-meter]")).toContainText("3,994 / 4,000");
  await typeInEditor(page, "One line too many.");
  await expect(page.locator("[data-meter]")).toContainText("Cut at 4,000");
  await expect(page.getByRole("link", { name: "Show where" })).toHaveAttribute("href", /line=17\d/);
  await page.getByRole("link", { name: "Show where" }).click();
  await expect(page.locator(".shaded-text").first()).toBeVisible();
});

test("creates and locks SOUL.md, then requires confirmation to save and preserves mode 0444", async ({
  page,
  openDashboard,
}) => {
  const { home } = await openDashboard("/identity/SOUL.md", { "workspace/AGENTS.md": "Rules." });
  const getFileMode = () => statSync(home.path("workspace/SOUL.md")).mode & 0o777;
  await page.getByRole("button", { name: "Create in Chinese" }).click();
  await expect(page.getByLabel("Boundaries")).toHaveValue(/不得泄露/);
  await page.getByRole("button", { name: "Lock" }).click();
  await reviewAndSave(page);
  expect(getFileMode()).toBe(0o444);

  await page.getByLabel("Vibe").fill("");
  await page.getByLabel("Vibe").pressSequentially("Dry.\n\nBrief.");
  const dialog = await openReviewDialog(page);
  await expect(dialog.getByRole("button", { name: "Save" })).toBeDisabled();
  await dialog.getByRole("checkbox").check();
  await dialog.getByRole("button", { name: "Save" }).click();
  await expect(dialog).toBeHidden();
  expect(home.read("workspace/SOUL.md")).toMatch(/## 风格\n\nDry\.\n\nBrief\.\n$/);
  expect(getFileMode()).toBe(0o444);

  await page.getByRole("button", { name: "Unlock" }).click();
  await reviewAndSave(page);
  expect(getFileMode()).toBe(0o644);
});

test("preserves lines that the agent appends while the form is being edited", async ({ page, openDashboard }) => {
  const { home } = await openDashboard("/identity/MEMORY.md", { "workspace/MEMORY.md": "# Facts\n\n- Likes tea\n" });
  const factsInput = page.getByLabel("Text of “Facts”");
  await factsInput.fill("- Likes green tea");
  appendFileSync(home.path("workspace/MEMORY.md"), "- From the agent\n");
  await expect(factsInput).toHaveValue("- Likes green tea\n- From the agent");
  await page.getByLabel("Heading 1").fill("Known");
  appendFileSync(home.path("workspace/MEMORY.md"), "- And again\n");
  await reviewAndSave(page);
  expect(home.read("workspace/MEMORY.md")).toBe("# Known\n\n- Likes green tea\n- From the agent\n- And again\n");
});
