import { openTab } from "../tests/support/actions";
import { listDemoPaths } from "../tests/support/routes";
import { expect, test } from "./support/fixtures";

const CONFIG = `{
  // old key: sk-ant-api03-PLANTEDinAcomment0123456789abcdef
  gateway: { mode: "local", auth: { mode: "token", token: "PLANTED-gateway-token" } },
  env: { vars: { SERVICE_KEY: "PLANTED-in-env-vars" } },
  models: { providers: { $include: "./providers.json5" } },
  channels: { telegram: { botToken: "123456:PLANTED-bot-token", proxy: "http://me:PLANTED-proxy-pass@proxy.example" } },
  mcp: { servers: { docs: { command: "docs", args: ["--token", "PLANTED-in-args"], env: { DOCS_KEY: "PLANTED-mcp-env" } } } },
  skills: { entries: { notes: { apiKey: "PLANTED-skill-key" } } },
  hooks: { token: "\${HOOK_TOKEN}" },
}`;
const FILES = {
  "providers.json5": `{ acme: { baseUrl: "https://llm.example/v1?key=PLANTED-in-query", apiKey: "PLANTED-provider-key",
    headers: { "X-Team": "PLANTED-header" }, models: [{ id: "m", name: "m" }] } }`,
  ".env": "HOOK_TOKEN=PLANTED-in-dotenv\n# OLD_TOKEN=PLANTED-commented-out\n",
  "openclaw.json.bak": '{ gateway: { auth: { token: "PLANTED-in-backup" } } }',
  "credentials/oauth.json": '{ "token": "PLANTED-credential" }',
  "workspace/MEMORY.md": "- The gateway token is PLANTED-gateway-token\n",
  "workspace/memory/2026-01-02.md": "- roast: pasted PLANTED-in-dotenv by mistake\n",
  "workspace/skills/stock-report/SKILL.md": "---\nname: stock-report\ndescription: Uses PLANTED-skill-key\n---\n",
};

for (const [state, config] of [
  ["valid", CONFIG],
  ["unparsable", CONFIG.replace('"local",', '"local"，')],
]) {
  test(`no page, review or search response contains a secret when the config is ${state}`, async ({
    openDashboard,
  }) => {
    const dashboard = await openDashboard(
      "/",
      { ...FILES, "openclaw.json": config! },
      { env: { HOOK_TOKEN: "PLANTED-in-process" } },
    );
    const tab = await openTab(dashboard);
    dashboard.home.write(".env", "HOOK_TOKEN=PLANTED-rotated-value\n# OLD=PLANTED-in-dotenv\n");
    const staged = await tab.stageChanges({ kind: "env", name: "NEW_TOKEN", value: "PLANTED-in-draft" });
    const responses = [JSON.stringify([staged, await tab.callAction("openReview")])];
    expect(responses[0]).toContain("NEW_TOKEN");

    const fileRoutes = Object.keys(FILES).map((name) => `/files?path=${name}`);
    const settingsPaths = [
      "gateway/auth",
      "env",
      "mcp/servers/docs",
      "skills/entries",
      "hooks",
      "models/providers/acme",
    ];
    const otherRoutes = ["/identity/MEMORY.md", "/memory?note=2026-01-02.md", "/memory?q=pasted", "/env?view=source"];
    for (const route of [
      ...listDemoPaths(),
      ...fileRoutes,
      ...settingsPaths.map((path) => `/settings/${path}`),
      ...otherRoutes,
    ]) {
      expect.soft((await tab.readRenderedPage(route)).match(/.{0,80}PLANTED.{0,30}/g), route).toBeNull();
    }
    responses.push(await tab.readActionResponse("searchDashboard", "stock"));
    expect(responses.join()).not.toContain("PLANTED");
  });
}
