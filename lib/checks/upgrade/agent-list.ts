import { getValueAtPath } from "@/lib/formats/json-path";
import { joinSentences } from "@/lib/i18n/format";
import type { Installation } from "@/lib/installation";
import { OWNERSHIP_PATH } from "@/lib/openclaw/config-structure";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { BUNDLED_RELEASES, getBundledRelease } from "@/lib/openclaw/releases";
import { getAgent, getAgentListEntries, hasExplicitOwnership } from "@/lib/resolve/agents";
import { getConfig } from "@/lib/resolve/config";
import type { Rule } from "../rule";
import { describeEarlierValidity, describeRejection } from "./messages";
import { AGENT_ENTRIES_PATH, setExplicitOwner } from "./ownership";
import { buildRewriteChanges, type ConfigRewriter } from "./rewriter";
import { isPathRejected } from "./versions";

export const AGENT_LIST_PATH = ["agents", "list"];

export const AGENT_LIST_RELEASES = BUNDLED_RELEASES.filter(
  (version) => getReleaseFacts(version).configStructure.agentListKey === "list",
);

/** Whether `agents.list` is outdated and can be converted: `agents.entries` is unset and every item has a unique id. */
export function hasConvertibleAgentList(installation: Installation): boolean {
  const config = getConfig(installation).value;
  const list = getValueAtPath(config, AGENT_LIST_PATH);
  if (!Array.isArray(list) || getReleaseFacts(installation.version).configStructure.agentListKey === "list")
    return false;
  const ids = getAgentListEntries(installation).flatMap(({ id, settings }) =>
    typeof settings.id === "string" ? [id] : [],
  );
  return getValueAtPath(config, AGENT_ENTRIES_PATH) === undefined && new Set(ids).size === list.length;
}

/**
 * Whether there are several agents and no default. Older releases used the first agent; this release rejects the
 * config.
 */
export function isOwnershipMissing(installation: Installation): boolean {
  return (
    hasConvertibleAgentList(installation) &&
    !hasExplicitOwnership(installation) &&
    isPathRejected(installation, OWNERSHIP_PATH)
  );
}

function convertAgentList(config: ConfigRewriter): void {
  const agents = getAgentListEntries(config.installation);
  for (const { id } of agents) {
    config.unset([...AGENT_LIST_PATH, 0, "id"]);
    config.unset([...AGENT_LIST_PATH, 0, "default"]);
    config.move([...AGENT_LIST_PATH, 0], [...AGENT_ENTRIES_PATH, id]);
  }
  config.unset(AGENT_LIST_PATH);
  if (agents.length > 1 && !hasExplicitOwnership(config.installation))
    setExplicitOwner(config, getAgent(config.installation).id);
}

export const agentList: Rule = {
  id: "agent-list",
  title: { en: "Agents in the old list form", zh: "agent 仍写在旧的列表里" },
  description: {
    en: "agents.list became agents.entries, and with several agents none is the default any more. The fix keeps each one's workspace and routes.",
    zh: "agents.list 已改为 agents.entries，且多个 agent 时不再有默认 agent。修复会保持各自的工作区和路由不变。",
  },
  *check(installation) {
    if (!hasConvertibleAgentList(installation)) return;
    const rejected = isOwnershipMissing(installation);
    const changes = buildRewriteChanges(installation, convertAgentList);
    const hasDefault = getAgentListEntries(installation).some(({ settings }) => settings.default !== undefined);
    const sideEffects = hasDefault
      ? { en: 'The fix drops the key "default".', zh: "修复会删除 default 键。" }
      : undefined;
    yield {
      messageId: "convertibleList",
      data: {},
      severity: rejected ? "error" : "warning",
      rejected,
      path: AGENT_LIST_PATH,
      message: joinSentences(
        {
          en: "agents.list has moved to agents.entries, where each agent's id is its key.",
          zh: "agents.list 已移到 agents.entries，每个 agent 以自己的 id 作为键。",
        },
        getAgentListEntries(installation).length > 1 && {
          en: "Several agents also need agents.ownership, and a named owner for each channel and background duty.",
          zh: "有多个 agent 时还需要 agents.ownership，并为每个渠道和后台职责指明归属。",
        },
        sideEffects,
        describeEarlierValidity(AGENT_LIST_RELEASES, getBundledRelease(installation.version)),
        rejected && describeRejection(installation.version),
      ),
      fix: changes && {
        label: { en: "Convert it, keeping workspaces and routes", zh: "转换，并保持工作区和路由不变" },
        changes,
        sideEffects,
        isAutoFixable: true,
      },
    };
  },
};
