import { getArrayAtPath, getObjectAtPath, getStringAtPath, getValueAtPath } from "@/lib/formats/json-path";
import { isSameValue } from "@/lib/formats/json-value";
import { memoizeByInstallation, type Installation } from "@/lib/installation";
import { formatDisplayPath } from "@/lib/installation/paths";
import { OWNER_PATHS, OWNERSHIP_PATH } from "@/lib/openclaw/config-structure";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { BUNDLED_RELEASES, getBundledRelease, type BundledRelease } from "@/lib/openclaw/releases";
import { NON_CHANNEL_KEYS, WILDCARD } from "@/lib/openclaw/routing";
import { getAgents, IMPLICIT_AGENT_ID } from "@/lib/resolve/agents";
import { getLastTouchedVersion } from "@/lib/resolve/version";
import type { ConfigRewriter } from "./rewriter";

export const AGENT_ENTRIES_PATH = ["agents", "entries"];

/** Returns the bundled release for `meta.lastTouchedVersion`, or `undefined` when the config records no version. */
export function getLastWriterRelease(installation: Installation): BundledRelease | undefined {
  const version = getLastTouchedVersion(installation);
  return version === undefined ? undefined : getBundledRelease(version);
}

/**
 * The default workspace of an agent without `workspace` differs between releases. Returns the first candidate that
 * exists on disk, or else the first candidate.
 */
export function findPreviousWorkspace(installation: Installation, id: string): string | undefined {
  const candidates = [
    getLastTouchedVersion(installation) ?? BUNDLED_RELEASES[0],
    ...BUNDLED_RELEASES.toReversed(),
  ].flatMap((version) =>
    getAgents(overrideVersion(installation, version)).flatMap((agent) => (agent.id === id ? [agent.workspace] : [])),
  );
  return candidates.find((directory) => installation.disk.stat(directory)) ?? candidates[0];
}

/**
 * Returns `installation` with `generation` and without `copy`, so that migrating a copy writes the original workspace
 * paths and the result can replace the original config.
 */
const overrideVersion = memoizeByInstallation((installation, version: string): Installation => ({
  ...installation,
  version,
  copy: undefined,
}));

function pinWorkspaces(rewriter: ConfigRewriter, defaultId: string): void {
  const { installation } = rewriter;
  const defaultWorkspace = getStringAtPath(rewriter.value, ["agents", "defaults", "workspace"])?.trim();
  for (const agent of getAgents(installation)) {
    const path = [...AGENT_ENTRIES_PATH, agent.id, "workspace"];
    if (getStringAtPath(rewriter.value, path)?.trim()) continue;
    const previousWorkspace = findPreviousWorkspace(installation, agent.id) ?? agent.workspace;
    if (agent.id === defaultId)
      rewriter.set(path, defaultWorkspace || formatDisplayPath(installation, previousWorkspace));
    else if (previousWorkspace !== agent.workspace)
      rewriter.set(path, formatDisplayPath(installation, previousWorkspace));
  }
}

/**
 * Adds a wildcard-account binding to `agentId` for each enabled channel. That binding has the lowest priority, so
 * existing routes are unchanged.
 */
function bindChannels(rewriter: ConfigRewriter, agentId: string): void {
  const bindings = getArrayAtPath(rewriter.value, ["bindings"]).filter(
    (binding) => getValueAtPath(binding, ["type"]) !== "acp",
  );
  for (const [channel, settings] of Object.entries(getObjectAtPath(rewriter.value, ["channels"]))) {
    if (NON_CHANNEL_KEYS.includes(channel) || getValueAtPath(settings, ["enabled"]) === false) continue;
    const match = { channel, accountId: WILDCARD };
    if (bindings.some((binding) => isSameValue(getValueAtPath(binding, ["match"]), match))) continue;
    rewriter.appendIfAbsent(["bindings"], { agentId, match });
  }
}

/** Explicitly assigns to the agent `id` everything that it received implicitly as the default agent. */
export function setExplicitOwner(rewriter: ConfigRewriter, id: string): void {
  rewriter.set(OWNERSHIP_PATH, "explicit");
  pinWorkspaces(rewriter, id);
  bindChannels(rewriter, id);
  rewriter.setIfAbsent(OWNER_PATHS.system, id);
  rewriter.setIfAbsent(OWNER_PATHS.talk, id);
  if (id !== IMPLICIT_AGENT_ID) rewriter.setIfAbsent(OWNER_PATHS.credentials, id);
  const store = getStringAtPath(rewriter.value, ["session", "store"])?.trim();
  if (store && !store.includes("{agentId}")) rewriter.setIfAbsent(OWNER_PATHS.sessionStore, id);
  const hasPerAgentHeartbeat = Object.values(getObjectAtPath(rewriter.value, AGENT_ENTRIES_PATH)).some((entry) =>
    getValueAtPath(entry, ["heartbeat"]),
  );
  if (!hasPerAgentHeartbeat && !isHeartbeatShared(rewriter)) rewriter.setIfAbsent(OWNER_PATHS.heartbeat, id);
}

function isHeartbeatShared({ installation, value }: ConfigRewriter): boolean {
  const { defaultsApplyToAllAgents } = getReleaseFacts(
    getLastTouchedVersion(installation) ?? installation.version,
  ).heartbeat;
  return defaultsApplyToAllAgents && getValueAtPath(value, OWNER_PATHS.heartbeat.slice(0, -1)) !== undefined;
}
