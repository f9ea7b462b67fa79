import { expect, test } from "vitest";
import { createTranslator } from "@/lib/i18n/localized-text";
import { getIncludeMountPaths } from "@/lib/resolve/config/mounts";
import { createTestInstallation, STATE_DIR } from "@/tests/support/installation";
import { getSourceHelp } from "./source-help";

const installation = createTestInstallation({
  "openclaw.json": { agents: { $include: "parts/agents.json5" } },
  "parts/agents.json5": { entries: { writer: { $include: "writer.json5" } } },
  "parts/writer.json5": "{}",
});
const getHelp = (path: string) => getSourceHelp(installation, path.split("."), createTranslator("en"));

test("describes a setting's type and default, and returns undefined for an unknown setting", () => {
  expect(getHelp("tools.exec.timeoutSeconds")?.paragraphs.slice(1)).toEqual([
    "Must be a whole number.",
    "Default: 1800",
  ]);
  expect(getHelp("tools.nothing")).toBeUndefined();
});

test("suggests the keys and enum values of every union branch", () => {
  expect(getHelp("agents.defaults.model")?.keys.map(({ key }) => key)).toEqual(
    expect.arrayContaining(["primary", "fallbacks"]),
  );
  expect(getHelp("gateway.auth.token.source")?.values).toEqual(["env", "file", "exec", "store"]);
});

test("suggests the configured agent ids for bindings[].agentId", () => {
  expect(getHelp("bindings.0.agentId")?.values).toEqual(["writer"]);
});

test("maps a nested included file to its path in the merged config", () => {
  expect(getIncludeMountPaths(installation).get(`${STATE_DIR}/parts/writer.json5`)).toEqual([
    "agents",
    "entries",
    "writer",
  ]);
});
