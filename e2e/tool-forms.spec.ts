import { expect, getFieldLocator, reviewAndSave, test } from "./support/fixtures";

test("stores a search provider's API key in its plugin config, and a loop detection override in its agent entry", async ({
  page,
  openDashboard,
}) => {
  const config = { tools: { loopDetection: { enabled: true } }, agents: { entries: { scout: {} } } };
  const { home, goto } = await openDashboard("/settings/tools/web", { "openclaw.json": config });
  await page.getByRole("button", { name: "brave", exact: true }).click();
  await getFieldLocator(page, "plugins.entries.brave.config.webSearch.apiKey")
    .getByLabel("Key for brave", { exact: true })
    .fill("key-of-the-search");
  await expect(page.getByText("openclaw plugins install @openclaw/brave-plugin").first()).toBeVisible();

  await goto("/settings/tools/loopDetection");
  const override = getFieldLocator(page, "agents.entries.scout.tools.loopDetection.enabled");
  await expect(override).toContainText("Inherited: On");
  await override.getByRole("switch").click();
  await reviewAndSave(page);

  expect(JSON.parse(home.read("openclaw.json"))).toEqual({
    tools: { loopDetection: { enabled: true }, web: { search: { provider: "brave" } } },
    agents: { entries: { scout: { tools: { loopDetection: { enabled: false } } } } },
    plugins: { entries: { brave: { enabled: true, config: { webSearch: { apiKey: "key-of-the-search" } } } } },
  });
});

test("adds a CLI entry to tools.media.models, and reorders the fallbacks when it becomes preferredModel", async ({
  page,
  openDashboard,
}) => {
  const audioModelEntry = { provider: "openai", model: "listener", capabilities: ["audio"] };
  const { home } = await openDashboard("/settings/tools/media", {
    "openclaw.json": { tools: { media: { models: [audioModelEntry] } } },
  });
  const fallbackOrderLinks = page.getByRole("list", { name: "Audio" }).getByRole("link");
  const getEntryField = (key: string) => getFieldLocator(page, `tools.media.models[1].${key}`);
  await page.getByRole("button", { name: "Add a command entry" }).click();
  await getEntryField("command").getByRole("textbox").fill("whisper");
  await expect(getEntryField("provider")).toHaveCount(0);
  await getEntryField("capabilities").getByLabel("audio").check();
  await expect(fallbackOrderLinks).toHaveText(["openai/listener", "cli:whisper"]);

  const argumentForm = getEntryField("args").locator("form");
  await argumentForm.getByRole("combobox").fill("--out={{Out");
  await expect(page.getByRole("listbox").getByRole("option", { name: "--out={{OutputDir}}" })).toHaveCount(1);
  await argumentForm.getByRole("combobox").fill("--out={{OutputDir}}");
  await page.keyboard.press("Enter");

  const picker = getFieldLocator(page, "tools.media.audio.preferredModel").getByRole("combobox");
  await expect(picker.locator("optgroup option")).toHaveText(["listener", "openai/listener", "cli:whisper"]);
  await picker.selectOption("cli:whisper");
  await expect(fallbackOrderLinks).toHaveText(["cli:whisper", "openai/listener"]);
  await reviewAndSave(page);

  expect(JSON.parse(home.read("openclaw.json")).tools.media).toEqual({
    models: [
      audioModelEntry,
      { type: "cli", command: "whisper", args: ["{{AttachmentPath}}", "--out={{OutputDir}}"], capabilities: ["audio"] },
    ],
    audio: { preferredModel: "cli:whisper" },
  });
});

test("collapses a nested group's secondary settings unless one has a finding or is the URL fragment's target", async ({
  page,
  openDashboard,
}) => {
  const media = { image: { enabled: true }, audio: { enabled: true } };
  const { goto } = await openDashboard("/settings/tools/media", { "openclaw.json": { tools: { media } } });
  const maxBytesField = getFieldLocator(page, "tools.media.image.maxBytes");
  await expect(maxBytesField).toBeHidden();
  await getFieldLocator(page, "tools.media.image").getByText("More settings").first().click();
  await maxBytesField.getByRole("textbox").fill("many");
  await expect(page.getByRole("button", { name: "Review changes" })).toBeVisible();

  await page.reload();
  await expect(maxBytesField.getByRole("alert")).toBeVisible();
  await expect(getFieldLocator(page, "tools.media.audio.maxBytes")).toBeHidden();
  await goto("/settings/tools/media#field/tools/media/audio/maxBytes");
  await expect(getFieldLocator(page, "tools.media.audio.maxBytes")).toBeVisible();
});
