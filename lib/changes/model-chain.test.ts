import { expect, it } from "vitest";
import { applyChanges } from "@/lib/draft/apply";
import type { Change } from "@/lib/formats/change";
import { getValueAtPath } from "@/lib/formats/json-path";
import { getConfig } from "@/lib/resolve/config";
import { createTestInstallation } from "@/tests/support/installation";
import {
  buildAddModelChange,
  buildRemoveModelChanges,
  buildSwapModelChanges,
  getModelChain,
  type ModelChainEntry,
} from "./model-chain";

const path = ["model"];

function applyToChain(value: unknown, buildChanges: (chain: ModelChainEntry[]) => Change[]): unknown {
  const { installation } = applyChanges(
    createTestInstallation({ "openclaw.json": { model: value } }),
    buildChanges(getModelChain({ path, value })),
  );
  return getValueAtPath(getConfig(installation).value, path);
}

it.each([
  [undefined, { primary: "n" }],
  ["a", { primary: "a", fallbacks: ["n"] }],
  [{ fallbacks: ["b"] }, { primary: "n", fallbacks: ["b"] }],
  [
    { primary: "a", fallbacks: ["b"] },
    { primary: "a", fallbacks: ["b", "n"] },
  ],
])("adds a model to the setting %j", (value, expected) => {
  expect(applyToChain(value, () => [buildAddModelChange({ path, value }, "n")])).toEqual(expected);
});

it("swaps and removes models across the primary and the fallbacks", () => {
  const value = { primary: "a", fallbacks: ["b", "c"] };
  expect(applyToChain(value, ([a, b]) => buildSwapModelChanges(a!, b!))).toEqual({
    primary: "b",
    fallbacks: ["a", "c"],
  });
  expect(applyToChain(value, ([, b, c]) => buildSwapModelChanges(b!, c!))).toEqual({
    primary: "a",
    fallbacks: ["c", "b"],
  });
  expect(applyToChain(value, ([a, b]) => buildRemoveModelChanges(a!, b))).toEqual({ primary: "b", fallbacks: ["c"] });
  expect(applyToChain(value, ([, b, c]) => buildRemoveModelChanges(b!, c))).toEqual({ primary: "a", fallbacks: ["c"] });
});
