import { splitOnWhitespace } from "@/lib/util/split-on-whitespace";
import { updateList, updateMembers, type FactHistory } from "./history";

type NameList = readonly string[];

/** A requirement of a tool, other than policy permission, that cannot be verified from the config alone. */
export type ToolRequirement = "plugin" | "credentials" | "vision" | "occasion";

export interface ToolCatalog {
  /** The members of each `group:…` selector. The groups are disjoint. */
  groups: Readonly<Record<string, NameList>>;
  /** Tools that belong to a group but are not in `group:openclaw`. */
  outsideOpenclawGroup: NameList;
  ungrouped: NameList;
  /** The tools of each profile. The `full` profile is absent because it allows every tool. */
  profiles: Readonly<Record<"minimal" | "messaging" | "coding", NameList>>;
  /** Alternative tool names that allowlists and denylists accept. */
  aliases: Readonly<Record<string, NameList>>;
  /** The tools of the bundled plugins that are enabled by default, by plugin id. */
  plugins: Readonly<Record<string, NameList>>;
  /** Tools that a default run does not offer, by unmet requirement. */
  requirements: Readonly<Record<Exclude<ToolRequirement, "plugin">, NameList>>;
  /**
   * The tools in `requirements` that become available when the agent's model accepts images, or when `agents.defaults`
   * sets `imageModel` or `pdfModel`.
   */
  unlockedBy: Readonly<Record<"vision" | "imageModel" | "pdfModel", NameList>>;
}

export const TOOL_PROFILES = ["minimal", "messaging", "coding", "full"] as const;

const FILE_TOOLS = splitOnWhitespace("read write edit apply_patch");
const RUNTIME_TOOLS = splitOnWhitespace("exec process code_execution");
const WEB_TOOLS = splitOnWhitespace("web_search web_fetch x_search");
const MEMORY_TOOLS = splitOnWhitespace("memory_search memory_get");
const SESSION_TOOLS = splitOnWhitespace("sessions_list sessions_history sessions_send session_status");
const SPAWN_TOOLS = splitOnWhitespace("sessions_spawn sessions_yield subagents");
const GOAL_TOOLS = splitOnWhitespace("get_goal create_goal update_goal skill_workshop");
const MEDIA_GENERATION_TOOLS = splitOnWhitespace("image_generate music_generate video_generate");
const CODING_TOOLS = [...FILE_TOOLS, ...RUNTIME_TOOLS, ...WEB_TOOLS, ...MEMORY_TOOLS, ...SESSION_TOOLS, ...SPAWN_TOOLS];
const CONVERSATION_TOOLS = splitOnWhitespace(
  "sessions sessions_search conversations_list conversations_send conversations_turn",
);
const TASK_TOOLS = splitOnWhitespace("github_identity_status github_publish suggest_task dismiss_task");
const UI_SURFACE_TOOLS = splitOnWhitespace("screen dashboard terminal portal");
const COMMON_PROFILE_TOOLS = [...CONVERSATION_TOOLS, ...splitOnWhitespace("secrets theme gateway ask_user intent")];

// The order within a group is the order in which the dashboard and `inspect` list the tools.
export const TOOL_CATALOG_HISTORY: FactHistory<ToolCatalog> = [
  {
    groups: {
      fs: FILE_TOOLS,
      runtime: RUNTIME_TOOLS,
      web: WEB_TOOLS,
      memory: MEMORY_TOOLS,
      sessions: [...SESSION_TOOLS, ...SPAWN_TOOLS],
      ui: splitOnWhitespace("browser canvas"),
      messaging: ["message"],
      automation: splitOnWhitespace("cron gateway"),
      nodes: ["nodes"],
      agents: ["agents_list"],
      media: splitOnWhitespace("image image_generate tts"),
    },
    outsideOpenclawGroup: [...FILE_TOOLS, "exec", "process"],
    ungrouped: ["pdf"],
    profiles: {
      minimal: ["session_status"],
      messaging: [...SESSION_TOOLS, "message"],
      coding: [...CODING_TOOLS, ...splitOnWhitespace("cron image image_generate")],
    },
    aliases: { bash: ["exec"], "apply-patch": ["apply_patch"] },
    plugins: { browser: ["browser"], "memory-core": MEMORY_TOOLS },
    requirements: {
      credentials: splitOnWhitespace("code_execution x_search image_generate pdf"),
      vision: ["image"],
      occasion: [],
    },
    unlockedBy: { vision: [], imageModel: ["image", "pdf"], pdfModel: ["pdf"] },
  },
  {
    since: "2026.6.1",
    groups: updateMembers({
      automation: splitOnWhitespace("heartbeat_respond cron gateway"),
      agents: updateList({ add: [...GOAL_TOOLS, "update_plan"] }),
      media: ["image", ...MEDIA_GENERATION_TOOLS, "tts"],
    }),
    outsideOpenclawGroup: updateList({ add: ["canvas"] }),
    ungrouped: updateList({ add: ["transcripts"] }),
    profiles: updateMembers({
      coding: updateList({ add: [...GOAL_TOOLS, "music_generate", "video_generate", "update_plan"] }),
    }),
    plugins: updateMembers({
      canvas: ["canvas"],
      "file-transfer": splitOnWhitespace("file_fetch file_write dir_list dir_fetch"),
      ollama: ["node_inference"],
    }),
    requirements: updateMembers({
      credentials: updateList({ add: ["music_generate", "video_generate"] }),
      occasion: ["heartbeat_respond"],
    }),
    unlockedBy: updateMembers({ vision: ["image"] }),
  },
  {
    since: "2026.8.1",
    groups: updateMembers({
      fs: ["ls", ...FILE_TOOLS],
      runtime: updateList({ add: ["secrets"] }),
      sessions: [...SESSION_TOOLS, ...CONVERSATION_TOOLS, ...SPAWN_TOOLS, "agents_wait", ...TASK_TOOLS],
      ui: updateList({ add: ["theme", "show_widget", ...UI_SURFACE_TOOLS] }),
      automation: splitOnWhitespace("heartbeat_respond automations gateway plugins openclaw"),
      nodes: updateList({ add: ["computer", "mobile_ui"] }),
      agents: updateList({ add: ["progress_card", "ask_user"], remove: ["update_plan"] }),
      media: ["view_image", ...MEDIA_GENERATION_TOOLS, "tts", "pdf"],
    }),
    outsideOpenclawGroup: updateList({ add: ["ls"] }),
    ungrouped: updateList({ remove: ["pdf"] }),
    profiles: updateMembers({
      minimal: updateList({ add: ["gateway"] }),
      messaging: updateList({ add: [...SPAWN_TOOLS, ...COMMON_PROFILE_TOOLS] }),
      coding: updateList({
        remove: ["cron", "image", "update_plan"],
        add: [
          ...COMMON_PROFILE_TOOLS,
          ...TASK_TOOLS,
          ...UI_SURFACE_TOOLS,
          ...splitOnWhitespace("ls agents_wait automations plugins progress_card view_image"),
        ],
      }),
    }),
    aliases: updateMembers({ cron: ["automations"], update_plan: ["progress_card"], canvas: ["show_widget"] }),
    plugins: updateMembers({ "memory-core": updateList({ add: ["intent"] }), "talk-voice": ["talk_voice"] }),
    requirements: updateMembers({
      vision: ["view_image", "computer"],
      occasion: updateList({ add: [...TASK_TOOLS, "screen", "show_widget"] }),
    }),
    unlockedBy: updateMembers({ vision: ["view_image", "computer"], imageModel: ["view_image", "pdf"] }),
  },
];
