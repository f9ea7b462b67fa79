import { expect, test } from "vitest";
import { isSecretPath } from "@/lib/secrets";
import { queryOracle } from "../../support/oracle";
import { VERSIONS } from "../../support/real-openclaw";

/**
 * OpenClaw's `uiHints` mark these paths as sensitive because of their names, but their values only refer to a secret
 * and contain none.
 */
const NON_SECRET_PATHS = /(File|Env|\.sessionKey|\.publicKey|Secret\.(id|provider|source))$|\.onepassword\b/;
/** Only the credentials in this setting's URL are masked. */
const PARTIALLY_MASKED_PATH = "proxy.proxyUrl";

test.each(VERSIONS as string[])("masks every path that OpenClaw %s marks as sensitive", async (version) => {
  const [sensitivePaths] = await queryOracle<string[]>(import.meta.dirname, version, "sensitive", [{}]);
  const parseHintPath = (hint: string) =>
    hint
      .replaceAll("[]", ".0")
      .split(".")
      .map((segment) => (segment === "0" ? 0 : segment === "*" ? "any" : segment));
  expect(sensitivePaths!.length).toBeGreaterThan(100);
  expect(
    sensitivePaths!.filter(
      (hint) => !NON_SECRET_PATHS.test(hint) && hint !== PARTIALLY_MASKED_PATH && !isSecretPath(parseHintPath(hint)),
    ),
  ).toEqual([]);
});
