import { expect, test } from "vitest";
import { getConfig } from "@/lib/resolve/config";
import {
  applyFirstFix,
  createRuleInstallation,
  describeRule,
  OLDEST_VERSION,
  runRuleById,
} from "@/tests/support/rule-cases";

const DUPLICATE_KEY_CONFIG = `{
  tools: { deny: ["exec"], profile: "full" },
  // pasted in later
  "tools": { profile: "coding" },
}`;

describeRule("duplicate-key", {
  "both occurrences are reported": [
    { config: DUPLICATE_KEY_CONFIG },
    "warning tools [ignoredKey] line 4 has the same key",
    "warning tools [effectiveKey] on line 2, is ignored",
  ],
  "duplicate in an included file": [
    { config: { logging: { $include: "./log.json5" } }, files: { "log.json5": "{ level: 'info', level: 'warn' }" } },
    "warning level [ignoredKey] level is ignored here",
    "warning level [effectiveKey] level is written again",
  ],
  "same key in two objects": [{ config: "{ a: { x: 1 }, b: { x: 1 } }" }],
});

test("reports a duplicate key on both lines, and the fix merges both values", () => {
  expect(
    runRuleById("duplicate-key", createRuleInstallation({ config: DUPLICATE_KEY_CONFIG })).map(({ line }) => line),
  ).toEqual([2, 4]);
  const after = applyFirstFix("duplicate-key", { config: DUPLICATE_KEY_CONFIG });
  expect(getConfig(after).value).toEqual({ tools: { profile: "coding", deny: ["exec"] } });
  expect(after.disk.read(after.configFile)?.text).toContain("// pasted in later");
});

const createAllowFromSetup = (id: string) => ({ config: `{ channels: { discord: { allowFrom: [${id}] } } }` });

describeRule("rounded-id", {
  "unquoted id above the safe integer range": [
    createAllowFromSetup("123456789012345678"),
    "error channels.discord.allowFrom[0] [unsafeInteger] Put it in quotes",
  ],
  "quoted id": [createAllowFromSetup('"123456789012345678"')],
  "large number in a numeric setting": [
    { config: "{ tools: { web: { fetch: { maxChars: 99999999999999999999 } } } }" },
  ],
});

test("quoting an ID preserves every digit and is not auto-fixable when the ID is already rounded", () => {
  const after = applyFirstFix("rounded-id", createAllowFromSetup("123456789012345678"));
  expect(getConfig(after).value).toEqual({ channels: { discord: { allowFrom: ["123456789012345678"] } } });
  expect(
    runRuleById("rounded-id", createRuleInstallation(createAllowFromSetup("123456789012345680")))[0]?.fix
      ?.isAutoFixable,
  ).toBe(false);
});

const createWorkspaceSetup = (source: string, files = {}) => ({
  config: `{ agents: { defaults: { workspace: "${source}" } } }`,
  files,
});
const WORKSPACE_PATH = "agents.defaults.workspace";

describeRule("lost-backslash", {
  "single backslashes in a path": [
    createWorkspaceSetup(String.raw`D:\bots\new`),
    `warning ${WORKSPACE_PATH} [singleBackslash] forward slashes`,
  ],
  "escaped backslashes in a path": [createWorkspaceSetup(String.raw`D:\\bots\\new`)],
  "escape sequence in a non-path setting": [{ config: String.raw`{ messages: { responsePrefix: "Q:\nA:" } }` }],
});

describeRule("missing-path", {
  "misspelled workspace": [
    createWorkspaceSetup("~/.openclaw/worksapce", { "workspace/SOUL.md": "x" }),
    `warning ${WORKSPACE_PATH} [missingPath] Did you mean "~/.openclaw/workspace"?`,
  ],
  "workspace with a shell-escaped space": [
    createWorkspaceSetup(String.raw`~/My\\ Bot`, { "../My Bot/SOUL.md": "x" }),
    `warning ${WORKSPACE_PATH} [missingPath] Did you mean "~/My Bot"?`,
  ],
  "workspace outside the home directory": [
    createWorkspaceSetup("/Users/old/workspace"),
    `warning ${WORKSPACE_PATH} [missingPath] /Users/old/workspace does not exist`,
  ],
  "workspace that is not created yet": [
    createWorkspaceSetup("~/.openclaw/workspace"),
    `info ${WORKSPACE_PATH} [missingPath] create an empty workspace`,
  ],
  "missing skill directory": [
    { config: { skills: { load: { extraDirs: ["~/skills"] } } } },
    "warning skills.load.extraDirs[0] [missingPath] No skills will be loaded",
  ],
  "command without a directory": [{ config: { mcp: { servers: { a: { command: "npx" } } } } }],
});

describeRule("clamped-value", {
  "values below the minimum and above the maximum": [
    { config: { tools: { web: { fetch: { maxResponseBytes: 5, maxChars: 50_000, maxRedirects: 3 } } } } },
    "warning tools.web.fetch.maxResponseBytes [belowMinimum] instead of 5,",
    "warning tools.web.fetch.maxChars [aboveMaximum] instead of 50,000",
  ],
});

const createTimeZoneSetup = (userTimezone: string) => ({ config: { agents: { defaults: { userTimezone } } } });

describeRule("unknown-time-zone", {
  "Asia/Beijing": [
    createTimeZoneSetup("Asia/Beijing"),
    'warning agents.defaults.userTimezone [unknownTimeZone] Did you mean "Asia/Shanghai"?',
  ],
  "misspelled time zone": [
    createTimeZoneSetup("Europe/Berln"),
    'warning agents.defaults.userTimezone [unknownTimeZone] Did you mean "Europe/Berlin"?',
  ],
  "valid time zone": [createTimeZoneSetup("Asia/Shanghai")],
});

const UNLISTED_PLUGIN_SETUP = { config: { plugins: { allow: ["telegram"], entries: { browser: { enabled: true } } } } };

describeRule("blocked-plugin", {
  "enabled plugin missing from plugins.allow": [
    { ...UNLISTED_PLUGIN_SETUP, version: OLDEST_VERSION },
    "warning plugins.entries.browser.enabled [notInAllowlist] does not list browser",
  ],
  "release that allows enabled plugins implicitly": [UNLISTED_PLUGIN_SETUP],
  "enabled channel with a disabled plugin": [
    { config: { channels: { telegram: { enabled: true } }, plugins: { entries: { telegram: { enabled: false } } } } },
    "warning channels.telegram.enabled [channelPluginDisabled] plugins.entries.telegram.enabled",
  ],
});
