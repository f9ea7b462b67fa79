import type { JsonPath } from "@/lib/formats/json-path";
import type { FactHistory } from "./history";

export interface ConfigStructure {
  /** The key under `agents` in which this release stores the agent list. */
  agentListKey: "list" | "entries";
  /**
   * Whether the first agent is the default when none is marked. When false, a config with several agents needs an
   * explicit owner for each role.
   */
  firstAgentIsDefault: boolean;
  /** Whether OPENCLAW_WORKSPACE_DIR overrides the default workspace. */
  workspaceVariable: boolean;
  /** Whether the default workspace is inside the state directory, even when that directory is relocated. */
  workspaceInStateDir: boolean;
  /** Whether non-default agents use a subdirectory of `agents.defaults.workspace`. */
  nestsWorkspaces: boolean;
  /** Whether OPENCLAW_INCLUDE_ROOTS can allow includes outside the config directory. */
  includeRoots: boolean;
  /** Agent ids that OpenClaw reserves for its internal agents. */
  reservedIds: readonly string[];
}

export const OWNERSHIP_PATH: JsonPath = ["agents", "ownership"];

/** The config path that names the owning agent of each role, in releases that have no implicit default agent. */
export const OWNER_PATHS = {
  system: ["agents", "defaults", "systemAgent", "agentId"],
  heartbeat: ["agents", "defaults", "heartbeat", "agentId"],
  talk: ["talk", "agentId"],
  credentials: ["agents", "defaults", "authInheritance", "agentId"],
  sessionStore: ["agents", "defaults", "sessionStore", "agentId"],
} satisfies Record<string, JsonPath>;

/** Path patterns of the settings that reference agents, other than the agent list and `bindings`. */
export const AGENT_REFERENCES = {
  /**
   * Settings that must reference an existing agent. The credential and session store owners are excluded, because they
   * identify data that outlives the agent.
   */
  required: [
    ...[OWNER_PATHS.system, OWNER_PATHS.heartbeat, OWNER_PATHS.talk].map((path) => path.join(".")),
    "hooks.mappings.*.agentId",
    "tools.swarm.defaultAgentId",
    "agents.*.*.tools.swarm.defaultAgentId",
    "channels.*.*.*.topics.*.agentId",
    "channels.*.accounts.*.*.*.topics.*.agentId",
  ],
  lists: [
    "agents.defaults.subagents.allowAgents.*",
    "agents.*.*.subagents.allowAgents.*",
    "hooks.allowedAgentIds.*",
    "broadcast.*.*",
    "broadcast.*.agents.*",
  ],
  /** An empty list here allows every agent. */
  allowAllWhenEmpty: "tools.agentToAgent.allow.*",
};

export const CONFIG_STRUCTURE_HISTORY: FactHistory<ConfigStructure> = [
  {
    agentListKey: "list",
    firstAgentIsDefault: true,
    workspaceVariable: false,
    workspaceInStateDir: false,
    nestsWorkspaces: false,
    includeRoots: false,
    reservedIds: [],
  },
  { since: "2026.6.1", workspaceVariable: true, nestsWorkspaces: true, includeRoots: true },
  {
    since: "2026.8.1",
    agentListKey: "entries",
    firstAgentIsDefault: false,
    workspaceInStateDir: true,
    reservedIds: ["openclaw", "crestodian"],
  },
];
