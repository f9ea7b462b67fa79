import { expect, test } from "vitest";
import type { Installation } from "@/lib/installation";
import type { TestFiles } from "@/tests/support/home";
import { createTestInstallation, HOME, STATE_DIR } from "@/tests/support/installation";
import { getConfig } from "./index";
import { getOwningSource, getSourceLocation } from "./source-location";

const SPLIT_CONFIG_FILES = {
  "openclaw.json": `{ $include: ["parts/a.json5", "parts/b.json5"], tools: { deny: ["three"] } }`,
  "parts/a.json5": `{ tools: { deny: ["one"], profile: "full" }, gateway: { $include: "gateway.json5" } }`,
  "parts/b.json5": `{ tools: { deny: ["two"], profile: "coding" } }`,
  "parts/gateway.json5": `{\n  port: 1, // mine\n}`,
};

test("treats a missing config file as an empty config", () => {
  expect(getConfig(createTestInstallation({}))).toEqual({
    value: {},
    files: [`${STATE_DIR}/openclaw.json`],
    problems: [],
  });
});

test("merges includes in order, concatenates arrays and applies sibling keys last", () => {
  const { value, files } = getConfig(createTestInstallation(SPLIT_CONFIG_FILES));
  expect(value).toEqual({ tools: { deny: ["one", "two", "three"], profile: "coding" }, gateway: { port: 1 } });
  expect(files.toSorted()).toEqual(Object.keys(SPLIT_CONFIG_FILES).map((name) => `${STATE_DIR}/${name}`));
});

const createIncludeChain = (length: number, includesPerFile = 1): TestFiles =>
  Object.fromEntries(
    Array.from({ length: length + 1 }, (_, level) => [
      level === 0 ? "openclaw.json" : `${level}.json`,
      level === length ? { list: [1] } : { $include: Array(includesPerFile).fill(`${level + 1}.json`) },
    ]),
  );

test("allows includes nested ten levels deep", () => {
  expect(getConfig(createTestInstallation(createIncludeChain(10))).value).toEqual({ list: [1] });
});

test.each<[string, TestFiles, RegExp, files: number]>([
  ["a list as root", { "openclaw.json": "[]" }, /must be an object/, 1],
  ["a missing include", { "openclaw.json": { $include: "a" } }, /no file "a"/, 2],
  ["a broken include", { "openclaw.json": { $include: "a" }, a: "{，}" }, /full-width/, 2],
  ["a number", { "openclaw.json": { $include: [1] } }, /file name/, 1],
  ["siblings of a list", { "openclaw.json": { x: { $include: "a", y: 1 } }, a: [] }, /other keys/, 2],
  ["a cycle", { "openclaw.json": { $include: "a" }, a: { $include: "./openclaw.json" } }, /cycle/, 2],
  ["eleven levels", createIncludeChain(11), /10 includes deep/, 11],
  ["an exploding diamond", createIncludeChain(10, 10), /limit/, 11],
  ["a file outside", { "openclaw.json": { $include: "../a" }, "../a": {} }, /outside/, 1],
  ["a directory", { "openclaw.json": { $include: "a" }, "a/b": {} }, /no file/, 1],
  ["a big file", { "openclaw.json": { $include: "a" }, a: `{}${" ".repeat(2 ** 21)}` }, /2 MiB/, 2],
])("reports a config problem for %s", (_, files, reason, expectedFileCount) => {
  const config = getConfig(createTestInstallation(files));
  expect(config.problems.map(({ message }) => message.en)).toEqual([expect.stringMatching(reason)]);
  expect(config.value).toEqual({});
  expect(config.files).toHaveLength(expectedFileCount);
});

test("rejects an include whose symlink points outside the config directory", () => {
  const baseInstallation = createTestInstallation({ "openclaw.json": { $include: "a" }, a: {} });
  const stat = (path: string) =>
    path === `${STATE_DIR}/a`
      ? { ...baseInstallation.disk.stat(path)!, realPath: "/elsewhere/a" }
      : baseInstallation.disk.stat(path);
  const { problems, files } = getConfig({ ...baseInstallation, disk: { ...baseInstallation.disk, stat } });
  expect(problems[0]!.message.en).toMatch(/symlink/);
  expect(files).toHaveLength(1);
});

test("rejects a hard-linked include but allows a hard-linked config file", () => {
  const baseInstallation = createTestInstallation({ "openclaw.json": { $include: "a" }, a: {} });
  const getHardLinkProblems = (name: string) => {
    const stat = (path: string) =>
      path === `${STATE_DIR}/${name}`
        ? { ...baseInstallation.disk.stat(path)!, links: 2 }
        : baseInstallation.disk.stat(path);
    return getConfig({ ...baseInstallation, disk: { ...baseInstallation.disk, stat } }).problems.map(
      ({ message }) => message.en,
    );
  };
  expect(getHardLinkProblems("a")).toEqual([expect.stringMatching(/hard link/)]);
  expect(getHardLinkProblems("openclaw.json")).toEqual([]);
});

test("allows includes from OPENCLAW_INCLUDE_ROOTS in versions that support it", () => {
  const files = { "openclaw.json": { $include: `${HOME}/shared/a` }, "../shared/a": { x: 1 } };
  const readConfig = (extra: TestFiles, options: Partial<Installation>) =>
    getConfig(createTestInstallation({ ...files, ...extra }, options)).value;
  const env = { OPENCLAW_INCLUDE_ROOTS: "/other:~/shared" };
  expect(readConfig({}, { env })).toEqual({ x: 1 });
  expect(readConfig({ ".env": "OPENCLAW_INCLUDE_ROOTS=~/shared" }, {})).toEqual({ x: 1 });
  expect(readConfig({}, { env, version: "2026.3.28" })).toEqual({});
});

test("resolves a config path to the file that supplies its value", () => {
  const installation = createTestInstallation(SPLIT_CONFIG_FILES);
  const paths = [
    ["tools", "profile"],
    ["tools", "deny", 1],
    ["tools", "deny", 3],
    ["gateway", "auth", "mode"],
  ];
  expect(paths.map((path) => getOwningSource(installation, path))).toEqual([
    { file: `${STATE_DIR}/parts/b.json5`, path: ["tools", "profile"] },
    { file: `${STATE_DIR}/parts/b.json5`, path: ["tools", "deny", 0] },
    { file: `${STATE_DIR}/openclaw.json`, path: ["tools", "deny", 1] },
    { file: `${STATE_DIR}/parts/gateway.json5`, path: ["auth", "mode"] },
  ]);
});

test("locates a path at its key, or at the nearest existing ancestor", () => {
  const installation = createTestInstallation(SPLIT_CONFIG_FILES);
  const port = { file: `${STATE_DIR}/parts/gateway.json5`, span: { start: 4, end: 8 } };
  expect(getSourceLocation(installation, ["gateway", "port"])).toEqual({ ...port, comment: "mine" });
  expect(getSourceLocation(installation, ["gateway", "port", "x"])).toEqual(port);
  expect(getSourceLocation(installation, ["port", "x"], port.file)).toEqual(port);
  expect(getSourceLocation(createTestInstallation({ "openclaw.json": "{" }), ["a"]).span).toEqual({ start: 0, end: 0 });
});
