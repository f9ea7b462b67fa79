import { symlinkSync } from "node:fs";
import { createSetChange, type Change } from "../lib/formats/change";
import { WRITE_KEY_HEADER } from "../lib/view-models/actions/write-key";
import { listBuiltActions, openTab, sendRequest } from "../tests/support/actions";
import { createTempHome, type TestFiles } from "../tests/support/home";
import { hasRenderError } from "../tests/support/rendered-page";
import { listBuiltPages, listBuiltRoutes } from "../tests/support/routes";
import { snapshotDirectory } from "../tests/support/snapshot";
import { expectNoErrorPage } from "./support/error-page";
import { expect, openReviewDialog, test } from "./support/fixtures";

const SECRET = "a-gateway-token-0123456789";
const FILES = { "openclaw.json": { gateway: { auth: { token: SECRET } } }, "workspace/SOUL.md": "Be kind.\n" };

test("every route and action rejects requests with a missing or invalid token, or a foreign Origin or Host", async ({
  openDashboard,
}) => {
  const dashboard = await openDashboard("/", FILES);
  const tab = await openTab(dashboard);
  await tab.stageChanges(createSetChange(["gateway", "port"], 19001));
  const before = snapshotDirectory(dashboard.home.stateDir);
  const { port } = new URL(dashboard.origin);
  const unauthorizedRequests = [
    { status: 401, cookie: undefined },
    { status: 401, cookie: `panorama-token-${port}=guess` },
    { status: 403, origin: "http://other.example" },
    { status: 403, origin: "http://127.0.0.1:1" },
    { status: 403, origin: "null" },
    { status: 403, host: `other.example:${port}`, origin: `http://other.example:${port}` },
    { status: 403, host: `127.0.0.1.other.example:${port}`, origin: undefined },
  ];
  const routes = [
    ...listBuiltPages(),
    "/revision",
    "/_next/static/x.js",
    "/_next/image?url=/x",
    "/nowhere",
    "/?token=guess",
  ];
  for (const { status, ...headers } of unauthorizedRequests) {
    for (const route of routes) expect((await tab.getPage(route, headers)).status, route).toBe(status);
    for (const { name } of listBuiltActions())
      expect((await tab.postAction(name, [], headers)).status, name).toBe(status);
  }
  for (const { name } of listBuiltActions())
    expect((await tab.postAction(name, [], { origin: undefined })).status, name).toBe(403);
  const dnsRebindingResponse = await sendRequest(dashboard.origin, `/?token=${dashboard.token}`, {
    host: `other.example:${port}`,
  });
  expect(dnsRebindingResponse).toMatchObject({ status: 403, cookies: [] });

  expect(snapshotDirectory(dashboard.home.stateDir)).toEqual(before);
  expect(await tab.saveDraft()).toMatchObject({ value: { saved: true, historyId: expect.any(String) } });
});

/** Add an action to this list only if it cannot modify a file or reveal a secret. */
const COOKIE_ACTIONS = ["switchPracticeMode", "enterStep", "closeTour", "setPresenting"];
const READ_ONLY_ACTIONS = ["previewCronJob", "searchDashboard", "loadSourceHelp", "exportPage", ...COOKIE_ACTIONS];

test("read-only mode rejects every action that writes a file or reveals a secret", async ({ openDashboard }) => {
  const dashboard = await openDashboard("/", FILES, { args: ["--read-only"] });
  const tab = await openTab(dashboard);
  const before = snapshotDirectory(dashboard.home.home);
  for (const { name } of listBuiltActions().filter((action) => !READ_ONLY_ACTIONS.includes(action.name))) {
    expect(await tab.callAction(name, {}, {}), name).toMatchObject({
      ok: false,
      message: expect.stringContaining("read-only"),
    });
  }
  for (const name of READ_ONLY_ACTIONS) expect((await tab.postAction(name, ["main"])).text, name).not.toContain(SECRET);
  for (const page of listBuiltPages()) expect(await tab.readRenderedPage(page), page).not.toContain(SECRET);
  expect(snapshotDirectory(dashboard.home.home)).toEqual(before);
});

