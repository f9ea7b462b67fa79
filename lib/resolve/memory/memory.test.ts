import { expect, test } from "vitest";
import { buildMemoryPromotionChange } from "@/lib/changes/promote-note";
import { getSessionKindsForFile } from "@/lib/resolve/context";
import { createTestInstallation } from "@/tests/support/installation";
import { getMemoryNotes, getRecentNotes } from "./index";
import { searchNotes } from "./search";

const installation = createTestInstallation({
  "workspace/memory/2026-03-01.md": "# 周日\r\n和老何讨论了数据迁移：下周开始。\r\nDeploy (v2) went well",
  "workspace/memory/2026-03-02-standup.md": "deploy again",
  "workspace/memory/2026-02-30.md": "no such day",
  "workspace/memory/topics/garden.md": "Tomatoes",
  "workspace/memory/.dreams/hidden.md": "deploy",
  "workspace/memory/state.json": "{}",
});
const searchNoteNames = (query: string) =>
  searchNotes(installation, "main", query, 10).matching.map(({ name }) => name);

test("lists daily notes newest first, followed by the other notes", () => {
  expect(getMemoryNotes(installation, "main").map(({ name, date }) => [name, date])).toEqual([
    ["2026-03-02-standup.md", "2026-03-02"],
    ["2026-03-01.md", "2026-03-01"],
    ["2026-02-30.md", undefined],
    ["topics/garden.md", undefined],
  ]);
});

test.each([
  ["Asia/Shanghai", "2026-03-01", "2026-02-28"],
  ["America/New_York", "2026-02-28", "2026-02-27"],
])("computes today and yesterday in the user's time zone %s", (userTimezone, today, yesterday) => {
  const zonedInstallation = createTestInstallation({ "openclaw.json": { agents: { defaults: { userTimezone } } } });
  expect(getRecentNotes(zonedInstallation, "main", new Date("2026-02-28T17:00Z"))).toMatchObject({
    today: { date: today },
    yesterday: { date: yesterday },
  });
});

test("search matches all query terms, ignoring case and character width", () => {
  expect(searchNoteNames("DEPLOY")).toEqual(["2026-03-02-standup.md", "2026-03-01.md"]);
  expect(searchNoteNames("迁移:下周　ｄｅｐｌｏｙ")).toEqual(["2026-03-01.md"]);
  expect(searchNoteNames("(v2)")).toEqual(["2026-03-01.md"]);
  expect([searchNoteNames(".*"), searchNoteNames("  ")]).toEqual([[], []]);
});

test("an excerpt contains the matching line and the match's span", () => {
  expect(searchNotes(installation, "main", "数据", 1).hits[0]!.excerpts).toEqual([
    { offset: 12, text: "和老何讨论了数据迁移：下周开始。", highlights: [{ start: 6, end: 8 }] },
  ]);
});

test("injects MEMORY.md into group sessions on 2026.7.35 but not on the latest version", () => {
  expect(getSessionKindsForFile(createTestInstallation({}, { version: "2026.7.35" }), "main", "MEMORY.md")).toEqual([
    "main",
    "group",
  ]);
  expect(getSessionKindsForFile(createTestInstallation({}), "main", "MEMORY.md")).toEqual(["main"]);
});

test.each([
  ["", "- Likes tea", "- Likes tea (2026-03-01)\n"],
  ["# Memory\r\n\r\n- Old\r\n", "- Likes tea", "- Likes tea (2026-03-01)\n"],
  ["# Memory\n", "Likes tea", "\nLikes tea (2026-03-01)\n"],
  ["- Likes teapots\n", "- Likes tea", "- Likes tea (2026-03-01)\n"],
  ["- Old\n", "```\nls\n```", "\n```\nls\n```\n"],
  ["- Likes tea (2026-01-01)\n", "- Likes tea", undefined],
  ["\uFEFF* Likes tea  \r\n", "- Likes tea", undefined],
  ["- Dislikes tea\n", "tea", "\ntea (2026-03-01)\n"],
  ["- 不喜欢喝茶\n", "喜欢喝茶", "\n喜欢喝茶 (2026-03-01)\n"],
  ["- Likes tea (only green)\n", "- Likes tea", "- Likes tea (2026-03-01)\n"],
])("with MEMORY.md %j, promoting %j appends %j", (memory, passage, text) => {
  const change = buildMemoryPromotionChange(
    createTestInstallation({ "workspace/MEMORY.md": memory }),
    "main",
    passage,
    "2026-03-01",
  );
  expect(change).toEqual(text && { kind: "append", file: expect.stringMatching(/MEMORY\.md$/), text });
});
