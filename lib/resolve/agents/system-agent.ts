import { getStringAtPath } from "@/lib/formats/json-path";
import type { Installation } from "@/lib/installation";
import { OWNER_PATHS } from "@/lib/openclaw/config-structure";
import { getEffectiveConfig } from "@/lib/resolve/variables";
import { getAgents, normalizeAgentId } from "./index";

/** Returns the id of the agent that runs tasks that specify no agent. A config with several agents may have none. */
export function getSystemAgentId(installation: Installation): string | undefined {
  const configuredId = getStringAtPath(getEffectiveConfig(installation), OWNER_PATHS.system)?.trim();
  return configuredId ? normalizeAgentId(configuredId) : getAgents(installation).find(({ isDefault }) => isDefault)?.id;
}