test("the session cookie alone cannot write, reveal a secret or obtain another credential", async ({
  openDashboard,
}) => {
  const dashboard = await openDashboard("/", FILES);
  const tab = await openTab(dashboard);
  await tab.stageChanges(createSetChange(["gateway", "port"], 19001));
  const [mask] = /‹•[0-9a-f]{8}•›/.exec((await tab.getPage("/files")).text)!;
  const before = snapshotDirectory(dashboard.home.home);
  const cookieOnly = { [WRITE_KEY_HEADER]: undefined };
  const credentials = new RegExp([SECRET, dashboard.token, tab.writeKey].join("|"));
  expect(tab.cookie).not.toMatch(credentials);

  for (const { name } of listBuiltActions()) {
    const isReading = READ_ONLY_ACTIONS.includes(name);
    const args = isReading ? ["main"] : name === "revealSecret" ? [mask] : [{}, {}];
    const response = await tab.postAction(name, args, cookieOnly);
    expect(JSON.stringify(response), name).not.toMatch(credentials);
    if (!isReading) expect(response.text, name).toContain("This tab can only view");
  }
  const cookieValue = /panorama-token-\d+=([^;]+)/.exec(tab.cookie)![1]!;
  expect((await tab.postAction("revealSecret", [mask], { [WRITE_KEY_HEADER]: cookieValue })).status).toBe(401);
  for (const route of listBuiltPages()) expect(await tab.readRenderedPage(route), route).not.toMatch(credentials);
  for (const route of [...listBuiltPages(), "/revision", `/?token=${cookieValue}`, `/?code=${cookieValue}`, "/?code="])
    expect(JSON.stringify(await tab.getPage(route)), route).not.toMatch(credentials);

  expect(snapshotDirectory(dashboard.home.home)).toEqual(before);
  expect(await tab.callAction("revealSecret", mask)).toEqual({ ok: true, value: SECRET });
});

