import AxeBuilder from "@axe-core/playwright";
import type { Locator, Page } from "@playwright/test";
import { snapshotDirectory } from "../tests/support/snapshot";
import { expect, getFieldLocator, reviewAndSave, test } from "./support/fixtures";

const USER_FILES = {
  "openclaw.json": "// mine\n{ gateway: { port: 18999 } }\n",
  "workspace/IDENTITY.md": "- Name: Mine\n",
  "workspace/MEMORY.md": "My facts.\n",
};
const LESSON_COUNT = 10;

const getTourDock = (page: Page) => page.locator("[data-tour]");

async function expectNoOverlap(firstLocator: Locator, secondLocator: Locator) {
  const [a, b] = [(await firstLocator.boundingBox())!, (await secondLocator.boundingBox())!];
  expect(a.x + a.width <= b.x || a.y + a.height <= b.y).toBe(true);
}

/** Waits until the dock shows step `position` and exactly one highlighted element is visible in the viewport. */
async function expectStep(page: Page, position: number) {
  await expect(getTourDock(page)).toContainText(`${position} / `);
  const countVisibleHighlights = () =>
    [...document.querySelectorAll("main *")].filter((element) => {
      const { outlineStyle, outlineOffset } = getComputedStyle(element);
      const { x, y } = element.getBoundingClientRect();
      const isHighlighted = outlineStyle === "solid" && outlineOffset === "3px";
      return isHighlighted && element.contains(document.elementFromPoint(x + 20, y + 20));
    }).length;
  await expect.poll(() => page.evaluate(countVisibleHighlights)).toBe(1);
}

const EXERCISE_SOLVERS: ((page: Page) => Promise<void>)[] = [
  async (page) => {
    const nameInput = page.getByLabel(/^(Name|名字)$/);
    await expect(nameInput).toHaveValue("Crema");
    await nameInput.fill("小蓝");
    await nameInput.press("ArrowLeft");
  },
  async (page) => {
    await page.getByRole("button", { name: /chat log|聊天记录/ }).click();
    await expect(page.locator("[data-meter]")).toContainText(/never reach the model|不会发给模型/);
  },
  (page) => getFieldLocator(page, "models.providers.qingshan.apiKey").getByRole("button", { name: /\.env/ }).click(),
  (page) =>
    getFieldLocator(page, "agents.defaults.model.fallbacks[1]")
      .getByRole("button", { name: /Remove|移除|删除/ })
      .first()
      .click(),
  async (page) => {
    await page.getByRole("button", { name: /Edit binding 3|编辑第 3/ }).click();
    await page
      .getByLabel(/Answered by|由谁回复/)
      .filter({ visible: true })
      .selectOption("scout");
    await page.getByRole("button", { name: /^(Apply|确定)$/ }).click();
  },
];

for (const [locale, width] of [
  ["en-US", 1440],
  ["zh-CN", 390],
] as const) {
  test.describe(`in ${locale} at ${width} px`, () => {
    test.use({ locale, viewport: { width, height: 844 } });

    test("completes every walkthrough step without modifying the user's files", async ({ page, openDashboard }) => {
      test.slow();
      const { home } = await openDashboard("/tour", USER_FILES);
      const initialSnapshot = snapshotDirectory(home.path(""));
      await page.getByRole("link", { name: /^(Start|开始)$/ }).press("Enter");
      await expect(getTourDock(page)).toContainText(locale === "zh-CN" ? "一切都是文件" : "It is all files");
      for (let position = 1; position <= LESSON_COUNT; position++) {
        await expectStep(page, position);
        await expect(page.locator("#layer-1")).toContainText("18999");
        await page.keyboard.press("ArrowRight");
      }
      for (const [index, solveExercise] of EXERCISE_SOLVERS.entries()) {
        await expectStep(page, LESSON_COUNT + index + 1);
        await expect(page.locator("[data-exercise=todo]")).toBeVisible();
        await solveExercise(page);
        await expect(page.locator("[data-exercise=drafted]")).toBeVisible();
        await expectNoOverlap(page.locator("[data-draft-bar]"), getTourDock(page));
        await reviewAndSave(page);
        await expect(page.locator("[data-exercise=done]")).toBeVisible();
        await getTourDock(page)
          .getByText(/^(Next|下一步|Finish|完成)$/)
          .click();
      }
      await expect(page.getByText(/done every exercise|练习全部完成/)).toBeVisible();
      await page.getByRole("link", { name: "OpenClaw Panorama" }).click();
      await expect(page.locator("#layer-1")).toContainText("18999");
      await expect(page.locator("[data-tour], [data-draft-bar] > section")).toHaveCount(0);
      expect(snapshotDirectory(home.path(""))).toEqual(initialSnapshot);
    });
  });
}

test("an exercise URL opens the practice copy, and the exercise is disabled on the user's installation", async ({
  page,
  openDashboard,
}) => {
  const { goto } = await openDashboard("/tour/name", USER_FILES);
  const nameInput = page.getByLabel("Name", { exact: true });
  await expect(nameInput).toHaveValue("Crema");
  await page.getByRole("button", { name: "Back to my installation" }).click();
  await expect(getTourDock(page)).toContainText("only on the practice copy");
  await expect(getTourDock(page)).not.toContainText("Replace the name");
  await page.reload();
  await expect(nameInput).toHaveValue("Crema");

  await page.getByRole("button", { name: "Close the walkthrough" }).press("Escape");
  await expect(page).toHaveURL(/\/tour$/);
  await expect(page.getByRole("button", { name: "My installation", exact: true })).toHaveAttribute(
    "aria-pressed",
    "true",
  );
  await goto("/tour");
  await page.getByRole("link", { name: "Resume at step 11" }).click();
  await expectStep(page, 11);
  await page.getByRole("link", { name: "History" }).click();
  await page.getByRole("link", { name: "Show me" }).click();
  await expectStep(page, 11);
});

test("renders a team step without HTML or images, and enlarges it in presenter view, in read-only mode", async ({
  page,
  openDashboard,
}) => {
  const walkthroughText =
    "## 端口\nAfter: config\nSetting: gateway.port\n\n**Ask** ![x](https://example.com/x.png) <b>first</b>\n\n## Note: nope\nx";
  const { goto } = await openDashboard(
    "/tour",
    { ...USER_FILES, "walkthrough.md": walkthroughText },
    { args: ["--read-only"] },
  );
  await expect(page.locator("main").getByRole("alert")).toContainText(
    "~/.openclaw/walkthrough.md:7: There is no step “nope”",
  );
  await page.getByRole("button", { name: "Presenter view" }).click();
  await expect(page.getByRole("button", { name: "Presenter view" })).toHaveAttribute("aria-pressed", "true");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await goto("/tour/team-端口");
  await expectStep(page, 3);
  await expect(getTourDock(page).locator("strong")).toHaveText("Ask");
  await expect(getTourDock(page).locator("[data-preview] :is(img, b)")).toHaveCount(0);
  await expect(getTourDock(page).locator("strong")).toHaveCSS("font-size", /^2[2-9]/);
  await page.keyboard.press("PageUp");
  await expectStep(page, 2);
  expect((await new AxeBuilder({ page }).include("[data-tour]").analyze()).violations).toEqual([]);

  await goto("/tour/cut");
  await expect(getTourDock(page)).toContainText("you can look but not try");
  await expect(page.getByRole("button", { name: "Paste a long chat log" })).toBeDisabled();
});
