import { expect, test } from "vitest";
import { applyChanges } from "@/lib/draft/apply";
import type { Change } from "@/lib/formats/change";
import { routeMessage } from "@/lib/resolve/routing";
import { createTestInstallation } from "@/tests/support/installation";
import { buildAddBindingChanges, buildEditBindingChanges, getBindingFields } from "./bindings";

const CONFIG_TEXT = `{
  agents: { list: [{ id: 'main', default: true }, { id: 'scout' }] },
  bindings: [
    { agentId: 'main', match: { channel: 'telegram', accountId: '*' } },
    { agentId: 'scout', match: { channel: 'discord', peer: { kind: 'group', id: '\${ROOM}' /* buyers */ }, roles: ['a,b'] } },
  ],
}`;
const installation = createTestInstallation({ "openclaw.json": CONFIG_TEXT });
const applyToInstallation = (changes: Change[]) => applyChanges(installation, changes).installation;
const getTextAfter = (changes: Change[]) => applyToInstallation(changes).disk.read(installation.configFile)?.text;
const [first, second] = [getBindingFields(installation, 0), getBindingFields(installation, 1)];

test("editing a binding rewrites only the changed values", () => {
  const changes = buildEditBindingChanges(installation, 1, second, { ...second, peerKind: "channel" });
  expect(getTextAfter(changes)).toBe(CONFIG_TEXT.replace("'group'", "'channel'"));
});

test("removes a match condition whose field is blank", () => {
  const changes = buildEditBindingChanges(installation, 0, first, { ...first, accountId: " " });
  expect(getTextAfter(changes)).toBe(CONFIG_TEXT.replace(", accountId: '*'", ""));
});

test("rejects an edit when the binding at the index has changed", () => {
  expect(() => buildEditBindingChanges(installation, 0, second, second)).toThrow("changed meanwhile");
});

test("inserts a new binding before a binding that would shadow it", () => {
  const changedInstallation = applyToInstallation(buildAddBindingChanges(installation, { ...first, agentId: "scout" }));
  expect(routeMessage(changedInstallation, { channel: "telegram" })).toMatchObject({
    agentId: "scout",
    binding: { index: 0 },
  });
});

test("appends an unshadowed binding and splits roles at ASCII and full-width commas", () => {
  const changedInstallation = applyToInstallation(
    buildAddBindingChanges(installation, { ...first, guildId: "9", roles: "1，2, 3" }),
  );
  expect(getBindingFields(changedInstallation, 2)).toMatchObject({ guildId: "9", roles: "1, 2, 3" });
});

test("rejects a peer kind without a peer id", () => {
  expect(() => buildAddBindingChanges(installation, { ...first, peerKind: "direct" })).toThrow("ID");
});
