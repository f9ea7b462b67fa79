export const SESSION_KINDS = ["main", "group", "subagent", "cron"] as const;
export type SessionKind = (typeof SESSION_KINDS)[number];

/** Every workspace file that at least one release injects into the system prompt. */
export const CONTEXT_FILES = [
  "AGENTS.md",
  "SOUL.md",
  "TOOLS.md",
  "IDENTITY.md",
  "USER.md",
  "HEARTBEAT.md",
  "BOOTSTRAP.md",
  "MEMORY.md",
] as const;
export type ContextFileName = (typeof CONTEXT_FILES)[number];

/** The reason why OpenClaw does not read an existing workspace file. */
export type FileRejectionReason = "outside" | "symlink" | "hardLink" | "tooBig" | "notFile";

export const DEFAULT_FILE_LIMIT = 20_000;
export const MAX_FILE_BYTES = 2 * 1024 * 1024;
/** OpenClaw injects no further file once fewer than this many characters of the total budget remain. */
export const MIN_FILE_BUDGET = 64;

export interface ContextRules {
  /** The order in which files consume the total character budget. */
  budgetOrder: readonly ContextFileName[];
  /** The order in which files appear in the system prompt. */
  promptOrder: readonly ContextFileName[];
  sessions: Readonly<Record<SessionKind, readonly ContextFileName[]>>;
  totalLimit: number;
  /** Per-file character limits that the config can lower but not raise. */
  fileCaps: Partial<Record<ContextFileName, number>>;
  /** Whether limits can be set per agent and the `contextInjection` setting exists. */
  perAgentSettings: boolean;
  /** Files for which OpenClaw injects no [MISSING] line when they do not exist. */
  silentWhenMissing: readonly ContextFileName[];
  /** The fallback file name that OpenClaw tries when the standard name does not exist. */
  alternativeNames: Partial<Record<ContextFileName, string>>;
  followsSymlinks: boolean;
  /** The text injected in place of a rejected file, by reason. When undefined, OpenClaw injects the [MISSING] line. */
  rejectionMessages?: Readonly<Record<FileRejectionReason, string>>;
  /** The character count of each starter template, which OpenClaw writes when the file does not exist. */
  starterChars: Partial<Record<ContextFileName, number>>;
  /** Starter templates that OpenClaw no longer writes after first-run setup completes. */
  optionalStarters: readonly ContextFileName[];
  /** Where OpenClaw records that setup is complete. After that, BOOTSTRAP.md is no longer injected. */
  setupRecord?: { inWorkspace: readonly string[] } | { inDatabase: string };
  /** Whether HEARTBEAT.md is omitted for the default agent when its heartbeat is disabled. */
  heartbeatFileNeedsHeartbeat: boolean;
  /** Whether the most recent daily notes are injected once after a session reset. */
  notesOnReset: boolean;
  /** Whether a session keeps the file contents that it read at its start. */
  frozenPerSession: boolean;
  /** Whether USER.md and MEMORY.md are omitted when OpenClaw traces their content to an untrusted source. */
  checksProvenance: boolean;
  /** Providers whose models may run on the Codex harness without explicit configuration. */
  codexProviders: readonly string[];
}