test("no path, symlink or setting grants access to credentials or to files outside the installation", async ({
  openDashboard,
}) => {
  const privateContent = JSON.stringify({ name: "NOT-FOR-THE-DASHBOARD" });
  const forbiddenFiles = [
    "../private.md",
    "../outside/note.md",
    "credentials/a.json",
    "agents/main/agent/auth-profiles.json",
  ];
  const home = createTempHome({
    ...FILES,
    ...Object.fromEntries(forbiddenFiles.map((name) => [name, privateContent])),
  });
  const symlinks = {
    "workspace/USER.md": forbiddenFiles[0]!,
    "workspace/memory": "../outside",
    "workspace/MEMORY.md": forbiddenFiles[2]!,
  };
  for (const [link, target] of Object.entries(symlinks)) symlinkSync(home.path(target), home.path(link));
  const tab = await openTab(await openDashboard("/", {}, { home }));
  const before = forbiddenFiles.map(home.read);
  const expectNoLeak = async (route: string) => {
    const { status, text } = await tab.getPage(route);
    expect([status < 500, hasRenderError(text), text.includes("NOT-FOR-THE")], route).toEqual([true, false, false]);
  };

  const names = [
    ...forbiddenFiles,
    "workspace/USER.md",
    "workspace/MEMORY.md",
    "workspace/memory/note.md",
    "workspace/memory/new.md",
  ];
  for (const name of [...names, "workspace/../../private.md", "workspace\\..\\..\\private.md", "workspace/a\0.md"]) {
    const file = name.startsWith("..") ? home.path(name) : `${home.stateDir}/${name}`;
    const changes: Change[] = [
      { kind: "append", file, text: "x" },
      { kind: "text", file, before: privateContent, after: null },
      { kind: "json", file, op: "set", path: ["name"], value: "x" },
      { kind: "mode", file, mode: 0o644 },
    ];
    for (const change of changes) expect(await tab.stageChanges(change), name).toMatchObject({ ok: false });
    for (const path of [name, file]) await expectNoLeak(`/files?path=${encodeURIComponent(path)}`);
  }
  const traversalPath = encodeURIComponent("../../private.md");
  const query = ["file", "path", "agent", "day", "note", "id", "entry", "setting"]
    .map((name) => `${name}=${traversalPath}`)
    .join("&");
  for (const page of listBuiltPages()) for (const route of [page, `${page}?${query}`]) await expectNoLeak(route);
  for (const route of listBuiltRoutes()) await expectNoLeak(`${route.replace(/\/\[.*|\/$/, "")}/${traversalPath}`);
  await expectNoLeak(`/_next/static/${"../".repeat(20)}${home.path("../private.md")}`);

  const redirectingChanges = [
    ...forbiddenFiles.map((name) => createSetChange(["agents", "entries", "main"], { $include: home.path(name) })),
    createSetChange(["agents", "defaults", "workspace"], home.stateDir),
  ];
  for (const redirectingChange of redirectingChanges) {
    await tab.stageChanges(redirectingChange);
    for (const route of [
      "/settings/agents/entries/main",
      "/agents",
      ...forbiddenFiles.map((name) => `/files?path=${name}`),
    ])
      await expectNoLeak(route);
    await tab.stageChanges(createSetChange(["agents", "entries", "main", "name"], "x"));
    for (const name of forbiddenFiles)
      expect(await tab.stageChanges({ kind: "append", file: home.path(name), text: "x" })).toMatchObject({ ok: false });
    const review = await tab.postAction("openReview", []);
    expect(review.text).toMatch(/"ok":true|"ok":false,"message":".* is not one of this installation's/);
    expect(review.text).not.toContain("NOT-FOR-THE");
    await tab.callAction("discardDraft");
  }
  expect(forbiddenFiles.map(home.read)).toEqual(before);
});

test("escapes HTML markup in every name and note", async ({ page, openDashboard }) => {
  const markup = "</script><img data-planted src=x onerror=alert(1)>";
  const note = `# ${markup}\n\n- **Name:** ${markup}\n\n[link](javascript:alert(1)) ![picture](http://other.example/a.png)\n`;
  const job = {
    id: markup,
    name: markup,
    schedule: { kind: "cron", expr: markup },
    payload: { kind: "systemEvent", text: markup },
  };
  const config = {
    [markup]: markup,
    meta: { lastTouchedVersion: "2026.3.28" },
    agents: {
      defaults: { model: markup },
      list: [{ id: "main", name: markup, identity: { name: markup, emoji: markup, avatar: "javascript:alert(1)" } }],
    },
    models: { providers: { [markup]: { baseUrl: "javascript:alert(1)", models: [{ id: markup, name: markup }] } } },
    channels: { telegram: { accounts: { [markup]: { name: markup } } } },
    bindings: [{ agentId: markup, match: { channel: markup } }],
  };
  const notes = ["AGENTS", "SOUL", "IDENTITY", "USER", "MEMORY", "HEARTBEAT", "BOOT", "memory/2026-01-01"];
  const files: TestFiles = {
    "openclaw.json": `// ${markup}\n${JSON.stringify(config)}`,
    ".env": `${markup}\nA_DIR=/${markup}\n`,
    "cron/jobs.json": { version: 1, jobs: [job] },
    "workspace/skills/stock-report/SKILL.md": `---\nname: stock-report\ndescription: ${markup}\nhomepage: "javascript:alert(1)"\n---\n${note}`,
    ...Object.fromEntries(notes.map((name) => [`workspace/${name}.md`, note])),
    ...(process.platform !== "win32" && { "workspace/memory/<img data-planted src=x>.md": note }),
  };
  const dashboard = await openDashboard("/", files);
  const injectedElements = page.locator("[data-planted], [href^='javascript:'], [src^='javascript:']");
  let escapedMarkupPageCount = 0;
  for (const route of ["/settings/models", `/files?path=${encodeURIComponent(markup)}`, ...listBuiltPages()]) {
    await dashboard.goto(route);
    await expectNoErrorPage(page, route);
    await expect(injectedElements, route).toHaveCount(0);
    escapedMarkupPageCount += Number((await page.locator("body").textContent())!.includes("<img data-planted"));
  }
  expect(escapedMarkupPageCount).toBeGreaterThan(5);

  const browserId = (await page.context().cookies()).find(({ name }) => name === "panorama-browser")!.value;
  await (
    await openTab(dashboard, browserId)
  ).stageChanges({ kind: "append", file: dashboard.home.path("workspace/SOUL.md"), text: markup });
  await dashboard.goto("/");
  await expect(await openReviewDialog(page)).toContainText("<img data-planted");
  await expect(injectedElements).toHaveCount(0);
});

test("masks the secrets on both sides of a conflict", async ({ openDashboard }) => {
  const dashboard = await openDashboard("/", FILES);
  const tab = await openTab(dashboard);
  await tab.stageChanges(createSetChange(["gateway", "auth", "token"], "typed-in-the-form"));
  dashboard.home.write("openclaw.json", { gateway: { auth: { token: "short" } } });
  const { value } = await tab.callAction("openReview");
  expect(value.conflicts).toHaveLength(1);
  expect(JSON.stringify(value)).not.toMatch(/typed-in|short|a-gateway-token/);
});
