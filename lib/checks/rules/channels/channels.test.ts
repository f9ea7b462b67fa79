import { describeRule } from "@/tests/support/rule-cases";

const createTelegramSetup = (settings: object, rest = {}) => ({
  config: { channels: { telegram: settings }, ...rest },
});
const OPEN_DM_SETTINGS = { dmPolicy: "open", allowFrom: ["*"] };

describeRule("wrong-kind-of-id", {
  "group id and username in groupAllowFrom": [
    createTelegramSetup({ groupAllowFrom: [-1001234567890, "@someone", "tg:123", 456, "*", "accessGroup:staff"] }),
    "warning channels.telegram.groupAllowFrom[0] [expectedPersonId] it is a group's ID",
    "warning channels.telegram.groupAllowFrom[1] [expectedPersonId] it is a name",
  ],
  "group id without the leading minus sign": [
    createTelegramSetup({ accounts: { work: { groups: { "1001234567890": {}, "-100123": {}, "*": {} } } } }),
    "warning channels.telegram.accounts.work.groups.1001234567890 [expectedGroupId] it is a person's ID",
  ],
  "group id in a direct-message binding": [
    createTelegramSetup(
      {},
      { bindings: [{ agentId: "main", match: { channel: "telegram", peer: { kind: "direct", id: "-100" } } }] },
    ),
    "warning bindings[0].match.peer.id [expectedPersonId] it is a group's ID",
  ],
  "Feishu groupAllowFrom expects group ids": [
    { config: { channels: { feishu: { allowFrom: ["oc_1", "ou_1"], groupAllowFrom: ["oc_1", "ou_1"] } } } },
    "warning channels.feishu.allowFrom[0] [expectedPersonId] it is a group's ID",
    "warning channels.feishu.groupAllowFrom[1] [expectedGroupId] it is a person's ID",
  ],
  "WhatsApp group id in groupAllowFrom": [
    { config: { channels: { whatsapp: { groupAllowFrom: ["+15555550123", "1203@g.us"] } } } },
    "warning channels.whatsapp.groupAllowFrom[1] [expectedPersonId] it is a group's ID",
  ],
});

describeRule("open-chat-with-exec", {
  "dmPolicy is open": [
    createTelegramSetup(OPEN_DM_SETTINGS),
    "warning channels.telegram.dmPolicy [openDirectMessages] can write to main",
  ],
  "dmPolicy inherited by two accounts is reported once": [
    createTelegramSetup({ ...OPEN_DM_SETTINGS, accounts: { a: {}, b: {} } }),
    "warning channels.telegram.dmPolicy [openDirectMessages] Anyone on telegram",
  ],
  "exec is denied": [createTelegramSetup(OPEN_DM_SETTINGS, { tools: { deny: ["group:runtime"] } })],
  "exec requires approval": [createTelegramSetup(OPEN_DM_SETTINGS, { tools: { exec: { ask: "always" } } })],
  "all sessions are sandboxed": [
    createTelegramSetup(OPEN_DM_SETTINGS, { agents: { defaults: { sandbox: { mode: "all" } } } }),
  ],
  "direct messages use the unsandboxed main session": [
    createTelegramSetup(OPEN_DM_SETTINGS, { agents: { defaults: { sandbox: { mode: "non-main" } } } }),
    "warning channels.telegram.dmPolicy [openDirectMessages] can run commands",
  ],
  "channel is routed to an agent without exec": [
    createTelegramSetup(OPEN_DM_SETTINGS, {
      agents: {
        list: [
          { id: "main", default: true },
          { id: "desk", tools: { profile: "minimal" } },
        ],
      },
      bindings: [{ agentId: "desk", match: { channel: "telegram" } }],
    }),
  ],
  "channel is disabled": [createTelegramSetup({ ...OPEN_DM_SETTINGS, enabled: false })],
});

describeRule("shared-dm-session", {
  "dmPolicy is open": [
    createTelegramSetup(OPEN_DM_SETTINGS),
    "warning session.dmScope [sharedSession] write on telegram",
  ],
  "dmPolicy is pairing": [createTelegramSetup({ dmPolicy: "pairing" })],
});

describeRule("elevated-for-anyone", {
  "wildcard in elevated.allowFrom": [
    { config: { tools: { elevated: { allowFrom: { telegram: ["1", "*"] } } } } },
    "warning tools.elevated.allowFrom.telegram[1] [wildcardSender] bot on telegram",
  ],
});

describeRule("no-group-senders", {
  "WhatsApp group with empty allowlists": [
    { config: { channels: { whatsapp: { groupPolicy: "allowlist", groups: { "1@g.us": {} } } } } },
    "warning channels.whatsapp.groups [emptyAllowlist] groupAllowFrom and allowFrom are both empty",
  ],
  "Telegram wildcard group with empty allowlists": [
    createTelegramSetup({ groupPolicy: "allowlist", groups: { "*": {} } }),
    "info channels.telegram.groups [emptyAllowlist] ignore every group message",
  ],
  "Telegram group listed by id": [createTelegramSetup({ groupPolicy: "allowlist", groups: { "-100": {} } })],
  "allowFrom replaces an unset groupAllowFrom": [
    createTelegramSetup({ groupPolicy: "allowlist", allowFrom: ["1"], groups: { "*": {} } }),
  ],
});

describeRule("unknown-account", {
  "unknown defaultAccount": [
    createTelegramSetup({ defaultAccount: "wrok", accounts: { work: {} } }),
    'warning channels.telegram.defaultAccount [unknownAccount] telegram has no account "wrok"',
  ],
  "unknown heartbeat.accountId": [
    createTelegramSetup({}, { agents: { defaults: { heartbeat: { target: "telegram", accountId: "ops" } } } }),
    'warning agents.defaults.heartbeat.accountId [unknownAccount] telegram has no account "ops"',
  ],
});
