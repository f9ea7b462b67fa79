/** Setting either variable to 1 tells OpenClaw that its config is managed externally. */
export const READ_ONLY_VARIABLES = ["OPENCLAW_CONFIG_READONLY", "OPENCLAW_NIX_MODE"] as const;

export const LOCK_STALE_MS = 30_000;
