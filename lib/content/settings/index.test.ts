import { describe, expect, it } from "vitest";
import { parsePath } from "@/lib/formats/json-path";
import { BUNDLED_RELEASES } from "@/lib/openclaw/releases";
import { getBundledSchema } from "@/lib/schema/bundled";
import { findDeclaredNodes } from "@/tests/support/schema-patterns";
import { findSettingHelpEntry, SETTING_HELP_TABLE } from "./index";

const schemas = BUNDLED_RELEASES.map(getBundledSchema);
const findSchemaNodes = (pattern: string) => schemas.flatMap((schema) => findDeclaredNodes(schema, pattern));
const findHelp = (path: string) => findSettingHelpEntry(parsePath(path));

describe("setting help table", () => {
  it("contains only patterns that at least one bundled schema declares", () => {
    expect(Object.keys(SETTING_HELP_TABLE).filter((pattern) => findSchemaNodes(pattern).length === 0)).toEqual([]);
  });

  it("covers at least 300 settings, excluding groups and shared entries", () => {
    const settings = Object.entries(SETTING_HELP_TABLE).filter(([pattern]) => !findSchemaNodes(pattern)[0]?.properties);
    expect(new Set(settings.map(([, guide]) => guide)).size).toBeGreaterThanOrEqual(300);
  });

  it("has an entry for every top-level section and for the parent of every entry", () => {
    const sections = schemas.flatMap(({ properties }) => Object.keys(properties ?? {}));
    const groups = Object.keys(SETTING_HELP_TABLE).map((pattern) => pattern.split(".").slice(0, -1).join("."));
    const requiredPatterns = [...sections, ...groups].filter((pattern) => pattern && !pattern.endsWith("*"));
    expect([...new Set(requiredPatterns)].filter((pattern) => !findSettingHelpEntry(pattern.split(".")))).toEqual([]);
  });

  it("has English and Chinese help text for every entry", () => {
    const hanPattern = /\p{Script=Han}/u;
    const invalidEntries = Object.entries(SETTING_HELP_TABLE).filter(
      ([, { help }]) => hanPattern.test(help.en) || !hanPattern.test(help.zh),
    );
    expect(invalidEntries).toEqual([]);
  });

  it.each([
    ["agents.entries.scout.tools.exec.cleanupMs", "tools.exec.cleanupMs"],
    ["agents.list[2].heartbeat.every", "agents.defaults.heartbeat.every"],
    ["agents.list[0].groupChat.mentionPatterns", "messages.groupChat.mentionPatterns"],
    ["channels.telegram.accounts.work.dmPolicy", "channels.*.dmPolicy"],
    ['models.providers["local.box"].models[0].id', "models.providers.*.models.*.id"],
    ["plugins.entries.memory-core.enabled", "plugins.entries.*.enabled"],
  ])("resolves %s to the entry for %s", (path, pattern) => {
    expect(findHelp(path)).toBeDefined();
    expect(findHelp(path)).toBe(SETTING_HELP_TABLE[pattern]);
  });

  it.each(["constructor", "tools.__proto__", "tools.exec.nonsense"])("returns undefined for %s", (path) => {
    expect(findHelp(path)).toBeUndefined();
  });
});
