import { expect, test } from "vitest";
import { buildAddVariableChanges } from "@/lib/changes/add-variable";
import { getFindings } from "@/lib/checks/run";
import { applyChanges } from "@/lib/draft/apply";
import { getEffectiveConfig } from "@/lib/resolve/variables";
import { createTestInstallation } from "@/tests/support/installation";
import { extractPastedSecret, isPossibleSecret } from "./variable-name";

const KEY = "sk-madeUp0123456789abcdefghij";

test.each([KEY, "123456:ABC", "hf_abcdefghijklmnopqrstuvwxyz", "AKIA0123456789ABCDEF", "hunter2", "p@ss word", "密码"])(
  "classifies %s as a possible secret",
  (text) => expect(isPossibleSecret(text)).toBe(true),
);

test.each(["", "M", "OPENAI_API_KEY", "KEY_2", "my_api_key", "Openai_Key2", "OPENROUTER_API_KEY"])(
  "classifies %j as a variable name",
  (text) => expect(isPossibleSecret(text)).toBe(false),
);

test.each([` ${KEY}\n`, `MY_KEY${KEY}`, `${KEY}MY_KEY`, `MY_KEY=${KEY}`])("extracts the secret from %j", (text) =>
  expect(extractPastedSecret(text, "MY_KEY")).toBe(KEY),
);

test("rejects an API key as the name of a new variable", () => {
  expect(() => buildAddVariableChanges(createTestInstallation({}), KEY, "x")).toThrow(/looks like a key/);
});

test("an API key saved inside ${…} is omitted from findings, and the fix moves it to .env", () => {
  const saved = createTestInstallation({ "openclaw.json": { gateway: { auth: { token: `\${${KEY}}` } } } });
  const findings = getFindings(saved);
  expect(JSON.stringify(findings.map(({ message, fix }) => [message, fix?.label]))).not.toMatch(/0123456789/);
  const { fix } = findings.find(({ rule }) => rule === "malformed-variable")!;
  expect(getEffectiveConfig(applyChanges(saved, fix!.changes).installation).gateway).toEqual({ auth: { token: KEY } });
});
