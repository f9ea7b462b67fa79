import { resolveHistory } from "../history";
import { LATEST_VERSION } from "../releases";
import { AGENT_ENTRY_SCOPES, prefixPatterns, ROOT_SCOPES, TOOLS_SCOPES } from "../scopes";
import { WEB_PROVIDER_HISTORY } from "../web-providers";
import { SINCE_2026_6_1, SINCE_2026_8_1, type Migration } from "./migration";
import { createPluginInstallNote, HARDCODED_NOTE } from "./notes";
import { TOOL_NAME_MIGRATIONS } from "./tool-names";

const SEARCH_PROVIDERS = resolveHistory(WEB_PROVIDER_HISTORY, LATEST_VERSION).search;

function createPluginMigration(builder: typeof SINCE_2026_6_1, key: string, plugin: string, to: string): Migration[] {
  const name = SEARCH_PROVIDERS.find((provider) => provider.plugin === plugin)?.package;
  return builder.moveKeys(
    ROOT_SCOPES,
    { [`tools.web.${key}`]: `plugins.entries.${plugin}.config.${to}` },
    {
      requiredSettings: { [`plugins.entries.${plugin}.enabled`]: true },
      note: name ? createPluginInstallNote(name) : undefined,
    },
  );
}

/** These search providers were introduced as plugins and never had settings under `tools.web.search`. */
const PLUGIN_ONLY_PROVIDERS = ["tavily", "parallel", "parallel-free", "firecrawl-free"];

const WEB_MIGRATIONS: Migration[] = [
  ...createPluginMigration(SINCE_2026_8_1, "search.apiKey", "brave", "webSearch.apiKey"),
  ...SEARCH_PROVIDERS.filter(({ id }) => !PLUGIN_ONLY_PROVIDERS.includes(id)).flatMap(({ id, plugin }) =>
    createPluginMigration(SINCE_2026_6_1, `search.${id}`, plugin, "webSearch"),
  ),
  ...createPluginMigration(SINCE_2026_6_1, "x_search.apiKey", "xai", "webSearch.apiKey"),
  ...createPluginMigration(SINCE_2026_8_1, "x_search", "xai", "xSearch"),
  ...SINCE_2026_8_1.retireKeys(ROOT_SCOPES, ["tools.web.fetch.firecrawl.enabled"]),
  ...createPluginMigration(SINCE_2026_8_1, "fetch.firecrawl", "firecrawl", "webFetch"),
];

const CAPABILITY_SCOPES = prefixPatterns(["tools.media"], "image", "audio", "video");
const MEDIA_MODEL_SCOPES = prefixPatterns(["tools.media", ...CAPABILITY_SCOPES], "models.*");

const PLACEHOLDER_RENAMES: Readonly<Record<string, string>> = {
  MediaPath: "AttachmentPath",
  MediaUrl: "AttachmentUrl",
  MediaType: "AttachmentContentType",
  MediaDir: "AttachmentDir",
};
const OLD_PLACEHOLDER = /\{\{\s*(Media(?:Path|Url|Type|Dir))\s*\}\}|\{input\}/g;

export function migrateMediaPlaceholders(argument: string): string {
  return argument.replace(OLD_PLACEHOLDER, (_match, name = "MediaPath") => `{{${PLACEHOLDER_RENAMES[name]}}}`);
}

const MEDIA_MIGRATIONS: Migration[] = [
  ...SINCE_2026_8_1.mapValues(MEDIA_MODEL_SCOPES, "args.*", migrateMediaPlaceholders, {
    when: (value) => typeof value === "string" && migrateMediaPlaceholders(value) !== value,
    note: {
      en: "{{MediaPath}} and {input} are now {{AttachmentPath}}; {{MediaUrl}}, {{MediaType}} and {{MediaDir}} changed likewise.",
      zh: "{{MediaPath}} 和 {input} 现在写作 {{AttachmentPath}}，{{MediaUrl}}、{{MediaType}}、{{MediaDir}} 也有对应的新名称。",
    },
  }),
  ...SINCE_2026_8_1.moveKeys([...CAPABILITY_SCOPES, ...MEDIA_MODEL_SCOPES], {
    "deepgram.detectLanguage": "providerOptions.deepgram.detect_language",
    "deepgram.punctuate": "providerOptions.deepgram.punctuate",
    "deepgram.smartFormat": "providerOptions.deepgram.smart_format",
  }),
  ...SINCE_2026_8_1.retireKeys([...CAPABILITY_SCOPES, ...MEDIA_MODEL_SCOPES], ["deepgram"]),
  // Each capability's list is prepended to the shared list, so reversing the order puts the first capability first.
  ...SINCE_2026_8_1.moveKeys(
    CAPABILITY_SCOPES.toReversed(),
    { models: "/tools.media.models" },
    { rewrite: "mediaList" },
  ),
  ...SINCE_2026_8_1.moveKeys(
    ROOT_SCOPES,
    { "audio.transcription": "tools.media.models" },
    { rewrite: "transcription" },
  ),
  ...SINCE_2026_8_1.retireKeys(ROOT_SCOPES, ["audio", "tools.media.asyncCompletion"]),
  ...SINCE_2026_8_1.retireKeys(["tools.media.image", "tools.media.video"], ["echoTranscript", "echoFormat"]),
  ...SINCE_2026_8_1.mapValues(
    [...prefixPatterns([...CAPABILITY_SCOPES, "tools.links"], "scope"), "session.sendPolicy"],
    "rules.*.match.chatType",
    { dm: "direct" },
  ),
];

