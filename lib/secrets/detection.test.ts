import { expect, test } from "vitest";
import { getValueAtPath } from "@/lib/formats/json-path";
import { createKeyedMasker } from "@/lib/server/installation/masker";
import { createTestInstallation, STATE_DIR } from "@/tests/support/installation";
import { MASKING_CASE_FILES } from "@/tests/support/masking-case";
import { ALPHABETS, generateToken, ORDINARY_SAMPLES, SECRET_SAMPLES } from "@/tests/support/secret-samples";
import { findSecretsInFile } from "./index";

const masker = createKeyedMasker();
// The installation contains no secrets, so detection cannot succeed merely by matching a known secret value.
const emptyInstallation = createTestInstallation({});

const maskText = (name: string, text: string) => masker.maskText(emptyInstallation, `${STATE_DIR}/${name}`, text);
const unmaskText = (after: string) =>
  getValueAtPath(masker.unmaskChange({ kind: "text", file: "", before: null, after }), ["after"]);
const findValues = (name: string, text: string) =>
  findSecretsInFile(emptyInstallation, `${STATE_DIR}/${name}`, text).map(({ value }) => value);

test.each(SECRET_SAMPLES)("masks the whole secret in %s: %j", (name, template, secret) => {
  const text = template.replace("§", () => secret);
  const start = template.indexOf("§");
  const spans = findSecretsInFile(emptyInstallation, `${STATE_DIR}/${name}`, text).map(({ span }) => span);
  const isMaskedAt = (offset: number) => spans.some((span) => span.start <= offset && offset < span.end);
  expect([...secret].filter((_, index) => !isMaskedAt(start + index)).join("")).toBe("");
  expect(unmaskText(maskText(name, text))).toBe(text);
});

test.each(ORDINARY_SAMPLES)("does not mask %j", (text) => {
  expect(findValues("workspace/MEMORY.md", text)).toEqual([]);
  expect(findValues("openclaw.json", JSON.stringify({ note: text }))).toEqual([]);
});

test("does not mask the ids in a config", () => {
  const id = generateToken("base62", 28, "id");
  const config = { id, chatId: id, allowFrom: [id], sessionKey: `agent:main:${id}`, publicKey: id, key: "ctrl+k" };
  expect(findValues("openclaw.json", JSON.stringify(config))).toEqual([]);
});

test.each(Object.keys(ALPHABETS) as (keyof typeof ALPHABETS)[])(
  "masks at least 490 of 500 unlabelled %s tokens",
  (alphabet) => {
    const tokens = Array.from({ length: 500 }, (_, seed) => generateToken(alphabet, 32, seed));
    const missed = tokens.filter((token) => maskText("a.md", `Use ${token} today.`).includes(token.slice(8, 24)));
    expect(missed.length).toBeLessThanOrEqual(10);
  },
);

test.each(Object.entries(MASKING_CASE_FILES))(
  "masks every secret of the fixture %s, and unmasking restores the text",
  (name, text) => {
    for (const variant of [text, `\uFEFF${text.replaceAll("\n", "\r\n")}`]) {
      const masked = maskText(name, variant);
      expect(masked.match(/LK\d\d.*/g)).toBeNull();
      expect(unmaskText(masked)).toBe(variant);
    }
  },
);

test("masks every fixture secret when any one punctuation character of the config is deleted", () => {
  const text = MASKING_CASE_FILES["openclaw.json"]!;
  const leaks = text.split("\n").flatMap((line) =>
    [...line.matchAll(/[{}[\],"]|:(?= )/g)].flatMap(({ index }) => {
      const damagedLine = line.slice(0, index) + line.slice(index + 1);
      const leak = /.{0,30}LK\d\d.{0,8}/.exec(maskText("openclaw.json", `{\n${damagedLine}\n`));
      return leak ? [leak[0]] : [];
    }),
  );
  expect(leaks).toEqual([]);
});

test("maskPath and maskText produce the same mask for an object key", () => {
  const key = `sk-${generateToken("base62", 32, "key")}`;
  const [maskedKey] = Object.keys(JSON.parse(maskText("openclaw.json", JSON.stringify({ [key]: 1 }))));
  expect(masker.maskPath(["env", key, 0])).toEqual(["env", maskedKey, 0]);
  expect(masker.revealSecret(maskedKey!)).toBe(key);
});
