import { expect, test } from "vitest";
import { createOverlaySnapshot } from "@/lib/installation/overlay";
import { getConfig } from "@/lib/resolve/config";
import { getEffectiveConfig } from "@/lib/resolve/variables";
import { serializeFile } from "@/tests/support/home";
import { STATE_DIR } from "@/tests/support/installation";
import {
  applyFirstFix,
  createRuleInstallation,
  describeRule,
  OLDEST_VERSION,
  runRuleById,
  type RuleTestSetup,
} from "@/tests/support/rule-cases";

const KEY = "sk-test-0123456789abcdefghij";
const API_KEY_PATH = "models.providers.acme.apiKey";
const createApiKeySetup = (apiKey: unknown, dotenv = "", baseUrl = "https://llm.example.com/v1") => ({
  config: { models: { providers: { acme: { baseUrl, apiKey, models: [] } } } },
  files: { ".env": dotenv },
});
const createApiKeyCases = (texts: string[], ...expected: string[]) =>
  Object.fromEntries(
    texts.map((text): [string, [RuleTestSetup, ...string[]]] => [text, [createApiKeySetup(text), ...expected]]),
  );

describeRule("placeholder-secret", {
  "OpenClaw's redaction placeholder": [
    createApiKeySetup("__OPENCLAW_REDACTED__"),
    `error ${API_KEY_PATH} [redacted] apiKey holds the placeholder`,
  ],
  "placeholders in .env": [
    createApiKeySetup("${A_KEY}", "# keys\nA_KEY=__OPENCLAW_REDACTED__\nB_KEY=changeme"),
    "error .env:2 [redacted] A_KEY holds the placeholder",
    "warning .env:3 [placeholder] B_KEY looks like a placeholder",
  ],
  ...createApiKeyCases(
    ["YOUR_API_KEY", "sk-your-key", "<token>", "sk-ab...yz", "sk-****1234", "sk-xxxxxxxx", "你的密钥"],
    `warning ${API_KEY_PATH} [placeholder] apiKey looks like a placeholder`,
  ),
  ...createApiKeyCases([KEY, "fake-key-1", "${KEY}", "ollama-local"]),
});

test("the fix restores a redacted key from the first backup that contains the real value", () => {
  const masked = createApiKeySetup("__OPENCLAW_REDACTED__");
  const files = { "openclaw.json.bak": masked.config, "openclaw.json.bak.1": createApiKeySetup(KEY).config };
  expect(getConfig(applyFirstFix("placeholder-secret", { ...masked, files })).value).toEqual(
    createApiKeySetup(KEY).config,
  );
});

describeRule("variable-name-as-secret", {
  ...createApiKeyCases(
    ["ACME_API_KEY", "env:ACME_TOKEN", "process.env.ACME_KEY", "%ACME_KEY%"],
    `warning ${API_KEY_PATH} [bareVariableName] variable's name`,
  ),
  ...createApiKeyCases(["OPENAI_API_KEY", "${ACME_KEY}", "$ACME_KEY", "CORRECT_HORSE_9", "YOUR_API_KEY"]),
  "$NAME in a release that does not substitute it": [
    { ...createApiKeySetup("$ACME_KEY"), version: OLDEST_VERSION },
    `warning ${API_KEY_PATH} [bareVariableName] variable's name`,
  ],
});

test("wrapping a name in ${} is auto-fixable only when the variable is defined", () => {
  const isAutoFixable = (dotenv: string) =>
    runRuleById("variable-name-as-secret", createRuleInstallation(createApiKeySetup("ACME_KEY", dotenv)))[0]?.fix
      ?.isAutoFixable;
  expect([isAutoFixable("ACME_KEY=1"), isAutoFixable("")]).toEqual([true, false]);
});

describeRule("malformed-variable", {
  ...createApiKeyCases(
    ["${acme_key}", "${ ACME_KEY }", "＄｛ACME_KEY｝"],
    `warning ${API_KEY_PATH} [invalidSyntax] in capitals`,
  ),
  ...createApiKeyCases(["${ACME_KEY:-none}"], `warning ${API_KEY_PATH} [defaultValue] no default values`),
  ...createApiKeyCases(["${ACME_KEY}", "$${acme}"]),
  "shell expansion in command arguments": [
    { config: { mcp: { servers: { a: { command: "sh", args: ["-c", "echo ${HOME:-/}"] } } } } },
  ],
});

describeRule("missing-variable", {
  "undefined variable": [createApiKeySetup("${ACME_KEY}"), `warning ${API_KEY_PATH} [unset] ACME_KEY is not set`],
  "undefined variable written as $NAME": [
    createApiKeySetup("$ACME_KEY"),
    `warning ${API_KEY_PATH} [unset] ACME_KEY is not set`,
  ],
  "empty variable": [
    createApiKeySetup("${ACME_KEY}", "ACME_KEY="),
    `warning ${API_KEY_PATH} [empty] ACME_KEY is empty`,
  ],
  "undefined variable in a SecretRef": [
    createApiKeySetup({ source: "env", provider: "default", id: "ACME_KEY" }),
    `warning ${API_KEY_PATH} [unset] this secret cannot be read`,
  ],
  "variable defined in the process environment": [{ ...createApiKeySetup("${ACME_KEY}"), env: { ACME_KEY: KEY } }],
  "undefined variable in a disabled channel": [
    { config: { channels: { telegram: { enabled: false, botToken: "${BOT}" } } } },
    "info channels.telegram.botToken [unset] BOT is not set",
  ],
});

