import JSON5 from "json5";
import { expect, getFieldLocator, openReviewDialog, reviewAndSave, test, typeInEditor } from "./support/fixtures";
import { getEditorLines, replaceNumberInEditor, SOURCE_EDIT_CONFIG as CONFIG } from "./support/source-editor";

const SOURCE_VIEW = "/files?path=openclaw.json";
const TIMEOUT_PATH = "tools.exec.timeoutSeconds";

/** Reformats `text` as strict JSON without comments, which is the format that `openclaw config set` writes. */
const reformatAsStrictJson = (text: string) => `${JSON.stringify(JSON5.parse(text), null, 2)}\n`;

// The viewport is tall enough for the whole config, because Monaco renders only the visible lines.
test.use({ viewport: { width: 1280, height: 1900 } });

test("source-edit-conflict: the cursor stays in the edited value after an external reformat, and both changes are saved", async ({
  page,
  openDashboard,
}) => {
  const { home } = await openDashboard(SOURCE_VIEW, { "openclaw.json": CONFIG });
  await replaceNumberInEditor(page, "1800", "36");
  const externalText = reformatAsStrictJson(CONFIG.replace("18789", "19001"));
  home.write("openclaw.json", externalText);
  await expect(getEditorLines(page)).toContainText("19001");
  await page.keyboard.insertText("00");
  await reviewAndSave(page);
  expect(home.read("openclaw.json")).toBe(externalText.replace("1800", "3600"));
});

for (const [button, expectedValue] of [
  ["Keep yours", "3600"],
  ["Keep what is on disk", "777"],
] as const) {
  test(`the source view shows a conflict at once, and "${button}" decides only that value`, async ({
    page,
    openDashboard,
  }) => {
    const { home } = await openDashboard(SOURCE_VIEW, { "openclaw.json": CONFIG });
    await replaceNumberInEditor(page, "10000", "5");
    await replaceNumberInEditor(page, "1800", "3600");
    const externalText = reformatAsStrictJson(CONFIG.replace("18789", "19001").replace("1800", "777"));
    home.write("openclaw.json", externalText);

    const conflict = page.locator(`[data-conflict='${TIMEOUT_PATH}']`);
    await expect(conflict.locator("pre")).toHaveText(["3600", "777"]);
    await expect(page.locator(".squiggly-warning")).toHaveCount(1);
    await page.reload();
    await expect(getEditorLines(page)).toContainText("3600");
    expect(await page.content()).not.toContain("PLAINTEXT");

    await conflict.getByRole("button", { name: button }).click();
    await expect(getEditorLines(page)).toContainText("19001");
    await reviewAndSave(page);
    expect(home.read("openclaw.json")).toBe(externalText.replace("777", expectedValue).replace("10000", "5"));
  });
}

test("text with a syntax error is preserved after an external change, and is merged once it parses", async ({
  page,
  openDashboard,
}) => {
  const { home } = await openDashboard(SOURCE_VIEW, { "openclaw.json": CONFIG });
  await replaceNumberInEditor(page, "1800", "1e");
  const externalText = reformatAsStrictJson(CONFIG.replace("18789", "19001"));
  home.write("openclaw.json", externalText);
  await expect(page.locator("[data-conflict]")).toContainText("syntax error at line 24");
  await page.keyboard.insertText("3");
  await expect(getEditorLines(page)).toContainText("19001");
  await reviewAndSave(page);
  expect(home.read("openclaw.json")).toBe(externalText.replace("1800", "1e3"));
});

test("a form field displays a conflict immediately and preserves the typed value", async ({ page, openDashboard }) => {
  const { home } = await openDashboard("/settings/tools/exec", { "openclaw.json": CONFIG });
  const timeoutField = getFieldLocator(page, TIMEOUT_PATH);
  await timeoutField.locator("input").fill("60");
  await expect(page.getByText("1 unsaved change")).toBeVisible();
  const externalText = CONFIG.replace("1800", "777");
  home.write("openclaw.json", externalText);
  await expect(timeoutField.locator("pre")).toHaveText(["60", "777"]);
  await expect(page.getByText("1 conflict")).toBeVisible();

  await page.reload();
  await expect(timeoutField.locator("input")).toHaveValue("60");
  await expect(timeoutField.getByRole("alert")).toContainText("was changed by something else");
  await timeoutField.getByRole("button", { name: "Keep what is on disk" }).click();
  await expect(timeoutField.locator("input")).toHaveValue("777");
  await expect(page.getByRole("button", { name: "Review changes" })).toBeHidden();
});

