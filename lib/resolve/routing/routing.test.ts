import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BUNDLED_RELEASES } from "@/lib/openclaw/releases";
import { createTestInstallation } from "@/tests/support/installation";
import { getBindings, getUnboundAccounts, routeMessage } from "./index";
import { resolveRoutedSession } from "./session-key";

const [OLDEST_VERSION, , LATEST_VERSION] = BUNDLED_RELEASES;
const channels = { telegram: {}, discord: { accounts: { work: {}, home: {} } }, slack: { enabled: false } };
const agents = { list: [{ id: "main", default: true }, { id: "scout" }] };
const createInstallation = (matches: object[], version: string = LATEST_VERSION, rest = {}) => {
  const bindings = matches.map((match) => ({ agentId: "scout", match: { channel: "telegram", ...match } }));
  return createTestInstallation({ "openclaw.json": { agents, channels, bindings, ...rest } }, { version });
};
const getProblems = (matches: object[], version?: string) =>
  getBindings(createInstallation(matches, version)).map(({ problem }) => problem);

test("selects the most specific binding regardless of its index", () => {
  const installation = createInstallation([{ accountId: "*" }, {}, { peer: { kind: "channel", id: "7" } }]);
  const route = routeMessage(installation, { channel: "Telegram", peer: { kind: "group", id: "7" } });
  expect(route).toMatchObject({ agentId: "scout", tier: "peer", binding: { index: 2 } });
  expect(route.overriddenBindings.map(({ index }) => index)).toEqual([1, 0]);
});

test("matches only the default account when accountId is omitted", () => {
  expect(routeMessage(createInstallation([{}]), { channel: "telegram", accountId: "second" })).toMatchObject({
    agentId: "main",
    tier: "default",
  });
});

test("routes unbound messages only to the system agent under explicit ownership", () => {
  const createExplicitInstallation = (defaults: object) =>
    createInstallation([], LATEST_VERSION, { agents: { ownership: "explicit", defaults, entries: { a: {}, b: {} } } });
  expect(routeMessage(createExplicitInstallation({}), { channel: "telegram" }).agentId).toBeUndefined();
  expect(
    routeMessage(createExplicitInstallation({ systemAgent: { agentId: "b" } }), { channel: "telegram" }).agentId,
  ).toBe("b");
});

test("uses the main session key for direct messages unless session.dmScope is set", () => {
  const message = { channel: "telegram", peer: { kind: "direct", id: "7" } } as const;
  const sessions = [{}, { dmScope: "per-channel-peer" }].map((session) => {
    const installation = createInstallation([], LATEST_VERSION, { session });
    return resolveRoutedSession(installation, message, routeMessage(installation, message));
  });
  expect(sessions).toEqual([
    { key: "agent:main:main", isMain: true },
    { key: "agent:main:telegram:direct:7", isMain: false },
  ]);
});

test("reports an account as unbound when it has no catch-all binding", () => {
  const installation = createInstallation([
    { peer: { kind: "direct", id: "7" } },
    { channel: "discord", accountId: "work" },
  ]);
  expect(getUnboundAccounts(installation)).toEqual([
    { channel: "telegram", accountId: "default" },
    { channel: "discord", accountId: "home" },
  ]);
});

describe("bindings that can never match", () => {
  test.each([
    [{ channel: "telegarm" }, { kind: "unknownChannel", suggestion: "telegram", isCertain: true }],
    [{ channel: "signal" }, { kind: "unconfiguredChannel", isCertain: false }],
    [{ channel: "slack" }, { kind: "disabledChannel" }],
    [
      { channel: "discord", accountId: "wrok" },
      { kind: "unknownAccount", suggestion: "work" },
    ],
    [{ channel: "discord" }, { kind: "unknownAccount", suggestion: "*" }],
    [{ peer: { kind: "user", id: "7" } }, { kind: "brokenPeer" }],
  ])("%j", (match, problem) => expect(getProblems([match])[0]).toMatchObject(problem));

  test("reports a wildcard peer as unsupported on 2026.3.28", () => {
    const match = { peer: { kind: "group", id: "*" } };
    expect([getProblems([match], OLDEST_VERSION)[0]?.kind, getProblems([match])[0]]).toEqual([
      "unsupportedWildcard",
      undefined,
    ]);
  });

  test("reports an unknown agent and routes its messages to the default agent on 2026.3.28", () => {
    const installation = createInstallation([], OLDEST_VERSION, {
      bindings: [{ agentId: "scuot", match: { channel: "telegram" } }],
    });
    expect(getBindings(installation)[0]?.problem).toMatchObject({ kind: "unknownAgent", suggestion: "scout" });
    expect(routeMessage(installation, { channel: "telegram" }).agentId).toBe("main");
  });

  test("reports a binding as shadowed if and only if no message selects it", () => {
    const createOptionalArbitrary = <T>(...values: T[]) => fc.constantFrom(undefined, ...values);
    const peers = [
      { kind: "group", id: "1" },
      { kind: "channel", id: "1" },
      { kind: "direct", id: "*" },
    ] as const;
    const match = fc.record({
      accountId: createOptionalArbitrary("*"),
      peer: createOptionalArbitrary(...peers),
      guildId: createOptionalArbitrary("g"),
      teamId: createOptionalArbitrary("t"),
      roles: fc.subarray(["a", "b"]),
    });
    const messages = [undefined, ...peers].flatMap((peer) =>
      Array.from({ length: 32 }, (_, bits) => ({
        channel: "telegram",
        peer,
        accountId: bits & 1 ? "other" : "default",
        guildId: bits & 2 ? "g" : undefined,
        teamId: bits & 4 ? "t" : undefined,
        memberRoleIds: [bits & 8 ? "a" : "", bits & 16 ? "b" : ""],
      })),
    );
    fc.assert(
      fc.property(fc.array(match, { minLength: 8, maxLength: 16 }), (matches) => {
        const installation = createInstallation(matches);
        const matchedBindings = new Set(messages.map((message) => routeMessage(installation, message).binding));
        for (const binding of getBindings(installation))
          expect(binding.problem?.kind === "shadowed").toBe(!matchedBindings.has(binding));
      }),
    );
  });
});

test("does not throw for arbitrary bindings and channels values", () => {
  const jsonArbitrary = fc.jsonValue({ maxDepth: 2 });
  const binding = fc.oneof(
    jsonArbitrary,
    fc.record({
      agentId: jsonArbitrary,
      match: fc.record({ channel: jsonArbitrary, accountId: jsonArbitrary, peer: jsonArbitrary, roles: jsonArbitrary }),
    }),
  );
  fc.assert(
    fc.property(fc.array(binding), jsonArbitrary, (bindings, channels) => {
      expect(
        routeMessage(createInstallation([], LATEST_VERSION, { bindings, channels }), { channel: "nowhere" }).agentId,
      ).toBe("main");
    }),
  );
});
