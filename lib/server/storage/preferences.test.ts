import { expect, test } from "vitest";
import { getChosenVersion } from "./preferences";

test.each([
  ["2026.3.28", "2026.3.28", "2026.9.6"],
  ["2026.3.28", undefined, "2026.9.6"],
  ["2026.3.28", "2026.9.6", undefined],
  [null, "2026.3.28", undefined],
  [undefined, "2026.3.28", "2026.9.6"],
  [undefined, "2026.9.7", undefined],
])(
  "with 2026.9.6 selected while %s was installed, and %s installed now, getChosenVersion returns %s",
  (installedVersion, currentVersion, expected) => {
    expect(getChosenVersion({ version: "2026.9.6", installedVersion, dismissed: [] }, currentVersion)).toBe(expected);
  },
);
