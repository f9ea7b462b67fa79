import { expect, test } from "vitest";
import { applyChanges } from "@/lib/draft/apply";
import { createSetChange, createUnsetChange, type Change } from "@/lib/formats/change";
import { getArrayAtPath } from "@/lib/formats/json-path";
import { createVerbatimText } from "@/lib/i18n/localized-text";
import { getConfig } from "@/lib/resolve/config";
import { createTestInstallation } from "@/tests/support/installation";
import { collectAutoFixes } from "./fix";
import type { Rule } from "./rule";

const createTestRule = (buildChanges: (config: any) => Change[], isAutoFixable = true): Rule => ({
  id: "test",
  title: createVerbatimText(""),
  description: createVerbatimText(""),
  check: (installation) =>
    buildChanges(getConfig(installation).value).map((change) => ({
      messageId: "test",
      data: {},
      severity: "error",
      message: createVerbatimText(""),
      fix: { label: createVerbatimText(""), changes: [change], isAutoFixable },
    })),
});

function getFixedConfig(config: object, ...rules: Rule[]) {
  const installation = createTestInstallation({ "openclaw.json": config });
  return getConfig(applyChanges(installation, collectAutoFixes(installation, rules).changes).installation).value;
}

test("removes the correct items when several fixes target the same array", () => {
  const rule = createTestRule((config) =>
    getArrayAtPath(config, ["list"]).flatMap((item, index) =>
      item === "bad" ? [createUnsetChange(["list", index])] : [],
    ),
  );
  expect(getFixedConfig({ list: ["bad", "bad", "good", "bad", "fine"] }, rule)).toEqual({ list: ["good", "fine"] });
});

test("skips fixes that fail or are not auto-fixable and applies the rest", () => {
  const failingRule = createTestRule(() => [createSetChange(["name", "inside"], 1)]);
  const manualRule = createTestRule(() => [createUnsetChange(["name"])], false);
  const incrementRule = createTestRule(({ count }) => (count < 3 ? [createSetChange(["count"], count + 1)] : []));
  expect(getFixedConfig({ name: "a", count: 0 }, failingRule, manualRule, incrementRule)).toEqual({
    name: "a",
    count: 3,
  });
});

test("terminates when fixes revert each other", () => {
  const installation = createTestInstallation({ "openclaw.json": { on: true } });
  const { applied } = collectAutoFixes(installation, [createTestRule(({ on }) => [createSetChange(["on"], !on)])]);
  expect(applied).toHaveLength(2);
});
