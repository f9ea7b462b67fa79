import fc from "fast-check";
import { expect, test } from "vitest";
import { BUNDLED_RELEASES } from "@/lib/openclaw/releases";
import { findRejection } from "@/lib/resolve/routing/admission";
import { createTestInstallation } from "../../support/installation";
import { queryOracle } from "../../support/oracle";

const SENDER_ID = "7";
const createOptionalArbitrary = <T>(arbitrary: fc.Arbitrary<T>) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const policy = createOptionalArbitrary(fc.constantFrom("open", "open", "allowlist", "allowlist", "disabled"));
const senders = createOptionalArbitrary(fc.constantFrom([], [SENDER_ID], [SENDER_ID]));
const group = fc.record({
  enabled: fc.constantFrom(undefined, undefined, true, false),
  groupPolicy: policy,
  allowFrom: senders,
});
const groups = createOptionalArbitrary(
  fc.dictionary(fc.constantFrom("-1", "-2", "*"), group, { noNullPrototype: true }),
);
const settings = { groupPolicy: policy, groups, groupAllowFrom: senders, allowFrom: senders };
const accounts = createOptionalArbitrary(
  fc.dictionary(fc.constantFrom("default", "work"), fc.record(settings), { noNullPrototype: true }),
);

const QUERIES = fc.sample(fc.record({ ...settings, accounts }), { seed: 11, numRuns: 500 }).map((telegram) => ({
  config: { channels: { telegram: { botToken: "1:test", ...telegram } } },
  accountId: Object.keys(telegram.accounts ?? {})[0] ?? "default",
  chatId: "-1",
  senderId: SENDER_ID,
}));

test.each(BUNDLED_RELEASES)(
  "OpenClaw %s accepts exactly the Telegram group messages that findRejection does not reject",
  async (version) => {
    const oracleResults = await queryOracle<boolean>(import.meta.dirname, version, "telegram", QUERIES);
    const mismatches = QUERIES.filter(({ config, accountId, chatId }, index) => {
      const installation = createTestInstallation({ "openclaw.json": config }, { version });
      const rejection = findRejection(installation, {
        channel: "telegram",
        accountId,
        peer: { kind: "group", id: chatId },
      });
      return oracleResults[index] !== (rejection === undefined);
    });
    expect(mismatches.slice(0, 3)).toEqual([]);
    expect(oracleResults.filter(Boolean).length).toBeGreaterThan(50);
    expect(oracleResults.filter((isAdmitted) => !isAdmitted).length).toBeGreaterThan(50);
  },
);
