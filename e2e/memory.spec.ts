import { appendFileSync } from "node:fs";
import { createClockEnv } from "../tests/support/clock";
import { expect, reviewAndSave, test, typeInEditor } from "./support/fixtures";

// UTC+14, the largest offset, so that `TODAY` differs from the server clock's UTC date.
const TIME_ZONE = "Pacific/Kiritimati";
const CONFIG = { agents: { defaults: { userTimezone: TIME_ZONE } } };
const SERVER_OPTIONS = { env: createClockEnv("2026-03-01T12:00:00Z") };
const TODAY = "2026-03-02";

test("finds a passage with a Chinese query and promotes it to MEMORY.md", async ({ page, openDashboard }) => {
  const { home } = await openDashboard("/memory", {
    "openclaw.json": CONFIG,
    "workspace/MEMORY.md": "# Memory\r\n\r\n- Old fact\r\n",
    "workspace/memory/2024-02-29.md": "# 闰日\n- 天气不错\n- 决定下周做数据迁移\n",
    "workspace/memory/2024-03-01.md": "- Nothing\n",
  });
  await page.getByRole("searchbox", { name: "Search the notes" }).fill("数据");
  await expect(page.getByText("1 note found.")).toBeVisible();
  await expect(page.getByRole("link", { name: "February 29, 2024, Matches" })).toBeVisible();
  await page.getByRole("link", { name: /决定下周做/ }).click();
  await page.locator("#found").getByRole("button", { name: "Promote to MEMORY.md" }).click();
  await expect(page.locator("#found")).toContainText("In MEMORY.md");
  await reviewAndSave(page);
  expect(home.read("workspace/MEMORY.md")).toBe("# Memory\r\n\r\n- Old fact\r\n- 决定下周做数据迁移 (2024-02-29)\r\n");
});

test("preserves lines appended by the agent during a quick append and a source edit of today's note", async ({
  page,
  openDashboard,
}) => {
  const notePath = `workspace/memory/${TODAY}.md`;
  const { home } = await openDashboard("/memory", { "openclaw.json": CONFIG, [notePath]: "- First\n" }, SERVER_OPTIONS);
  await expect(page.getByRole("link", { name: /, Today, Has a note$/ })).toHaveText("2");

  await page.getByLabel(/^Add a line/).fill("Mine");
  await page.keyboard.press("Enter");
  await expect(page.getByText("- Mine")).toBeVisible();
  appendFileSync(home.path(notePath), "- Agent 1\n");
  await reviewAndSave(page);
  expect(home.read(notePath)).toBe("- First\n- Agent 1\n- Mine\n");

  await page.getByRole("navigation", { name: "View" }).getByRole("link", { name: "Edit" }).click();
  await typeInEditor(page, "- Typed\n");
  appendFileSync(home.path(notePath), "- Agent 2\n");
  await reviewAndSave(page);
  expect(home.read(notePath)).toBe("- First\n- Agent 1\n- Mine\n- Typed\n- Agent 2\n");
});

test("falls back to today's note when the search params are invalid", async ({ page, openDashboard }) => {
  await openDashboard(
    "/memory?note=../../openclaw.json&month=2024-13&at=x&agent=a&agent=b",
    {
      "openclaw.json": CONFIG,
    },
    SERVER_OPTIONS,
  );
  await expect(page.getByRole("heading", { name: `${TODAY}.md` })).toBeVisible();
});
