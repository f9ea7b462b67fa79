import { createHash } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { applyChanges } from "@/lib/draft/apply";
import { createSetChange, type Change } from "@/lib/formats/change";
import { parseDotenv } from "@/lib/formats/dotenv";
import { getValueAtPath, parsePath } from "@/lib/formats/json-path";
import { parseJson5 } from "@/lib/formats/json5/parse";
import { containsMask } from "@/lib/formats/mask";
import { createPositionMapper } from "@/lib/formats/position";
import { createVerbatimText } from "@/lib/i18n/localized-text";
import { UserError } from "@/lib/i18n/user-error";
import { getConfig } from "@/lib/resolve/config";
import { createTestInstallation, STATE_DIR } from "@/tests/support/installation";
import { json5DocumentArbitrary } from "@/tests/support/json5-arbitraries";
import { findSecretsInFile, isSecretPath } from "./index";
import { createMasker } from "./masking";

const masker = createMasker((secretInput) => createHash("sha256").update(secretInput).digest("hex").slice(0, 8));
const KEY = "Zq7hunter2w";
const findSecretValues = (name: string, text: string) =>
  findSecretsInFile(createTestInstallation({ [name]: text }), `${STATE_DIR}/${name}`).map(({ value }) => value);
const createTextChange = (after: string): Change => ({ kind: "text", file: "", before: null, after });
const unmaskText = (text: string) => getValueAtPath(masker.unmaskChange(createTextChange(text)), ["after"]);

test("classifies config paths as secret or non-secret", () => {
  const secretInput = [
    "gateway.auth.token",
    "a.botToken",
    "a.apiKeys[0]",
    "a.models[0].apiKey",
    "a.accounts.token",
    "a.headers.X-Any",
    "env.vars.A",
    "env.A",
    "a.tls.key",
    "a.serviceAccount.client_email",
  ];
  const nonSecretPaths = [
    "a.maxTokens",
    "a.tokenFile",
    "a.apiKeyEnv",
    "a.apiKey.id",
    "env.vars",
    "env.shellEnv.enabled",
    "secrets.providers.a.path",
    "agents.entries.secretary.name",
    "session.mainKey",
    "agents.entries.secretary",
    "skills.entries.1password.enabled",
    "a.requiredHeaders[0]",
  ];
  expect([...secretInput, ...nonSecretPaths].filter((path) => isSecretPath(parsePath(path)))).toEqual(secretInput);
});

describe("secret detection", () => {
  test.each([
    `{ a: { apiKey: "${KEY}", apiKey: "\${KEY}" } }`,
    `{ a: { headers: { "X-Team": '${KEY}', "Content-Type": "application/json" } } }`,
    `{ a: { token: "\${PREFIX}${KEY}" } }`,
    `{ url: "https://me:${KEY}@example.com/v1" }`,
    `{ url: "https://example.com/v1?a=b&api_key=${KEY}&c=d" }`,
    `{ args: ["--token", "${KEY}", "--port", "1"] }`,
    `{ args: ["--api-key=${KEY}"] }`,
    `{ args: ["-H", "X-Api-Key: ${KEY}"] }`,
    `{ command: "line\\nMY_TOKEN=${KEY} run" }`,
    `{\n// apiKey: "${KEY}",\n}`,
    `{ /* old key was ${KEY} */ }`,
    `{ // 旧密钥：${KEY}\n}`,
    `{ headers: {\n// "X-Team": "${KEY}"\n} }`,
    `{ apiKey：“${KEY}”，\n b: 1 }`,
    `{ apiKey: ${KEY}, b: 1 }`,
    `{ "apiKey: "${KEY}", b: 1 }`,
    `{ a: 1 apiKey: "${KEY}"`,
  ])("finds the secret in the config %s", (text) => {
    expect(findSecretValues("openclaw.json", text)).toEqual([KEY]);
  });

  test("finds no secret in variable references, SecretRefs, numeric limits or ordinary comments", () => {
    const text = `{ // the token is in .env: see the docs
      token: "\${TOKEN}", apiKey: { source: "env", provider: "default", id: "MY_KEY" }, maxTokens: 8192, password: "",
      headers: { Authorization: "Bearer \${TOKEN}" }, model: "openai/gpt-5.4", url: "http://127.0.0.1:8080/v1" }`;
    expect(findSecretValues("openclaw.json", text)).toEqual([]);
  });

  test.each([
    `ANY=${KEY}`,
    `export A="${KEY}" # mine`,
    `# OLD=${KEY}`,
    `A＝${KEY}`,
    `set A=${KEY}`,
    `A_KEY ${KEY}`,
    KEY,
    `DB=https://me:${KEY}@example.com`,
  ])("finds the secret in the .env line %s", (line) => {
    expect(
      findSecretValues(".env", `\uFEFF# Notes: mine\r\nPORT=18789\r\nDATA_DIR=~/data\r\n${line}\r\nDEBUG=true\r\n`),
    ).toEqual([KEY]);
  });

  test("finds realistic keys in Markdown and ignores placeholders", () => {
    const realisticKey = `sk-${"a1B2".repeat(8)}`;
    expect(
      findSecretValues(
        "a.md",
        `Use ${realisticKey}, not sk-xxxxxxxxxxxxxxxxxxxx or API_KEY=your-key. A task-list-of-2026-items-to-do.`,
      ),
    ).toEqual([realisticKey]);
  });
});

