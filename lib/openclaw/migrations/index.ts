import { AGENT_MIGRATIONS } from "./agents";
import { CHANNEL_MIGRATIONS } from "./channels";
import { GATEWAY_MIGRATIONS } from "./gateway";
import { MEMORY_MIGRATIONS } from "./memory";
import type { Migration } from "./migration";
import { SPEECH_MIGRATIONS } from "./speech";
import { TOOL_MIGRATIONS } from "./tools";

/** When two migrations match the same path, the earlier entry takes precedence. */
export const MIGRATIONS: readonly Migration[] = [
  ...AGENT_MIGRATIONS,
  ...MEMORY_MIGRATIONS,
  ...TOOL_MIGRATIONS,
  ...SPEECH_MIGRATIONS,
  ...CHANNEL_MIGRATIONS,
  ...GATEWAY_MIGRATIONS,
];
