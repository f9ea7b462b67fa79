import { describe, expect, test } from "vitest";
import { getReleaseFacts } from "./facts";
import { filterByRelease, resolveHistory, updateList, updateMembers, type FactHistory } from "./history";

interface SampleFacts {
  limit: number;
  legacyName?: string;
  groups: { web: readonly string[]; files: readonly string[] };
}

const createHistory = (): FactHistory<SampleFacts> => [
  { limit: 1, legacyName: "old", groups: { web: ["fetch"], files: ["read"] } },
  { since: "2026.10.2", limit: 3, groups: updateMembers({ web: updateList({ add: ["crawl"], remove: ["fetch"] }) }) },
  { since: "2026.4.9", limit: 2, legacyName: undefined },
  { since: "2026.5.12", groups: updateMembers({ web: updateList({ add: ["search"] }) }) },
];

describe("resolveHistory", () => {
  test.each([
    ["2025.1.1", 1],
    ["2026.4.8", 1],
    ["2026.4.9", 2],
    ["2026.4.10", 2],
    ["2026.9.30", 2],
    ["2026.10.2", 3],
    ["2027.1.1", 3],
  ])("applies the changes up to %s in numeric release order", (version, expectedLimit) => {
    expect(resolveHistory(createHistory(), version).limit).toBe(expectedLimit);
  });

  test("accumulates nested updates, removes undefined members and omits `since`", () => {
    expect(resolveHistory(createHistory(), "2026.10.2")).toStrictEqual({
      limit: 3,
      groups: { web: ["search", "crawl"], files: ["read"] },
    });
  });

  test("does not mutate the history", () => {
    const history = createHistory();
    resolveHistory(history, "2027.1.1");
    expect(history[0]).toStrictEqual(createHistory()[0]);
    expect(history[1]?.since).toBe("2026.10.2");
  });
});

test.each([
  ["2026.4.8", ["always", "retired"]],
  ["2026.4.9", ["always", "retired", "temporary"]],
  ["2026.5.1", ["always", "added"]],
])("filterByRelease includes `since` and excludes `until` for %s", (version, expectedIds) => {
  const entries = [
    { id: "always" },
    { id: "retired", until: "2026.5.1" },
    { id: "temporary", since: "2026.4.9", until: "2026.5.1" },
    { id: "added", since: "2026.5.1" },
  ];
  expect(filterByRelease(entries, version).map(({ id }) => id)).toEqual(expectedIds);
});

describe("getReleaseFacts", () => {
  test.each([
    { version: "2026.5.31", store: "file", agentListKey: "list", totalLimit: 150_000, retiresPricing: false },
    { version: "2026.6.1", store: "database", agentListKey: "list", totalLimit: 60_000, retiresPricing: false },
    { version: "2026.7.40", store: "database", agentListKey: "list", totalLimit: 60_000, retiresPricing: false },
    { version: "2026.8.1", store: "database", agentListKey: "entries", totalLimit: 60_000, retiresPricing: true },
  ])("resolves facts, defaults and migrations for $version", ({ version, ...expected }) => {
    const { cronJobs, configStructure, runtimeDefaults, migrations } = getReleaseFacts(version);
    expect({
      store: cronJobs.store,
      agentListKey: configStructure.agentListKey,
      totalLimit: runtimeDefaults.find(["agents", "defaults", "bootstrapTotalMaxChars"])?.value,
      retiresPricing: migrations.some(({ key }) => key === "models.pricing"),
    }).toEqual(expected);
  });

  test("has no runtime default before the release that introduced it", () => {
    const findDefault = (version: string) =>
      getReleaseFacts(version).runtimeDefaults.find(["gateway", "terminal", "enabled"]);
    expect(["2026.5.31", "2026.6.1", "2026.8.1"].map(findDefault)).toEqual([
      undefined,
      { value: false },
      { value: true },
    ]);
  });

  test.each(["exp", "preview"])("lists the withdrawn Gemini %s image model", (stage) => {
    const { withdrawnModels } = getReleaseFacts("2026.6.1").modelValidation;
    expect(withdrawnModels).toContain(`google/gemini-2.0-flash-${stage}-image-generation`);
  });

  test("memoizes each member", () => {
    expect(getReleaseFacts("2026.8.2").toolCatalog).toBe(getReleaseFacts("2026.8.2").toolCatalog);
  });

  test.each(["2026.3.28", "2026.7.35", "2026.9.6"])("the client component props of %s survive JSON", (version) => {
    const { identity, injection } = getReleaseFacts(version);
    expect(JSON.parse(JSON.stringify({ identity, injection }))).toEqual({ identity, injection });
  });
});
