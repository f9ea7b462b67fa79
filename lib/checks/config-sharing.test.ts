import { expect, test } from "vitest";
import { BUNDLED_RELEASES } from "@/lib/openclaw/releases";
import { getConfig } from "@/lib/resolve/config";
import { getEffectiveConfig } from "@/lib/resolve/variables";
import { getInstallationForRelease } from "@/lib/resolve/version";
import { createTestInstallation } from "@/tests/support/installation";
import { getRawConfigStrings } from "./rules/secrets/secret-settings";

test("installations with the same config text share its strings and its unsubstituted subtrees", () => {
  const config = { models: { providers: { local: { models: [{ id: "a" }] } } }, gateway: { bind: "${BIND}" } };
  const installation = createTestInstallation({ "openclaw.json": config, ".env": "BIND=lan" });
  const other = getInstallationForRelease(installation, BUNDLED_RELEASES[0]);
  expect(getRawConfigStrings(other)).toBe(getRawConfigStrings(installation));
  expect(getEffectiveConfig(other).models).toBe(getConfig(installation).value.models);
  expect(getEffectiveConfig(other).gateway).toEqual({ bind: "lan" });
  expect(getConfig(installation).value).toEqual(config);
});
