import { openTab } from "../tests/support/actions";
import { MASKING_CASE_FILES, FIXTURE_SECRET_PATTERN } from "../tests/support/masking-case";
import { listDemoPaths } from "../tests/support/routes";
import { expect, openReviewDialog, reviewAndSave, test, typeInEditor } from "./support/fixtures";

const CONFIG = MASKING_CASE_FILES["openclaw.json"]!;
const SECTIONS = ["mcp", "mcp/servers", "env", "env/vars", "browser", "skills/entries/deploy", "channels/googlechat"];
const SERVERS = [...CONFIG.matchAll(/^ {4}(\w+): \{ (?:url|command)/gm)].map(([, name]) => `mcp/servers/${name}`);
const ROUTES = [
  ...listDemoPaths(),
  ...[...SECTIONS, ...SERVERS, "skills/entries/deploy/config", "models/providers/p"].map((path) => `/settings/${path}`),
  ...Object.keys(MASKING_CASE_FILES).map((name) => `/files?path=${name}`),
  "/memory?q=needle",
  "/memory?note=2027-01-05.md",
  "/identity/TOOLS.md",
  "/skills/deploy",
];

const CONFIG_VARIANTS = {
  "as it is": CONFIG,
  "for the latest release": CONFIG.replace("2026.3.28", "2026.9.6"),
  "with a missing quote": CONFIG.replace('pwd: "', "pwd: "),
};

for (const [variant, config] of Object.entries(CONFIG_VARIANTS)) {
  test(`no page or search result contains a planted secret, with the config ${variant}`, async ({ openDashboard }) => {
    const files = { ...MASKING_CASE_FILES, "openclaw.json": config };
    const tab = await openTab(await openDashboard("/", files, { args: ["--read-only"] }));
    for (const route of new Set(ROUTES))
      expect.soft((await tab.readRenderedPage(route)).match(FIXTURE_SECRET_PATTERN), route).toBeNull();
    for (const query of ["needle", "LK", "https", "key"])
      expect
        .soft((await tab.readActionResponse("searchDashboard", query)).match(FIXTURE_SECRET_PATTERN), query)
        .toBeNull();
    expect((await tab.readActionResponse("exportPage", "main")).match(FIXTURE_SECRET_PATTERN)).toBeNull();
    expect((await tab.getPage("/files?path=openclaw.json")).text).toContain("https://gateway.example.com/v1");
  });
}

for (const name of ["openclaw.json", ".env", "workspace/TOOLS.md", "workspace/skills/deploy/config.yaml"]) {
  test(`saving ${name} keeps its secrets, and neither diff shows one`, async ({ page, openDashboard }) => {
    const { home, goto } = await openDashboard(`/files?path=${name}`, MASKING_CASE_FILES);
    const comment = name.endsWith(".json") ? "// edited" : "# edited";
    await typeInEditor(page, comment);
    await expect(await openReviewDialog(page)).toContainText(comment);
    expect((await page.content()).match(FIXTURE_SECRET_PATTERN)).toBeNull();
    await page.keyboard.press("Escape");
    await reviewAndSave(page);
    expect(home.read(name)).toBe(MASKING_CASE_FILES[name] + comment);

    home.write(name, "");
    await goto("/history");
    await expect(page.locator("[data-author=outside]")).toContainText(comment);
    expect((await page.content()).match(FIXTURE_SECRET_PATTERN)).toBeNull();
  });
}
