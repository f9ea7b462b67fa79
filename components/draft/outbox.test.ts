import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Change } from "@/lib/formats/change";
import { DraftOutbox } from "./outbox";
import { OUTBOX_MESSAGES } from "./outbox-messages";

const CHANGES: Change[] = [{ kind: "env", name: "A", value: "1" }];
const ACCEPTED = { ok: true, value: undefined };
const HTTP_ERROR = new Error("An unexpected response was received from the server.");

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function createOutbox(isAvailable = true) {
  const [sendBatch, onError] = [vi.fn().mockResolvedValue(ACCEPTED), vi.fn()];
  const callbacks = { onError, onBusyChange() {}, isServerAvailable: async () => isAvailable };
  return { outbox: new DraftOutbox(sendBatch, callbacks), sendBatch, onError };
}

test("reports a batch that a running server keeps failing, and sends the next one", async () => {
  const { outbox, sendBatch, onError } = createOutbox();
  sendBatch.mockImplementation(async ({ number }) => (number === 1 ? Promise.reject(HTTP_ERROR) : ACCEPTED));
  const deliveries = Promise.all([outbox.stageChanges(CHANGES), outbox.stageChanges(CHANGES)]);
  await vi.runAllTimersAsync();
  expect(await deliveries).toEqual([false, true]);
  expect(onError.mock.calls).toEqual([[OUTBOX_MESSAGES.deliveryFailed(HTTP_ERROR.message)]]);
});

test.each([
  ["a stopped server", new TypeError("Failed to fetch"), false, []],
  ["stale credentials", HTTP_ERROR, false, []],
  ["a blocked request", new TypeError("Failed to fetch"), true, [[OUTBOX_MESSAGES.reloadRequired]]],
  [
    "an upgraded server",
    Object.assign(new Error(), { name: "UnrecognizedActionError" }),
    true,
    [[OUTBOX_MESSAGES.reloadRequired]],
  ],
])("retains a batch that fails because of %s", async (_, error, isAvailable, expectedErrors) => {
  const { outbox, sendBatch, onError } = createOutbox(isAvailable);
  sendBatch.mockRejectedValue(error);
  const delivery = outbox.stageChanges(CHANGES);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(outbox.collectPendingBatches()).toHaveLength(1);
  expect(onError.mock.calls).toEqual(expectedErrors);
  sendBatch.mockResolvedValue(ACCEPTED);
  await vi.runAllTimersAsync();
  expect(await delivery).toBe(true);
});

test("treats a page as outdated until it acknowledges the last accepted batch", async () => {
  const { outbox } = createOutbox();
  expect(outbox.isFullyAcknowledged({})).toBe(true);
  await outbox.stageChanges(CHANGES);
  expect(outbox.isFullyAcknowledged({})).toBe(false);
  await outbox.stageChanges(CHANGES);
  expect([1, 2].map((number) => outbox.isFullyAcknowledged({ [outbox.tabId]: number }))).toEqual([false, true]);
});

test("treats a page as current after the server evicts the tab", async () => {
  const { outbox } = createOutbox();
  await outbox.stageChanges(CHANGES);
  outbox.recordAcknowledgements({ [outbox.tabId]: 1 });
  expect(outbox.isFullyAcknowledged({ otherTab: 1 })).toBe(true);
});

test("does not wait for the acknowledgement of a batch that was rejected", async () => {
  const { outbox, sendBatch } = createOutbox();
  await outbox.stageChanges(CHANGES);
  sendBatch.mockResolvedValue({ ok: false, message: "locked" });
  await outbox.stageChanges(CHANGES);
  expect(outbox.isFullyAcknowledged({ [outbox.tabId]: 1 })).toBe(true);
});
