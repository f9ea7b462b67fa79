import { expect, test } from "vitest";
import { createRuleInstallation, runRuleById } from "@/tests/support/rule-cases";

test.each([
  ["{ messages: { responsePrefix: “I’m Bob” } }", "Put it in straight quotes", true],
  ["{ gateway: {},, }", "Delete this character", true],
  ["{ cron: { enabled: False } }", "Write false here", false],
])("the fix for %j names its edit", (config, label, isAutoFixable) => {
  const [finding] = runRuleById("unreadable-config", createRuleInstallation({ config }));
  expect(finding!.fix).toMatchObject({ label: { en: label }, isAutoFixable });
});
