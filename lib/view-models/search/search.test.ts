import { expect, test } from "vitest";
import { formatPath } from "@/lib/formats/json-path";
import { createTranslator } from "@/lib/i18n/localized-text";
import { BUNDLED_RELEASES } from "@/lib/openclaw/releases";
import { createTestInstallation } from "@/tests/support/installation";
import { searchInstallation } from "./index";
import { getSchemaSearchIndex } from "./setting-index";

const PAGES = [{ href: "/history", label: { en: "History", zh: "历史" } }];
const installation = createTestInstallation({
  "openclaw.json": {
    gateway: { auth: { token: "hunter2" } },
    models: { providers: { "local.box": { baseUrl: "http://127.0.0.1:1", models: [] } } },
  },
  "workspace/SOUL.md": "Kind.",
  "workspace/memory/2026-05-04.md": "Rain.",
  "workspace/skills/tea/SKILL.md": "---\nname: tea-timer\ndescription: Steeps oolong.\n---\n",
});
const runSearch = (query: string, targetInstallation = installation) =>
  searchInstallation(targetInstallation, PAGES, query, createTranslator("en"));

test.each([
  ["port", "/settings/gateway#field/gateway/port"],
  ["ＰＯＲＴ", "/settings/gateway#field/gateway/port"],
  ["网关端口", "/settings/gateway#field/gateway/port"],
  ["exec timeout", "/settings/tools/exec#field/tools/exec/timeoutSeconds"],
  ["tools.exec", "/settings/tools/exec"],
  ["telegram token", "/settings/channels/telegram#field/channels/telegram/botToken"],
  ["local.box baseurl", "/settings/models/providers/local.box#field/models/providers/local.box/baseUrl"],
  ["providers authHeader", "/settings/models/providers/local.box#field/models/providers/local.box/authHeader"],
  ["mcp servers cwd", "/settings/mcp/servers"],
  ["soul", "/files?path=workspace/SOUL.md"],
  ["2026-05", "/files?path=workspace/memory/2026-05-04.md"],
  ["oolong", "/skills/tea?agent=main&at=workspace/skills/tea"],
  ["历史", "/history"],
  ["", "/history"],
])("the top result for %j links to %s", (query, href) => {
  expect(runSearch(query)[0]?.href).toBe(href);
});

test.each(["hunter2", "zzzz", "[", "...", "channels.nothing.here"])("returns no results for %j", (query) => {
  expect(runSearch(query)).toEqual([]);
});

test("finds openclaw.json when the config has a syntax error", () => {
  expect(runSearch("openclaw.json", createTestInstallation({ "openclaw.json": "{" }))[0]?.href).toBe(
    "/files?path=openclaw.json",
  );
});

test.each(BUNDLED_RELEASES)("on %s, searching for a setting's path returns it in the top five results", (version) => {
  const emptyInstallation = createTestInstallation({}, { version });
  const sampledEntries = getSchemaSearchIndex(emptyInstallation.schema).filter((_, index) => index % 25 === 0);
  expect(sampledEntries.length).toBeGreaterThan(100);
  const missingPaths = sampledEntries
    .map(({ path }) => formatPath(path))
    .filter(
      (name) =>
        !runSearch(name, emptyInstallation)
          .slice(0, 5)
          .some(({ locationLabel }) => locationLabel === name),
    );
  expect(missingPaths).toEqual([]);
});
