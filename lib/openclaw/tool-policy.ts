import { splitOnWhitespace } from "@/lib/util/split-on-whitespace";
import { updateList, updateMembers, type FactHistory } from "./history";

type NameList = readonly string[];

/**
 * A setting that disables `tools` regardless of allowlists. The first boolean found applies, checking `agentPaths`
 * before `globalPaths`.
 */
export interface ToolToggle {
  tools: NameList;
  agentPaths?: NameList;
  globalPaths: NameList;
  disabledByDefault?: boolean;
}

export interface ToolPolicy {
  /** Whether denying `write` also denies `apply_patch`. Allowing `write` allows both in every release. */
  denyingWriteDeniesPatch: boolean;
  /** Whether an `allow` list that names no core tool explicitly is ignored. */
  ignoresListWithoutCoreTool: boolean;
  /** The tools that are added to the profile when the given section exists under `tools`. */
  sectionGrants: Readonly<Record<string, NameList>>;
  /** When set, `apply_patch` is available only to the models of these providers. */
  patchProviders?: NameList;
  /** A tool that is available only when an allowlist names it, `setting` is true, or the model matches `models`. */
  optInTool?: { tool: string; setting: string; models: RegExp };
  toggles: readonly ToolToggle[];
  /**
   * When tools are restricted by a list, a plugin's tool loads only if a list selects it. Selectors of these kinds do
   * not count.
   */
  ignoredPluginSelectors: readonly ("group" | "wildcard")[];
  /**
   * Whether tool search is on when `tools.toolSearch` is unset. The model then receives a few tools and searches for
   * the rest.
   */
  searchesByDefault: boolean;
  ownerOnly: NameList;
  sandbox: { allow: NameList; alwaysAllow: string; deny: NameList; absent: NameList };
  subagent: { deny: NameList; denyAtLastLevel: NameList; absent: NameList; listsCanRestore: boolean };
}

export const WRITING_TOOLS = splitOnWhitespace("write edit apply_patch");
export const MEMORY_PLUGIN = "memory-core";

const WEB_TOGGLES: ToolToggle[] = [
  { tools: ["web_search"], globalPaths: ["tools.web.search.enabled"] },
  { tools: ["web_fetch"], globalPaths: ["tools.web.fetch.enabled"] },
];
const MEMORY_TOGGLE: ToolToggle = {
  tools: splitOnWhitespace("memory_search memory_get"),
  agentPaths: ["memorySearch.enabled"],
  globalPaths: ["agents.defaults.memorySearch.enabled"],
};
const SEARCH_PLUGIN_TOGGLE: ToolToggle = { tools: ["web_search"], globalPaths: ["plugins.enabled"] };
const TRANSCRIPTS_OPT_IN_TOGGLE: ToolToggle = {
  tools: ["transcripts"],
  globalPaths: ["transcripts.enabled"],
  disabledByDefault: true,
};
const SANDBOX_ALLOWED_TOOLS = splitOnWhitespace(`exec process read write edit apply_patch
  sessions_list sessions_history sessions_send sessions_spawn sessions_yield subagents session_status`);
const ORCHESTRATION_TOOLS = splitOnWhitespace("subagents sessions_list sessions_history sessions_spawn");
const PARENT_ONLY_TOOLS = splitOnWhitespace("gateway agents_list session_status sessions_send");
const CONVERSATION_TOOLS = splitOnWhitespace("conversations_list conversations_send conversations_turn");
const SWARM_PATHS = ["tools.swarm", "tools.swarm.enabled"];

export const TOOL_POLICY_HISTORY: FactHistory<ToolPolicy> = [
  {
    denyingWriteDeniesPatch: true,
    ignoresListWithoutCoreTool: true,
    sectionGrants: { exec: splitOnWhitespace("exec process"), fs: ["read", ...WRITING_TOOLS] },
    patchProviders: splitOnWhitespace("openai openai-codex"),
    toggles: [...WEB_TOGGLES, MEMORY_TOGGLE, SEARCH_PLUGIN_TOGGLE],
    ignoredPluginSelectors: [],
    searchesByDefault: false,
    ownerOnly: splitOnWhitespace("cron gateway nodes"),
    sandbox: {
      allow: SANDBOX_ALLOWED_TOOLS,
      alwaysAllow: "image",
      deny: splitOnWhitespace("browser canvas nodes cron gateway"),
      absent: [],
    },
    subagent: {
      deny: [...PARENT_ONLY_TOOLS, ...splitOnWhitespace("cron memory_search memory_get")],
      denyAtLastLevel: ORCHESTRATION_TOOLS,
      absent: [],
      listsCanRestore: true,
    },
  },
  {
    since: "2026.6.1",
    denyingWriteDeniesPatch: false,
    ignoresListWithoutCoreTool: false,
    sectionGrants: {},
    patchProviders: undefined,
    optInTool: { tool: "update_plan", setting: "tools.experimental.planTool", models: /^openai\/gpt-5(?:[.o-]|$)/ },
    toggles: updateList({ add: [TRANSCRIPTS_OPT_IN_TOGGLE], remove: [SEARCH_PLUGIN_TOGGLE] }),
    ignoredPluginSelectors: ["group", "wildcard"],
    sandbox: updateMembers({ absent: ["skill_workshop"] }),
    subagent: updateMembers({ deny: updateList({ remove: ["memory_search", "memory_get"] }) }),
  },
  {
    since: "2026.8.1",
    optInTool: undefined,
    toggles: updateList({
      remove: [MEMORY_TOGGLE, TRANSCRIPTS_OPT_IN_TOGGLE],
      add: [
        { ...MEMORY_TOGGLE, agentPaths: ["memory.search.enabled"], globalPaths: ["memory.search.enabled"] },
        { tools: ["transcripts"], globalPaths: ["transcripts.enabled"] },
        { tools: ["progress_card"], globalPaths: ["tools.updatePlan"] },
        { tools: ["agents_wait"], agentPaths: SWARM_PATHS, globalPaths: SWARM_PATHS },
      ],
    }),
    ignoredPluginSelectors: ["group"],
    searchesByDefault: true,
    ownerOnly: updateList({
      remove: ["cron"],
      add: [
        ...CONVERSATION_TOOLS,
        ...splitOnWhitespace("automations plugins openclaw sessions screen terminal portal computer mobile_ui intent"),
      ],
    }),
    sandbox: updateMembers({
      allow: updateList({ add: ["ls", "sessions_search"] }),
      alwaysAllow: "view_image",
      deny: updateList({ add: ["computer", "mobile_ui", "automations"], remove: ["cron"] }),
      absent: updateList({ add: ["terminal", "portal", "openclaw"] }),
    }),
    subagent: updateMembers({
      deny: updateList({
        remove: ["cron"],
        add: [...CONVERSATION_TOOLS, ...splitOnWhitespace("openclaw progress_card automations message")],
      }),
      denyAtLastLevel: updateList({ add: ["sessions_search"] }),
      absent: ["ask_user", "secrets"],
      listsCanRestore: false,
    }),
  },
];
