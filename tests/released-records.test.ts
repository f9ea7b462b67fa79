// The fixtures were recorded from the build of commit 6eae957, through its server actions and its `set` command. The
// gateway change came from its draft store, and the journal from killing the server between two files of a save.
import { chmodSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import JSON5 from "json5";
import { expect, onTestFinished, test } from "vitest";
import { HistoryStore } from "@/lib/server/history/store";
import { computeSha256, INVALID_RECORD_MARKER } from "@/lib/server/storage/data-directory";
import { DraftStore } from "@/lib/server/storage/draft-store";
import DATA_FILES from "./fixtures/format-1/data-directory.json";
import OBSERVED from "./fixtures/format-1/observed.json";
import STATE_FILES from "./fixtures/format-1/state-directory.json";
import { openTab, type TestTab } from "./support/actions";
import { startDashboard } from "./support/command";
import { createTempHome } from "./support/home";

const DATA_ROOTS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: "Library/Application Support/openclaw-panorama",
  win32: "AppData/openclaw-panorama/Data",
};
const hasFileModes = process.platform !== "win32";

async function startWithReleasedRecords() {
  const home = createTempHome(STATE_FILES);
  const homePath = home.home.replaceAll("\\", "/");
  const dataDirectory = join(
    homePath,
    DATA_ROOTS[process.platform] ?? ".local/share/openclaw-panorama",
    computeSha256(`${homePath}/.openclaw/openclaw.json`).slice(0, 16),
  );
  const readFixture = (name: string) => DATA_FILES[name as keyof typeof DATA_FILES].replaceAll("%HOME%", homePath);
  for (const name of Object.keys(DATA_FILES)) home.write(join(dataDirectory, name), readFixture(name));
  chmodSync(home.path(".env"), 0o644);
  const server = await startDashboard(home.home);
  onTestFinished(() => server.stop().then(home.remove));
  return { home, server, dataDirectory, readFixture };
}

async function expectDismissedCounts(tab: TestTab, expectedCounts: Record<string, number>) {
  for (const [rule, expectedCount] of Object.entries(expectedCounts)) {
    if (rule === "loose-file-mode" && !hasFileModes) continue;
    const { status, text } = await tab.getPage(`/problems?rule=${rule}`);
    const count = Number(/(\d+) dismissed/.exec(text)?.[1] ?? 0);
    expect.soft({ rule, status, count }).toEqual({ rule, status: 200, count: expectedCount });
  }
}

test("opens the history, the journal, the mask key and the drafts of 6eae957, and saves the draft", async () => {
  const { home, server, dataDirectory, readFixture } = await startWithReleasedRecords();
  const tab = await openTab(server, "draft");
  expect(["02", "03"].map((day) => home.read(`workspace/memory/2026-01-${day}.md`))).toEqual([
    "after crash\n",
    "after crash\n",
  ]);

  const history = new HistoryStore(dataDirectory);
  const entries = [...history.listEntries()].reverse();
  const entryNames = Object.keys(DATA_FILES).filter((name) => name.startsWith("history/entries/"));
  expect(entries).toEqual(entryNames.map((name) => JSON.parse(readFixture(name))));
  expect(entries.map(({ author }) => author).join()).toBe("command,dashboard,dashboard,undo,outside,dashboard");
  const historyPage = await tab.getPage("/history");
  for (const { id } of entries) expect(historyPage.text).toContain(id);

  expect((await tab.getPage("/settings/models/providers/acme")).text).toContain(OBSERVED.mask);
  expect(await tab.callAction("revealSecret", OBSERVED.mask)).toMatchObject({ value: OBSERVED.secret });

  for (const browserId of ["draft", "gateway"]) {
    const { format, ...draft } = JSON.parse(readFixture(`drafts/${computeSha256(browserId).slice(0, 16)}.json`));
    expect(new DraftStore(dataDirectory).get(browserId)).toEqual(draft);
  }
  const gatewayReview = await (await openTab(server, "gateway")).callAction("openReview");
  expect(JSON.stringify(gatewayReview.value.items)).toContain("Water the plants");

  expect(await tab.saveDraft()).toMatchObject({ value: { saved: true } });
  const config = JSON5.parse(home.read("openclaw.json"));
  expect([config.gateway.port, config.messages, config.tools.deny]).toEqual([
    18800,
    {},
    ["cron", "canvas", "browser", "nodes"],
  ]);
  expect(["logging.json5", ".env", "workspace/IDENTITY.md", "workspace/memory/2026-01-01.md"].map(home.read)).toEqual([
    '{ level: "debug" }\n',
    `${STATE_FILES[".env"]}ADDED=草稿\n`,
    "- Name: 豆豆\n",
    "second\nappended\n",
  ]);
  if (hasFileModes) expect(statSync(home.path(".env")).mode & 0o777).toBe(0o600);

  expect(await tab.callAction("restoreVersion", entries[1]!.id, "before")).toMatchObject({ ok: true });
  expect(await tab.saveDraft()).toMatchObject({ value: { saved: true } });
  expect(home.read("workspace/memory/2026-01-01.md")).toBe("first\n");
  const names = readdirSync(dataDirectory, { recursive: true, encoding: "utf8" });
  expect(names.filter((name) => name.includes(INVALID_RECORD_MARKER) || name.startsWith("save-"))).toEqual([]);
}, 180_000);

test("keeps the selected version and every dismissal of 6eae957, including those of absent findings", async () => {
  const { home, server, dataDirectory } = await startWithReleasedRecords();
  const tab = await openTab(server, "main");
  // Only the selected release, 2026.3.28, reports unreadable-jobs.
  await expectDismissedCounts(tab, OBSERVED.dismissedCounts["2026.3.28"]);

  // An update migrates the keys that match. The remaining ones belong to findings of another release.
  expect(await tab.callAction("setFindingDismissed", "0".repeat(24), false)).toMatchObject({ ok: true });
  const { version, dismissed } = JSON.parse(readFileSync(join(dataDirectory, "preferences.json"), "utf8"));
  expect(version).toBe("2026.3.28");
  expect(new Set(dismissed.map((key: string) => key.length))).toEqual(new Set([16, 24]));
  await expectDismissedCounts(tab, OBSERVED.dismissedCounts["2026.3.28"]);

  home.write("cron/jobs.json", OBSERVED.cronJobsText);
  expect(await tab.callAction("selectVersion", "2026.9.6")).toMatchObject({ ok: true });
  await expectDismissedCounts(tab, OBSERVED.dismissedCounts["2026.9.6"]);
}, 180_000);