test("the review resolves .env conflicts one variable at a time", async ({ page, openDashboard }) => {
  const { home } = await openDashboard("/env?view=source", { "openclaw.json": "{}", ".env": "A=1\n" });
  await typeInEditor(page, "B=2\nC=2\nD=2\n");
  await expect(page.getByText("1 unsaved change")).toBeVisible();
  home.write(".env", "A=1\nC=3\nB=3\nE=3\n");
  await expect(page.getByText("2 conflicts")).toBeVisible();

  const dialog = await openReviewDialog(page);
  await dialog.locator("[data-conflict=B]").getByRole("button", { name: "Keep yours" }).click();
  await expect(dialog.locator("[data-conflict]")).toHaveCount(1);
  await dialog.getByRole("button", { name: "Keep what is on disk" }).click();
  await dialog.getByRole("button", { name: /^Save/ }).click();
  await expect.poll(() => home.read(".env")).toBe("A=1\nC=3\nB=2\nE=3\nD=2\n");
});

test("the editor of a workspace file preserves the typed text during a conflict", async ({ page, openDashboard }) => {
  const files = { "openclaw.json": "{}", "workspace/SOUL.md": "# Soul\n\nBe kind" };
  const { home } = await openDashboard("/identity/SOUL.md?view=source", files);
  await typeInEditor(page, " and brief.");
  await expect(page.getByText("1 unsaved change")).toBeVisible();
  home.write("workspace/SOUL.md", "# Persona\n\nBe bold");
  await expect(page.locator("[data-conflict]")).toContainText("Be bold");
  await expect(getEditorLines(page)).toContainText("and brief.");
  await page.getByRole("button", { name: "Keep yours" }).click();
  await reviewAndSave(page);
  expect(home.read("workspace/SOUL.md")).toBe("# Persona\n\nBe kind and brief.");
});

test("Ctrl-Z undoes the user's edit but not an external change", async ({ page, openDashboard }) => {
  const files = { "openclaw.json": "{}", "workspace/MEMORY.md": "one\n-\ntwo\n" };
  const { home } = await openDashboard("/files?path=workspace/MEMORY.md", files);
  await typeInEditor(page, "mine");
  await expect(page.getByText("1 unsaved change")).toBeVisible();
  home.write("workspace/MEMORY.md", "theirs\n-\ntwo\n");
  await expect(getEditorLines(page)).toContainText("theirs");

  for (let count = 0; count < 3; count++) await page.keyboard.press("ControlOrMeta+z");
  await expect(getEditorLines(page)).not.toContainText("mine");
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.insertText("later");
  await reviewAndSave(page);
  expect(home.read("workspace/MEMORY.md")).toBe("theirs\n-\ntwo\nlater");
});

test("Ctrl-Z in a form input does not undo an external change", async ({ page, openDashboard }) => {
  const { home } = await openDashboard("/settings/tools/exec", { "openclaw.json": CONFIG });
  const input = getFieldLocator(page, TIMEOUT_PATH).locator("input");
  await input.press("End");
  await page.keyboard.type("0");
  await reviewAndSave(page);
  home.write("openclaw.json", CONFIG.replace("1800", "777"));
  await expect(input).toHaveValue("777");
  await input.press("ControlOrMeta+z");
  await expect(input).toHaveValue("777");
});

test("Undo restores a discarded draft", async ({ page, openDashboard }) => {
  const { home } = await openDashboard("/settings/tools/exec", { "openclaw.json": CONFIG });
  const input = getFieldLocator(page, TIMEOUT_PATH).locator("input");
  await input.fill("60");
  await page.getByRole("button", { name: "Discard" }).dblclick();
  await expect(input).toHaveValue("1800");
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(input).toHaveValue("60");
  await reviewAndSave(page);
  expect(home.read("openclaw.json")).toBe(CONFIG.replace("1800", "60"));
});
