import { createInsertChange, createSetChange, createUnsetChange, type Change } from "@/lib/formats/change";
import {
  getArrayAtPath,
  getStringAtPath,
  getStringsAtPath,
  getValueAtPath,
  type JsonPath,
} from "@/lib/formats/json-path";
import { isSameValue } from "@/lib/formats/json-value";
import { UserError } from "@/lib/i18n/user-error";
import type { Installation } from "@/lib/installation";
import { getConfig } from "@/lib/resolve/config";
import { findShadowedBindings } from "@/lib/resolve/routing/binding-problems";
import { getParsedBindings, parseBinding } from "@/lib/resolve/routing/bindings";
import { splitAtCommas } from "@/lib/util/split-list";

/** The form values of a binding. An empty string means that the condition is unset, and `roles` is comma-separated. */
export type BindingFields = Record<
  "agentId" | "channel" | "accountId" | "peerKind" | "peerId" | "guildId" | "teamId" | "roles",
  string
>;

export function getBindingFields(installation: Installation, index: number): BindingFields {
  const binding = getValueAtPath(getConfig(installation).value, ["bindings", index]);
  const readMatchField = (...path: string[]) => {
    const value = getValueAtPath(binding, ["match", ...path]);
    return typeof value === "string" || typeof value === "number" ? String(value) : "";
  };
  return {
    agentId: getStringAtPath(binding, ["agentId"]) ?? "",
    channel: readMatchField("channel"),
    accountId: readMatchField("accountId"),
    peerKind: readMatchField("peer", "kind"),
    peerId: readMatchField("peer", "id"),
    guildId: readMatchField("guildId"),
    teamId: readMatchField("teamId"),
    roles: getStringsAtPath(binding, ["match", "roles"]).join(", "),
  };
}

function createMatch({ channel, accountId, peerKind, peerId, guildId, teamId, roles }: BindingFields) {
  const conditions = {
    channel: channel.trim(),
    accountId: accountId.trim(),
    peer: peerKind ? { kind: peerKind, id: peerId.trim() } : "",
    guildId: guildId.trim(),
    teamId: teamId.trim(),
    roles: splitAtCommas(roles).length > 0 ? splitAtCommas(roles) : "",
  };
  return Object.fromEntries(Object.entries(conditions).filter(([, value]) => value !== ""));
}

function assertComplete({ agentId, channel, peerKind, peerId }: BindingFields): void {
  if (!agentId || !channel.trim())
    throw new UserError({ en: "Choose an agent and a channel.", zh: "请选择 agent 和渠道。" });
  if (peerKind && !peerId.trim()) throw new UserError({ en: "Give the chat's ID.", zh: "请填写聊天 ID。" });
}

/** Appends the binding, or inserts it before the existing binding that would shadow it. */
export function buildAddBindingChanges(installation: Installation, fields: BindingFields): Change[] {
  assertComplete(fields);
  const binding = { agentId: fields.agentId, match: createMatch(fields) };
  const { length } = getArrayAtPath(getConfig(installation).value, ["bindings"]);
  const parsed = parseBinding(installation, binding, length);
  const index = findShadowedBindings([...getParsedBindings(installation), parsed]).get(parsed);
  return [
    index === undefined
      ? createSetChange(["bindings", length], binding)
      : createInsertChange(["bindings", index], binding),
  ];
}

/** Builds changes for only the values that differ between `before`, the form's initial values, and `after`. */
export function buildEditBindingChanges(
  installation: Installation,
  index: number,
  before: BindingFields,
  after: BindingFields,
): Change[] {
  assertComplete(after);
  if (!isSameValue(getBindingFields(installation, index), before)) {
    throw new UserError({
      en: "This binding has changed meanwhile. Open it again.",
      zh: "这条绑定刚刚被改动过，请重新打开。",
    });
  }
  const [oldBinding, newBinding] = [before, after].map((fields) => ({
    agentId: fields.agentId,
    match: createMatch(fields),
  }));
  const peerKeys =
    before.peerKind && after.peerKind
      ? [
          ["peer", "kind"],
          ["peer", "id"],
        ]
      : [["peer"]];
  const conditions = [["channel"], ["accountId"], ...peerKeys, ["guildId"], ["teamId"], ["roles"]];
  return [["agentId"], ...conditions.map((keys) => ["match", ...keys])].flatMap((keys: JsonPath) => {
    const [path, value] = [["bindings", index, ...keys], getValueAtPath(newBinding, keys)];
    if (isSameValue(getValueAtPath(oldBinding, keys), value)) return [];
    return value === undefined ? createUnsetChange(path) : createSetChange(path, value);
  });
}