describe("masked installation", () => {
  const LONG_SECRET = `${KEY}-and-then-some`;
  const installation = createTestInstallation(
    {
      "openclaw.json": `{ auth: { password: 123456, token: "a\\"b" }, note: "see ${LONG_SECRET}", x: "\${FROM_SHELL}", lmstudio: { apiKey: "lmstudio" }, model: "lmstudio/m" }`,
      ".env": `A=${LONG_SECRET}\nB=cut#short\n`,
      "workspace/MEMORY.md": `Key: ${LONG_SECRET}.`,
    },
    { env: { PATH: "/bin", SOME_TOKEN: "from-the-process", FROM_SHELL: "also-from-there" } },
  );
  const masked = masker.maskInstallation(installation);
  const readText = (name: string, sourceInstallation = masked) =>
    sourceInstallation.disk.read(`${STATE_DIR}/${name}`)!.text!;
  const config = getConfig(masked).value as any;

  test("contains no secrets and preserves non-secret values and prose length", () => {
    const allOutput = JSON.stringify([
      masked.env,
      ...["openclaw.json", ".env", "workspace/MEMORY.md"].map((name) => readText(name)),
    ]);
    expect(allOutput).not.toMatch(/hunter2|123456|short|from-the/);
    expect([config.model, masked.env.PATH, Object.keys(parseDotenv(readText(".env")))]).toEqual([
      "lmstudio/m",
      "/bin",
      ["A", "B"],
    ]);
    expect(readText("workspace/MEMORY.md")).toHaveLength(readText("workspace/MEMORY.md", installation).length);
  });

  test("unmasks to the source text in a text change and to the decoded value in a config change", () => {
    expect(unmaskText(readText("openclaw.json"))).toBe(readText("openclaw.json", installation));
    expect(masker.unmaskChange(createSetChange(["a"], config.auth))).toEqual(
      createSetChange(["a"], { password: "123456", token: 'a"b' }),
    );
    expect([masker.revealSecret(config.auth.token), masker.revealSecret("‹•00000000•›")]).toEqual(['a"b', undefined]);
  });

  test("rejects an unknown mask and a mask with one character deleted or inserted", () => {
    const mask = readText("workspace/MEMORY.md").slice(5, -1);
    for (let index = 0; index < mask.length; index++)
      expect(() => unmaskText(mask.slice(0, index) + mask.slice(index + 1))).toThrow(UserError);
    for (let index = 1; index < mask.length; index++)
      expect(() => unmaskText(`${mask.slice(0, index)}x${mask.slice(index)}`)).toThrow(UserError);
    expect(() => unmaskText("‹•00000000•›")).toThrow(UserError);
  });

  test("masks secrets in messages and conflicts", () => {
    expect(masker.maskMessage(installation, `Got "123456" and ${LONG_SECRET}`)).not.toMatch(/hunter2|123456/);
    const conflict = {
      index: 0,
      file: installation.configFile,
      path: ["a", "token"],
      mine: '"unseen"',
      theirs: "4711",
      message: createVerbatimText(""),
    };
    const { mine, theirs } = masker.maskConflict(installation, conflict);
    expect([mine, theirs].map((side) => masker.revealSecret(JSON.parse(side)))).toEqual(["unseen", "4711"]);
  });
});

