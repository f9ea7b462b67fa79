import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { BUNDLED_RELEASES, LATEST_VERSION, type BundledRelease } from "@/lib/openclaw/releases";
import { BINDING_TIERS, PEER_KINDS } from "@/lib/openclaw/routing";
import { routeMessage } from "@/lib/resolve/routing";
import { resolveRoutedSession } from "@/lib/resolve/routing/session-key";
import { createTestInstallation } from "../../support/installation";
import { AGENT_IDS, createAgentsArbitrary, createChoice, createOptional, generateSamples } from "./arbitraries";
import { queryAgentsOracle } from "./query-oracle";

const channel = createChoice("discord", "discord", "discord", " Discord", "signal");
const peerId = createChoice("1", " 1 ", "Ab", "*");
const roles = fc.subarray(["admin", "staff"]);
const dmScope = createChoice("main", "per-peer", "per-channel-peer", "per-account-channel-peer");
const peer = fc.record({ kind: createChoice(...PEER_KINDS), id: peerId });

const message = fc.record({
  channel,
  accountId: createChoice(undefined, "", "default", "work-bot", "Work Bot", "constructor"),
  peer: fc.option(peer, { nil: undefined }),
  parentPeer: createOptional(peer),
  guildId: createChoice(undefined, "g1", "g1 ", "g2"),
  teamId: createChoice(undefined, "t1", "t1"),
  memberRoleIds: roles,
});

function createConfigArbitrary(version: BundledRelease) {
  const groupScope =
    version === LATEST_VERSION ? createOptional(createChoice("main", "per-group"), 5) : fc.constant(undefined);
  const binding = fc.record({
    type: createChoice(undefined, undefined, undefined, "route", "route", "acp"),
    agentId: createChoice(...AGENT_IDS, ...AGENT_IDS, "Scout ", "ghost", ""),
    session: createOptional(fc.record({ dmScope, groupScope }), 5),
    match: fc.record({
      channel,
      accountId: createChoice(undefined, "*", "*", " * ", "Default", "WORK-BOT"),
      peer: createOptional(
        fc.record({ kind: createChoice<string>(...PEER_KINDS, "dm"), id: createChoice("1", "Ab", "ab", "*", " ") }),
        2,
      ),
      guildId: createOptional(createChoice("g1", "g1", "g2", "")),
      teamId: createOptional(createChoice("t1", "t1", "t2"), 4),
      roles: createOptional(roles),
    }),
  });
  const identityLinks = createOptional(fc.constant({ Lin: ["discord:1"], other: ["AB"] }));
  return fc.record({
    agents: createAgentsArbitrary(version),
    bindings: fc.array(binding, { maxLength: 14, size: "max" }),
    session: fc.record({
      dmScope: createOptional(dmScope, 2),
      groupScope,
      mainKey: createOptional(createChoice("Home", " "), 5),
      identityLinks,
    }),
  });
}

describe.each(BUNDLED_RELEASES)("%s", (version) => {
  test("resolves the same agent, session key and tier as resolveAgentRoute for 2,000 random messages", async () => {
    const cases = generateSamples(fc.record({ config: createConfigArbitrary(version), message }), 2000);
    const expected = await queryAgentsOracle<{ matchedBy: string } | null>(version, "routes", cases);

    for (const [index, { config, message }] of cases.entries()) {
      const installation = createTestInstallation({ "openclaw.json": config }, { version });
      const route = routeMessage(installation, message);
      const matchedBy = route.binding ? `binding.${route.tier}` : route.tier;
      const actual = {
        agentId: route.agentId,
        matchedBy,
        sessionKey: resolveRoutedSession(installation, message, route)?.key,
      };
      expect(route.agentId ? actual : null, JSON.stringify({ config, message })).toEqual(expected[index]);
      expect(route.binding?.problem?.kind).not.toBe("shadowed");
    }

    const tiers = BINDING_TIERS.filter(
      (tier) => tier !== "peer.wildcard" || getReleaseFacts(version).routing.peerWildcard,
    );
    const coveredTiers = new Set(expected.flatMap((route) => route?.matchedBy ?? []));
    expect(coveredTiers).toEqual(new Set([...tiers.map((tier) => `binding.${tier}`), "default"]));
  });
});
