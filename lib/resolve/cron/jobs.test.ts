import { expect, test } from "vitest";
import { createKeyedMasker } from "@/lib/server/installation/masker";
import type { TestFiles } from "@/tests/support/home";
import { createTestInstallation } from "@/tests/support/installation";
import { isSchedulerEnabled } from "./jobs";

test.each<[TestFiles, Record<string, string>, boolean]>([
  [{}, {}, true],
  [{ "openclaw.json": { cron: { enabled: false } } }, {}, false],
  [{}, { OPENCLAW_SKIP_CRON: "1" }, false],
  [{ ".env": "OPENCLAW_SKIP_CRON=1\n" }, {}, false],
  [{ "openclaw.json": { env: { vars: { OPENCLAW_SKIP_CRON: "1" } } } }, {}, false],
  [{ ".env": "OPENCLAW_SKIP_CRON=true\n" }, {}, true],
  [{ ".env": "OPENCLAW_SKIP_CRON=1\n" }, { OPENCLAW_SKIP_CRON: "0" }, true],
])("with the files %j and the environment %j, the scheduler is enabled: %s", (files, env, isEnabled) => {
  const installation = createTestInstallation(files, { env });
  expect(isSchedulerEnabled(installation)).toBe(isEnabled);
  expect(isSchedulerEnabled(createKeyedMasker().maskInstallation(installation))).toBe(isEnabled);
});
