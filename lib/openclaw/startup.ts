import type { FactHistory } from "./history";

/** Requirements that the gateway enforces at startup or at the start of a turn, in addition to config validation. */
export interface StartupRules {
  /** Whether the gateway generates a token, instead of failing to start, when it binds beyond loopback without one. */
  generatesTokenBeyondLoopback: boolean;
  refusesSharedHooksToken: boolean;
  refusesTokenWithTrustedProxy: boolean;
  /** Whether an enabled plugin is added to `plugins.allow` automatically. */
  allowsEnabledPlugins: boolean;
  /** The smallest context window, in tokens, that a model must have for OpenClaw to call it. */
  minContextWindow: number;
}

export const STARTUP_HISTORY: FactHistory<StartupRules> = [
  {
    generatesTokenBeyondLoopback: true,
    refusesSharedHooksToken: true,
    refusesTokenWithTrustedProxy: false,
    allowsEnabledPlugins: false,
    minContextWindow: 16_000,
  },
  {
    since: "2026.6.1",
    generatesTokenBeyondLoopback: false,
    refusesSharedHooksToken: false,
    refusesTokenWithTrustedProxy: true,
    allowsEnabledPlugins: true,
    minContextWindow: 4_000,
  },
];

/** OpenClaw's security audit reports a gateway token or password shorter than this as weak. */
export const MIN_SECRET_LENGTH = 24;
