import { expect, test } from "vitest";
import { formatPath } from "@/lib/formats/json-path";
import { createTestInstallation } from "@/tests/support/installation";
import { findRejection } from "./admission";
import type { InboundMessage } from "./index";

function describeRejection(channel: string, settings: object, message: Partial<InboundMessage>, version?: string) {
  const installation = createTestInstallation({ "openclaw.json": { channels: { [channel]: settings } } }, { version });
  const rejection = findRejection(installation, { channel, ...message });
  return rejection && `${rejection.reason} ${formatPath(rejection.path.slice(2))}`;
}

const GUILDS = { guilds: { "9": { channels: { "1": {}, "2": { enabled: false } } } } };

test.each<[string, object, string, string | undefined]>([
  ["telegram", { groups: { "-1": {} } }, "-1", undefined],
  ["telegram", { groups: { "-1": {} } }, "-1:topic:5", undefined],
  ["telegram", { groups: { "-1": {} } }, "-2", "groupNotListed groups"],
  ["telegram", { groups: { "-1": {} } }, "", "undetermined groups"],
  ["telegram", { groupPolicy: "open", groups: { "-1": {} } }, "-2", "groupNotListed groups"],
  ["telegram", { groupPolicy: "open" }, "-2", undefined],
  ["telegram", { groupPolicy: "disabled", groups: { "-1": {} } }, "-1", "disabled groupPolicy"],
  ["telegram", { groups: { "*": {} } }, "-1", "noSenders groupAllowFrom"],
  [
    "telegram",
    { groups: { "-1": { topics: { 5: { enabled: false } } } } },
    "-1:topic:5",
    expect.stringMatching(/^disabled .*topics/),
  ],
  ["telegram", { enabled: false, groupPolicy: "open" }, "-1", "disabled enabled"],
  ["whatsapp", { allowFrom: ["+1555"] }, "1@g.us", undefined],
  ["whatsapp", { allowFrom: ["+1555"], groups: { "2@g.us": {} } }, "1@g.us", "groupNotListed groups"],
  ["whatsapp", { groups: { "1@g.us": {} } }, "1@g.us", "noSenders groupAllowFrom"],
  ["signal", {}, "abc", "noSenders groupAllowFrom"],
  ["feishu", { groupAllowFrom: ["oc_a"] }, "oc_a", undefined],
  ["feishu", { groups: { oc_a: {} } }, "oc_a", undefined],
  ["feishu", { groups: { "*": {} } }, "oc_a", "groupNotListed groupAllowFrom"],
  ["slack", { channels: { C012ABCDEF: {} } }, "c012abcdef", undefined],
  ["slack", { channels: { C012ABCDEF: {} } }, "C999ABCDEF", "groupNotListed channels"],
  ["slack", { channels: { "#general": {} } }, "C999ABCDEF", "undetermined channels"],
  ["discord", GUILDS, "1", undefined],
  ["discord", GUILDS, "2", expect.stringMatching(/^disabled guilds/)],
  ["discord", GUILDS, "3", expect.stringMatching(/^groupNotListed guilds.*channels$/)],
  ["discord", { guilds: { "8": {} } }, "1", "groupNotListed guilds"],
  ["msteams", { groupPolicy: "disabled" }, "1", "disabled groupPolicy"],
  ["msteams", {}, "1", "undetermined groupPolicy"],
])("on %s with settings %j, a message from group %j has the rejection %s", (channel, settings, id, expected) => {
  expect(describeRejection(channel, settings, { peer: { kind: "group", id }, guildId: "9" })).toEqual(expected);
});

test.each<[string, object, string, string | undefined]>([
  ["telegram", {}, "7", undefined],
  ["telegram", { dmPolicy: "disabled" }, "7", "disabled dmPolicy"],
  ["telegram", { dmPolicy: "allowlist", allowFrom: ["tg:7"] }, "7", undefined],
  ["telegram", { dmPolicy: "allowlist", allowFrom: [7] }, "8", "senderNotListed allowFrom"],
  ["telegram", { dmPolicy: "allowlist", allowFrom: [7] }, "", undefined],
  ["telegram", { dmPolicy: "allowlist", allowFrom: ["*"] }, "8", undefined],
  ["whatsapp", { dmPolicy: "allowlist", allowFrom: ["+1 (555) 01"] }, "+155501", undefined],
  ["discord", { dm: { enabled: false } }, "7", "disabled dm.enabled"],
])("on %s with settings %j, a direct message from %j has the rejection %s", (channel, settings, id, expected) => {
  expect(describeRejection(channel, settings, { peer: { kind: "direct", id } })).toEqual(expected);
});
