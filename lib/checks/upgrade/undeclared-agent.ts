import { getValueAtPath, type JsonPath } from "@/lib/formats/json-path";
import { joinSentences } from "@/lib/i18n/format";
import { memoizeByInstallation } from "@/lib/installation";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { getBundledRelease } from "@/lib/openclaw/releases";
import { IMPLICIT_AGENT_ID, normalizeAgentId } from "@/lib/resolve/agents";
import { getConfig } from "@/lib/resolve/config";
import { findResolvedStrings } from "../config-rule";
import type { Rule } from "../rule";
import { AGENT_LIST_PATH, AGENT_LIST_RELEASES } from "./agent-list";
import { describeEarlierValidity, describeRejection } from "./messages";
import { AGENT_ENTRIES_PATH, getLastWriterRelease, setExplicitOwner } from "./ownership";
import { buildRewriteChanges } from "./rewriter";
import { isPathRejected, serializePathKey } from "./versions";

/**
 * Returns the references to undeclared agents. Without an agent list, older releases created an agent for any id in
 * a binding or broadcast group.
 */
export const getUndeclaredAgents = memoizeByInstallation(
  (installation): Map<string, { path: JsonPath; id: string }> => {
    const config = getConfig(installation).value;
    const isOldConfig =
      getReleaseFacts(getLastWriterRelease(installation) ?? AGENT_LIST_RELEASES[0]!).configStructure.agentListKey ===
      "list";
    if (!isOldConfig || getReleaseFacts(installation.version).configStructure.agentListKey === "list") return new Map();
    if (
      getValueAtPath(config, AGENT_LIST_PATH) !== undefined ||
      getValueAtPath(config, AGENT_ENTRIES_PATH) !== undefined
    )
      return new Map();
    const references = findResolvedStrings(config, "bindings.*.agentId", "broadcast.*.*")
      .map(({ path, value }) => ({ path, id: normalizeAgentId(value) }))
      .filter(({ id, path }) => id !== IMPLICIT_AGENT_ID && isPathRejected(installation, path));
    return new Map(references.map((agent) => [serializePathKey(agent.path), agent]));
  },
);

export const undeclaredAgent: Rule = {
  id: "undeclared-agent",
  title: { en: "An agent that only a route names", zh: "只在路由里出现过的 agent" },
  description: {
    en: "In a config with no list of agents, naming an agent in a binding or broadcast used to create it. Now it has to be declared.",
    zh: "没有 agent 列表时，在绑定或广播里写出 id 就能创建 agent；现在必须先声明。",
  },
  *check(installation) {
    const undeclared = [...getUndeclaredAgents(installation).values()];
    if (undeclared.length === 0) return;
    const changes = buildRewriteChanges(installation, (config) => {
      const ids = [IMPLICIT_AGENT_ID, ...undeclared.map(({ id }) => id)];
      config.set(AGENT_ENTRIES_PATH, Object.fromEntries(ids.map((id) => [id, {}])));
      setExplicitOwner(config, IMPLICIT_AGENT_ID);
    });
    for (const { path, id } of undeclared) {
      yield {
        messageId: "undeclaredAgent",
        data: { agentId: id },
        severity: "error",
        rejected: true,
        path,
        message: joinSentences(
          {
            en: `There is no agent "${id}": naming one here no longer creates it, so it needs an entry in agents.entries.`,
            zh: `没有名为“${id}”的 agent：在这里写出 id 不会再自动创建它，需要先在 agents.entries 中声明。`,
          },
          describeEarlierValidity(AGENT_LIST_RELEASES, getBundledRelease(installation.version)),
          describeRejection(installation.version),
        ),
        fix: changes && { label: { en: "Declare the agents", zh: "声明这些 agent" }, changes, isAutoFixable: true },
      };
    }
  },
};
