import { expect, test } from "vitest";
import { parseByteSize } from "./byte-size";
import { parseDuration } from "./duration";

test("parseDuration accepts OpenClaw's duration formats and rejects others", () => {
  expect(["30m", " 1H30m ", "1.5s", "250", "0m"].map((text) => parseDuration(text))).toEqual([
    1_800_000, 5_400_000, 1500, 250, 0,
  ]);
  expect(parseDuration("2", "m")).toBe(120_000);
  for (const text of ["", "1 h", "1h30", "-1s", "1w", "30min", "３０m"])
    expect(parseDuration(text), text).toBeUndefined();
});

test("parseByteSize accepts OpenClaw's size formats and rejects others", () => {
  expect(["500", "2b", "1KB", "1.5m"].map(parseByteSize)).toEqual([500, 2, 1024, 1_572_864]);
  for (const text of ["", "1 kb", "1kib", "-1", "9999999tb"]) expect(parseByteSize(text), text).toBeUndefined();
});
