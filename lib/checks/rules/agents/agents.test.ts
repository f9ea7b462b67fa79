import { expect, test } from "vitest";
import { STATE_DIR } from "@/tests/support/installation";
import { applyFirstFix, describeRule, OLDEST_VERSION } from "@/tests/support/rule-cases";

const createAgentListSetup = (list: object[], rest = {}, defaults = {}) => ({
  config: { agents: { defaults, list }, ...rest },
  version: OLDEST_VERSION,
});
const TWO_AGENTS = [{ id: "main" }, { id: "writer" }];
const createBindingsConfig = (...matches: [agentId: string, match?: object][]) => ({
  channels: { telegram: { accounts: { work: {} } } },
  bindings: matches.map(([agentId, match]) => ({
    agentId,
    match: { channel: "telegram", accountId: "work", ...match },
  })),
});

describeRule("dangling-agent", {
  "misspelled id in subagents.allowAgents": [
    createAgentListSetup([{ id: "main", subagents: { allowAgents: ["writter", "Writer", "*"] } }, { id: "writer" }]),
    'warning agents.list[0].subagents.allowAgents[0] [unknownAgent] no agent "writter"',
  ],
});

describeRule("dead-binding", {
  "unknown agentId": [
    createAgentListSetup(TWO_AGENTS, createBindingsConfig(["writter"])),
    "warning bindings[0].agentId [unknownAgent] writter",
  ],
  "unknown agentId that the validator reports": [
    { ...createAgentListSetup(TWO_AGENTS, createBindingsConfig(["writter"])), version: "2026.9.6" },
  ],
  "unknown accountId": [
    createAgentListSetup(TWO_AGENTS, createBindingsConfig(["writer", { accountId: "wrok" }])),
    "warning bindings[0].match.accountId [unknownAccount] wrok",
  ],
  "binding shadowed by an earlier binding": [
    createAgentListSetup(TWO_AGENTS, createBindingsConfig(["main"], ["writer"])),
    "warning bindings[1] [shadowed] first",
  ],
  "agentId with an unresolved variable": [createAgentListSetup(TWO_AGENTS, createBindingsConfig(["${AGENT}"]))],
});

const createExplicitOwnershipSetup = (rest: object) => ({
  config: { agents: { ownership: "explicit", entries: { a: {}, b: {} } }, ...rest },
});

describeRule("unrouted-messages", {
  "account without a binding": [
    createExplicitOwnershipSetup(createBindingsConfig()),
    "warning channels.telegram [unboundAccount] telegram account",
  ],
  "account with a binding": [createExplicitOwnershipSetup(createBindingsConfig(["a"]))],
});

describeRule("repeated-agent", {
  "non-ASCII id that normalizes to main": [
    createAgentListSetup([{ id: "main" }, { id: "客服" }]),
    'warning agents.list[1] [duplicateId] id as "main"',
  ],
});

describeRule("shared-workspace", {
  "two agents with the same workspace": [
    createAgentListSetup([{ id: "main" }, { id: "b", workspace: "~/.openclaw/workspace/" }]),
    "info agents.list[1].workspace [sharedWorkspace] b shares its workspace with main",
  ],
  "two agents with separate workspaces": [createAgentListSetup(TWO_AGENTS)],
});

const SYSTEM_PROMPT_SETUP = createAgentListSetup([{ id: "main", systemPrompt: "Be brief." }]);

describeRule("system-prompt-field", {
  "systemPrompt in an agent entry": [
    SYSTEM_PROMPT_SETUP,
    "warning agents.list[0].systemPrompt [ignoredField] persona of main",
  ],
});

test("the fix appends systemPrompt to SOUL.md", () => {
  const { disk } = applyFirstFix("system-prompt-field", {
    ...SYSTEM_PROMPT_SETUP,
    files: { "workspace/SOUL.md": "# Soul\n" },
  });
  expect(disk.read(`${STATE_DIR}/workspace/SOUL.md`)?.text).toBe("# Soul\n\nBe brief.\n");
});

test.each([
  ["agents.defaults", { defaults: { systemPrompt: "Be brief." } }],
  ["agents.defaults beside agents.entries", { defaults: { systemPrompt: "Be brief." }, entries: { main: {} } }],
  ["agents.entries", { entries: { main: { systemPrompt: "Be brief." } } }],
  ["agents.list", { list: [{ id: "main", systemPrompt: "Be brief." }] }],
])("the schema error for a systemPrompt in %s moves it to SOUL.md instead of deleting it", (_, agents) => {
  const { disk } = applyFirstFix("schema", { config: { agents } });
  expect(disk.read(`${STATE_DIR}/workspace/SOUL.md`)?.text).toBe("Be brief.\n");
  expect(disk.read(`${STATE_DIR}/openclaw.json`)?.text).not.toContain("systemPrompt");
});

test("a systemPrompt in agents.defaults moves to each agent that has none of its own", () => {
  const list = ["a", "b", "c"].map((id) => ({ id, workspace: `${STATE_DIR}/${id}` }));
  const setup = createAgentListSetup(
    [{ ...list[0], systemPrompt: "Own." }, ...list.slice(1)],
    {},
    { systemPrompt: "Shared." },
  );
  const { disk } = applyFirstFix("system-prompt-field", setup);
  expect(list.map(({ workspace }) => disk.read(`${workspace}/SOUL.md`)?.text)).toEqual([
    undefined,
    "Shared.\n",
    "Shared.\n",
  ]);
});

describeRule("idle-sandbox", {
  "sandbox options without sandbox.mode": [
    createAgentListSetup(TWO_AGENTS, {}, { sandbox: { scope: "agent" } }),
    "warning agents.defaults.sandbox [modeUnset] sandbox.mode is unset",
  ],
  "default options used by one sandboxed agent": [
    createAgentListSetup([{ id: "main", sandbox: { mode: "all" } }], {}, { sandbox: { scope: "agent" } }),
  ],
  "sandbox.mode explicitly off": [createAgentListSetup(TWO_AGENTS, {}, { sandbox: { mode: "off", scope: "agent" } })],
  "exec.host is sandbox while the sandbox is off": [
    createAgentListSetup(TWO_AGENTS, { tools: { exec: { host: "sandbox" } } }),
    "warning tools.exec.host [execHostDisabled] will be refused",
  ],
});

const createAvatarSetup = (avatar: string) => ({
  ...createAgentListSetup([{ id: "main", identity: { avatar } }]),
  files: { "workspace/me.png": "" },
});

describeRule("missing-avatar", {
  "avatar file does not exist": [
    createAvatarSetup("avatars/me.png"),
    "warning agents.list[0].identity.avatar [missingFile] no avatars/me.png",
  ],
  "avatar file exists": [createAvatarSetup("me.png")],
  "avatar is a URL": [createAvatarSetup("https://example.com/me.png")],
});