const MCP_SERVER_SCOPES = ["mcp.servers.*", "nodeHost.mcp.servers.*"];

export const TOOL_MIGRATIONS: Migration[] = [
  ...WEB_MIGRATIONS,
  ...MEDIA_MIGRATIONS,
  ...SINCE_2026_8_1.moveKeys(TOOLS_SCOPES, { "exec.timeoutSec": "exec.timeoutSeconds" }),
  ...SINCE_2026_8_1.moveKeys(ROOT_SCOPES, { "tools.experimental.planTool": "tools.updatePlan" }),
  ...SINCE_2026_8_1.retireKeys(ROOT_SCOPES, ["tools.experimental"]),
  ...SINCE_2026_8_1.moveKeys(
    TOOLS_SCOPES,
    { "codeMode.runtime": "codeMode.executor" },
    { values: { "quickjs-wasi": "quickjs" } },
  ),
  ...SINCE_2026_8_1.retireKeys(TOOLS_SCOPES, ["codeMode.languages"]),
  // Migrate agents before the root, because the meaning of an agent's `false` depends on the global value.
  ...SINCE_2026_8_1.moveKeys(
    prefixPatterns([...AGENT_ENTRY_SCOPES, ...ROOT_SCOPES], "tools.message"),
    { allowCrossContextSend: "crossContext" },
    { rewrite: "crossContext" },
  ),
  ...SINCE_2026_8_1.retireKeys(
    prefixPatterns(TOOLS_SCOPES, "loopDetection"),
    [
      ...["historySize", "detectors", "postCompactionGuard"],
      ...["warningThreshold", "unknownToolThreshold", "criticalThreshold", "globalCircuitBreakerThreshold"],
    ],
    { note: HARDCODED_NOTE },
  ),
  ...TOOL_NAME_MIGRATIONS,

  ...SINCE_2026_8_1.moveKeys(MCP_SERVER_SCOPES, {
    workingDirectory: "cwd",
    supports_parallel_tool_calls: "supportsParallelToolCalls",
    ssl_verify: "sslVerify",
    client_cert: "clientCert",
    client_key: "clientKey",
    "codex.default_tools_approval_mode": "codex.defaultToolsApprovalMode",
  }),
  ...SINCE_2026_8_1.moveKeys(
    MCP_SERVER_SCOPES,
    { connectTimeout: "connectionTimeoutMs", connect_timeout: "connectionTimeoutMs", timeout: "requestTimeoutMs" },
    { when: (value) => typeof value === "number", values: (seconds: number) => seconds * 1000 },
  ),
  ...SINCE_2026_8_1.moveKeys(MCP_SERVER_SCOPES, { disabled: "enabled" }, { values: { true: false, false: true } }),

  ...SINCE_2026_8_1.retireKeys(ROOT_SCOPES, [
    "skills.load.watchDebounceMs",
    "skills.workshop.allowSymlinkTargetWrites",
  ]),
  ...SINCE_2026_8_1.moveKeys(
    ["skills.workshop.autonomous"],
    { enabled: "mode" },
    { values: { true: "propose", false: "off" } },
  ),
  ...SINCE_2026_8_1.retireKeys(["plugins.entries.llm-task"], ["config.allowedModels"], {
    // An empty `allowedModels` allowed every model, but an empty successor list allows none.
    when: (value) => Array.isArray(value) && value.length === 0,
  }),
  ...SINCE_2026_8_1.moveKeys(
    ["plugins.entries.llm-task"],
    { "config.allowedModels": "llm.allowedCompletionModels" },
    { requiredSettings: { "llm.allowModelOverride": true, "llm.allowAuthProfileOverride": true } },
  ),
];