describeRule("unknown-secret-provider", {
  "provider missing from secrets.providers": [
    createApiKeySetup({ source: "file", provider: "vault", id: "/key" }),
    `warning ${API_KEY_PATH}.provider [unknownProvider] has no "vault"`,
  ],
  "default env provider": [createApiKeySetup({ source: "env", provider: "default", id: "ACME_KEY" })],
});

describeRule("mangled-secret", {
  ...createApiKeyCases([`Bearer ${KEY}`], `warning ${API_KEY_PATH} [bearerPrefix] starts with "Bearer"`),
  ...createApiKeyCases([`${KEY}\u200b`], `warning ${API_KEY_PATH} [nonAscii] invisible character`),
  ...createApiKeyCases(["sk-ab cd12"], `warning ${API_KEY_PATH} [whitespace] space or line break`),
  "curly quotes in .env": [
    createApiKeySetup("${ACME_API_KEY}", `ACME_API_KEY=“${KEY}”`),
    "warning .env:1 [quoted] ACME_API_KEY has quotes",
  ],
  "password with spaces and non-ASCII characters": [
    { config: { gateway: { auth: { password: "correct horse 电池" } } } },
  ],
});

describeRule("plain-secret", {
  "plaintext API key": [createApiKeySetup(KEY), `warning ${API_KEY_PATH} [plaintext] Move it to .env`],
  "password in a URL": [
    createApiKeySetup("${K}", "", "https://me:pa55word@llm.example.com"),
    "warning models.providers.acme.baseUrl [plaintext] Move it to .env",
  ],
  "plaintext gateway token": [
    { config: { gateway: { auth: { token: "0123abcd" } } } },
    "info gateway.auth.token [plaintext] Move it to .env",
  ],
  "value is the path of a key file": [{ config: { mcp: { servers: { a: { clientKey: "/etc/a/client.key" } } } } }],
  "dummy key for a loopback server": [createApiKeySetup("anything-1", "", "http://127.0.0.1:8080/v1")],
  ...createApiKeyCases(["${ACME_KEY}", "ollama-local", "YOUR_KEY_HERE", "__OPENCLAW_REDACTED__"]),
});

test("moving a secret to .env leaves the effective config unchanged", () => {
  const after = applyFirstFix("plain-secret", createApiKeySetup(`${KEY}#'x`));
  expect(JSON.stringify(getConfig(after).value)).not.toContain(KEY);
  expect(getEffectiveConfig(after)).toEqual(createApiKeySetup(`${KEY}#'x`).config);
});

describeRule("stray-secret", {
  "key in a config comment": [{ config: `{\n  // old: ${KEY}\n}` }, "warning openclaw.json:2 [inComment] This comment"],
  "key in MEMORY.md": [
    { files: { "workspace/MEMORY.md": `# Memory\n- The key is ${KEY}\n` } },
    "warning workspace/MEMORY.md:2 [inPromptFile] MEMORY.md seems to hold a key",
  ],
  "user id in a config comment": [{ config: "{ // ou_0123456789abcdef0123456789abcdef\n}" }],
});

function createFileModeSetup(setup: RuleTestSetup, name: string, mode: number): RuleTestSetup {
  const { disk } = createRuleInstallation(setup);
  const file = `${STATE_DIR}/${name}`;
  return {
    disk: createOverlaySnapshot(disk, new Map([[file, { text: disk.read(file)?.text ?? serializeFile({}), mode }]])),
  };
}

describeRule("loose-file-mode", {
  "world-readable config with a key": [
    createFileModeSetup(createApiKeySetup(KEY), "openclaw.json", 0o644),
    "warning openclaw.json:1 [readable] openclaw.json has mode 644",
  ],
  "group-readable .env": [
    createFileModeSetup(createApiKeySetup("${A_KEY}", `A_KEY=${KEY}`), ".env", 0o640),
    "warning .env:1 [readable] .env has mode 640",
  ],
  "world-writable config": [
    createFileModeSetup({}, "openclaw.json", 0o666),
    "warning openclaw.json:1 [writable] openclaw.json has mode 666",
  ],
  "world-readable config without a key": [createFileModeSetup({}, "openclaw.json", 0o644)],
  "platform is Windows": [{ ...createFileModeSetup({}, "openclaw.json", 0o666), platform: "win32" }],
});

describeRule("env-line-lost", {
  "malformed, overridden and truncated lines": [
    { files: { ".env": "A_KEY＝1\r\nB=1\r\nB=2\r\nC_KEY=ab#cd\r\n" } },
    "warning .env:1 [ignoredLine] full-width",
    "warning .env:2 [overridden] B is set again on line 3",
    "warning .env:4 [truncatedByComment] C_KEY ends at the #",
  ],
  "variable reference in a value": [
    { files: { ".env": "HOST=nas\nURL=http://${HOST}/v1\n" } },
    "warning .env:2 [unexpandedReference] URL holds",
  ],
  "valid file with a BOM, export and comments": [
    { files: { ".env": '\uFEFF# keys\nexport A_KEY="ab#cd" # ours\nB=1\nB=1\n' } },
  ],
});
