import { afterEach, expect, test, vi } from "vitest";
import { CODE_LIFETIME_MS, OneTimeCode } from "./one-time-code";

afterEach(() => void vi.useRealTimers());

test("accepts only the issued code, and only once", () => {
  const oneTimeCode = new OneTimeCode();
  expect([null, ""].map((code) => oneTimeCode.redeemCode(code))).toEqual([false, false]);
  const code = oneTimeCode.issueCode();
  expect(["guess", code, code].map((item) => oneTimeCode.redeemCode(item))).toEqual([false, true, false]);
});

test("rejects an expired code", () => {
  vi.useFakeTimers();
  const oneTimeCode = new OneTimeCode();
  const code = oneTimeCode.issueCode();
  vi.advanceTimersByTime(CODE_LIFETIME_MS + 1);
  expect(oneTimeCode.redeemCode(code)).toBe(false);
});
