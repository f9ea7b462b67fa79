import { updateList, type FactHistory } from "./history";

export interface CronJobRules {
  store: "file" | "database";
  /**
   * Whether `cron.update` accepts null to clear a cron job's delivery channel or recipient. When false, they can only
   * be replaced.
   */
  canClearDelivery: boolean;
  /** Whether the scheduler ignores the last run of an interval cron job if that run precedes `schedule.anchorMs`. */
  ignoresRunBeforeAnchor: boolean;
}

export const CRON_JOB_HISTORY: FactHistory<CronJobRules> = [
  { store: "file", canClearDelivery: false, ignoresRunBeforeAnchor: false },
  { since: "2026.6.1", store: "database", canClearDelivery: true },
  { since: "2026.8.1", ignoresRunBeforeAnchor: true },
];

/** The gateway rejects a one-time cron job that is scheduled more than this far in the future. */
export const MAX_SCHEDULE_AHEAD_MS = 10 * 365.25 * 86_400_000;

export interface HeartbeatRules {
  /**
   * Where the heartbeat instructions are stored: HEARTBEAT.md ("file") or the scratch text of the heartbeat's cron job.
   */
  instructions: "file" | "scratch";
  /**
   * Whether an `agents.defaults.heartbeat` section enables the heartbeat for every agent, instead of only the default
   * agent.
   */
  defaultsApplyToAllAgents: boolean;
  /** Whether instructions that contain only HTML comments and code fences count as empty. */
  ignoresMarkup: boolean;
  defaultTarget: "none" | "owner";
  /** The reply with which the model indicates that there is nothing to report. */
  quietReply: string;
  olderQuietReply?: string;
  /** The auth profile providers that can change the default interval to `SUBSCRIPTION_HEARTBEAT_INTERVAL`. */
  anthropicProviders: readonly string[];
}

export const DEFAULT_HEARTBEAT_INTERVAL = "30m";
/** The default interval for Anthropic OAuth and token auth profiles. */
export const SUBSCRIPTION_HEARTBEAT_INTERVAL = "1h";

export const HEARTBEAT_HISTORY: FactHistory<HeartbeatRules> = [
  {
    instructions: "file",
    defaultsApplyToAllAgents: false,
    ignoresMarkup: false,
    defaultTarget: "none",
    quietReply: "HEARTBEAT_OK",
    anthropicProviders: ["anthropic"],
  },
  {
    since: "2026.6.1",
    defaultsApplyToAllAgents: true,
    ignoresMarkup: true,
    anthropicProviders: updateList({ add: ["claude-cli"] }),
  },
  {
    since: "2026.8.1",
    instructions: "scratch",
    defaultTarget: "owner",
    quietReply: "NO_REPLY",
    olderQuietReply: "HEARTBEAT_OK",
  },
];

export interface HookRules {
  /** Whether hooks load only when `hooks.internal.enabled` is true. When false, an enabled entry is sufficient. */
  requiresGlobalEnable: boolean;
  /**
   * Whether a non-empty `hooks.internal.entries` restricts loading to the listed hooks, even when
   * `hooks.internal.enabled` is true.
   */
  entriesAreAllowlist: boolean;
  /** Whether BOOT.md is sent to only the first of the agents that share a workspace. */
  bootsOncePerWorkspace: boolean;
  bundled: readonly string[];
}

export const BOOT_HOOK = "boot-md";

export const HOOK_HISTORY: FactHistory<HookRules> = [
  {
    requiresGlobalEnable: true,
    entriesAreAllowlist: false,
    bootsOncePerWorkspace: false,
    bundled: [BOOT_HOOK, "bootstrap-extra-files", "command-logger", "session-memory"],
  },
  {
    since: "2026.6.1",
    requiresGlobalEnable: false,
    bootsOncePerWorkspace: true,
    bundled: updateList({ add: ["compaction-notifier"] }),
  },
  { since: "2026.8.1", entriesAreAllowlist: true },
];
