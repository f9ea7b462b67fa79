import { expect, test } from "vitest";
import { MASK } from "@/lib/formats/mask";
import { BUNDLED_RELEASES } from "@/lib/openclaw/releases";
import { getPromptContext } from "@/lib/resolve/context";
import { createKeyedMasker } from "@/lib/server/installation/masker";
import { createTestInstallation, STATE_DIR } from "@/tests/support/installation";

const SOUL_FILE = `${STATE_DIR}/workspace/SOUL.md`;
const SECRETS = ["k9#Qz2", "k9#Qz2xW", "k9#Qz2xW7pL", "k9#Qz2xW7pL4", "k9#Qz2xW7pL4mN8vB3"];
const SECRET_LINES = SECRETS.map((secret) => `- password: ${secret}\n`).join("");
const SOUL_TEXT = `${SECRET_LINES.repeat(10)}The end.`;

function createInstallations(version: string, bootstrapMaxChars: number) {
  const config = { agents: { defaults: { bootstrapMaxChars } } };
  const real = createTestInstallation({ "openclaw.json": config, [SOUL_FILE]: SOUL_TEXT }, { version });
  const masker = createKeyedMasker();
  const masked = masker.maskInstallation(real);
  const restoreText = (after: string) => masker.unmaskChange({ kind: "text", file: SOUL_FILE, before: null, after });
  return { real, masked, maskedText: masked.disk.read(SOUL_FILE)!.text!, restoreText };
}

test("masks secrets shorter than a mask, and restores them", () => {
  const { maskedText, restoreText } = createInstallations(BUNDLED_RELEASES[0]!, 20_000);
  expect(maskedText).not.toContain("k9#");
  expect(maskedText.match(MASK)).toHaveLength(SECRETS.length * 10);
  expect(restoreText(maskedText)).toMatchObject({ after: SOUL_TEXT });
  expect(() => restoreText(maskedText.replace("•6•›", "•7•›"))).toThrow(/partly edited/);
});

test.each(BUNDLED_RELEASES)("reports the counts and truncation of the unmasked text under %s", (version) => {
  for (const limit of [SOUL_TEXT.length, SOUL_TEXT.length - 1, 700, 613]) {
    const { real, masked, maskedText } = createInstallations(version, limit);
    const [expected, actual] = [real, masked].map((installation) =>
      getPromptContext(installation, "main", "main").files.find(({ path }) => path === SOUL_FILE)!,
    );
    const { text, omittedSpans, ...counts } = expected!;
    expect(counts.state).toBe(limit < SOUL_TEXT.length ? "truncated" : "injected");
    expect(actual).toMatchObject(counts);
    expect(actual!.text).not.toContain("k9#");
    const getLineNumbers = (source: string, spans: typeof omittedSpans) =>
      spans.flatMap(({ start, end }) => [start, end]).map((offset) => source.slice(0, offset).split("\n").length);
    expect(getLineNumbers(maskedText, actual!.omittedSpans)).toEqual(getLineNumbers(SOUL_TEXT, omittedSpans));
  }
});
