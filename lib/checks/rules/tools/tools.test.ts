import { describeRule, OLDEST_VERSION } from "@/tests/support/rule-cases";

const createToolsSetup = (settings: object, rest = {}) => ({ config: { tools: settings, ...rest } });
const BLOCKED_EXEC_SETTINGS = { profile: "messaging", exec: { notifyOnExit: true } };

describeRule("settings-without-tool", {
  "tool excluded by the profile": [
    createToolsSetup(BLOCKED_EXEC_SETTINGS),
    "warning tools.exec [blockedTool] messaging profile leaves out exec",
  ],
  "release in which the section enables the tool": [
    { ...createToolsSetup(BLOCKED_EXEC_SETTINGS), version: OLDEST_VERSION },
  ],
  "tool available to one agent": [
    createToolsSetup(BLOCKED_EXEC_SETTINGS, { agents: { entries: { main: { tools: { profile: "coding" } } } } }),
  ],
  "section in an agent entry": [
    { config: { agents: { entries: { main: { tools: BLOCKED_EXEC_SETTINGS } } } } },
    "warning agents.entries.main.tools.exec [blockedTool] messaging profile leaves out exec",
  ],
  "section also disables the tool": [createToolsSetup({ profile: "messaging", exec: { security: "deny" } })],
  "tool missing from tools.allow": [
    createToolsSetup({ allow: ["read"], web: { fetch: { maxRedirects: 1 } } }),
    "warning tools.web.fetch [blockedTool] tools.allow leaves out web_fetch",
  ],
  "tool matched by tools.deny": [
    createToolsSetup({ deny: ["web_*"], web: { fetch: { maxRedirects: 1 } } }),
    "info tools.web.fetch [blockedTool] tools.deny denies web_fetch",
  ],
  "subagents section without sessions_spawn": [
    createToolsSetup({ profile: "minimal" }, { agents: { entries: { main: { subagents: { allowAgents: ["*"] } } } } }),
    "warning agents.entries.main.subagents [blockedTool] leaves out sessions_spawn",
  ],
  "browser section without the browser tool": [
    createToolsSetup({ profile: "coding" }, { browser: { enabled: true } }),
    "warning browser [blockedTool] leaves out browser",
  ],
});

describeRule("unknown-tool", {
  "misspelled tool and group": [
    createToolsSetup({ deny: ["exce", "group:runtim", "BASH", "web_*"] }),
    'warning tools.deny[0] [unknownTool] Did you mean "exec"?',
    'warning tools.deny[1] [unknownTool] Did you mean "group:runtime"?',
  ],
  "unknown name without a close match": [
    createToolsSetup({ alsoAllow: ["frobnicate"] }),
    'warning tools.alsoAllow[0] [unknownTool] "frobnicate"',
  ],
  "unknown name while a plugin is enabled": [
    createToolsSetup({ alsoAllow: ["frobnicate"] }, { plugins: { allow: ["frob"] } }),
  ],
  "tools of a channel and an MCP server": [
    createToolsSetup({ deny: ["feishu_doc", "docs__search"] }, { channels: { feishu: {} } }),
  ],
});

describeRule("allowed-but-blocked", {
  "allowed tool excluded by the profile": [
    createToolsSetup({ profile: "minimal", allow: ["read"] }),
    "warning tools.allow[0] [blockedTool] minimal profile leaves out read",
  ],
  "agent's tool denied globally": [
    createToolsSetup({ deny: ["exec"] }, { agents: { entries: { main: { tools: { alsoAllow: ["exec"] } } } } }),
    "warning agents.entries.main.tools.alsoAllow[0] [blockedTool] tools.deny denies exec",
  ],
  "group with one denied member": [createToolsSetup({ allow: ["group:fs"], deny: ["read"] })],
});

describeRule("write-still-possible", {
  "only write is denied": [
    createToolsSetup({ deny: ["write"] }),
    "info tools.deny[0] [otherWriteTools] main can still change files with",
  ],
  "all file-writing tools are denied": [createToolsSetup({ deny: ["write", "edit", "apply_patch", "exec"] })],
});

describeRule("idle-loop-detection", {
  "threshold without loopDetection.enabled": [
    { ...createToolsSetup({ loopDetection: { warningThreshold: 5 } }), version: OLDEST_VERSION },
    "warning tools.loopDetection [notEnabled] loopDetection.enabled",
  ],
});

const WHISPER = { type: "cli", command: "whisper" };

describeRule("unused-media-model", {
  "CLI entry without capabilities": [
    createToolsSetup({ media: { models: [WHISPER] } }),
    "warning tools.media.models[0] [noCapabilities] image, audio or video",
  ],
  "misspelled preferredModel": [
    createToolsSetup({
      media: { models: [{ ...WHISPER, capabilities: ["audio"] }], audio: { preferredModel: "cli:wisper" } },
    }),
    'warning tools.media.audio.preferredModel [unmatchedPreference] Did you mean "cli:whisper"?',
  ],
});