test("assigns distinct masks to secrets whose ids collide", () => {
  const collidingMasker = createMasker(() => "ffffffff");
  const masks = Object.values(
    parseDotenv(collidingMasker.maskText(createTestInstallation({}), `${STATE_DIR}/.env`, "A=first\nB=second")),
  );
  expect(masks.map(collidingMasker.revealSecret)).toEqual(["first", "second"]);
});

const numRuns = Number(process.env.FUZZ_RUNS ?? 500);
const installationWithSecrets = createTestInstallation({ ".env": `KNOWN=${KEY}\nNUMBER=1234567890123456789` });

test("masking hides a known secret in arbitrary text, and unmasking restores the exact text", () => {
  const fragments = [
    KEY,
    "token",
    "A_KEY",
    ..."{}[]:,=\"'\\#\n 1x",
    "//",
    "/*",
    "*/",
    "\r\n",
    "‹•",
    "•›",
    "0123abcd",
    "${A}",
    "://",
    "@",
    "“",
    "：",
  ];
  const textArbitrary = fc
    .array(fc.constantFrom(...fragments), { maxLength: 25, size: "max" })
    .map((parts) => parts.join(""));
  const property = fc.property(fc.constantFrom("openclaw.json", ".env", "a.md"), textArbitrary, (name, text) => {
    const masked = masker.maskText(installationWithSecrets, `${STATE_DIR}/${name}`, text);
    expect(unmaskText(masked)).toBe(text);
    if (name !== "openclaw.json" || parseJson5(text).problem) expect(masked).not.toContain(KEY);
  });
  fc.assert(property, { numRuns: numRuns * 4 });
});

test("masking a valid config keeps it parsable", () => {
  const property = fc.property(json5DocumentArbitrary, (document) => {
    const text = document
      .replaceAll("nullable", "token")
      .replaceAll("$x", "headers")
      .replaceAll("text", `\\t${KEY}`)
      .replaceAll("it's", `key: "${KEY}`);
    const masked = masker.maskText(installationWithSecrets, installationWithSecrets.configFile, text);
    expect(parseJson5(masked).problem).toBeUndefined();
    expect(masked).not.toContain(KEY);
    expect(containsMask(masked)).toBe(masked !== text);
    expect(unmaskText(masked)).toBe(text);
  });
  fc.assert(property, { numRuns });
});

test("maps source positions to the corresponding positions in the masked text", () => {
  const text = `\uFEFFA_KEY="${KEY}\r\n${KEY}\r\n${KEY}" # one\r\nB_KEY=${KEY.repeat(4)} # two\r\nPORT=1`;
  const installation = createTestInstallation({ ".env": text });
  const masked = masker.maskText(installation, `${STATE_DIR}/.env`, text);
  const mapPosition = masker.getPositionMapper(installation, `${STATE_DIR}/.env`);
  for (const part of ["A_KEY", "# one", "B_KEY", "# two", "PORT"]) {
    expect(mapPosition(createPositionMapper(text)(text.indexOf(part)))).toEqual(
      createPositionMapper(masked)(masked.indexOf(part)),
    );
  }
  expect(mapPosition({ line: 5, column: 1 })).toEqual({ line: 3, column: 1 });
  expect(mapPosition({ line: 3, column: 2 }).line).toBe(1);
});

test("keeps masking a secret in notes after the draft replaces it", () => {
  const saved = createTestInstallation({ ".env": `MY_TOKEN=${KEY}\n`, "workspace/MEMORY.md": `It was ${KEY}.` });
  const { installation } = applyChanges(saved, [{ kind: "env", name: "MY_TOKEN", value: "another-token" }]);
  expect(masker.maskInstallation(installation).disk.read(`${STATE_DIR}/workspace/MEMORY.md`)?.text).toMatch(
    /^It was ‹•/,
  );
});
