import { suggestReplacement } from "@/lib/checks/suggestions";
import { getStringAtPath } from "@/lib/formats/json-path";
import { OWNER_PATHS } from "@/lib/openclaw/config-structure";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { getAgents, IMPLICIT_AGENT_ID, normalizeAgentId } from "@/lib/resolve/agents";
import { appendSuggestion } from "@/lib/schema/messages";
import { findClosestMatch } from "@/lib/util/closest-match";
import { findValuesByPattern } from "../config-rule";
import { createValidationError, defineValidationRule } from "./validation-rule";

const OWNER_PATTERNS = [OWNER_PATHS.heartbeat, OWNER_PATHS.system, OWNER_PATHS.talk].map((path) => path.join("."));

export const unknownAgent = defineValidationRule({
  id: "unknown-agent",
  title: { en: "No such agent", zh: "找不到这个 agent" },
  description: {
    en: "A binding, a broadcast group or an owner setting names an agent that is not defined.",
    zh: "绑定、广播组或归属设置指向了未定义的 agent。",
  },
  *check(config, installation) {
    const { checksBindingAgents, strictAgentList } = getReleaseFacts(installation.version).validator;
    const agents = getAgents(installation);
    const isChecked = strictAgentList || agents[0].path !== undefined;
    if (!isChecked) return;
    const ids = new Set(agents.map(({ id }) => id));
    const rawIds = new Set(
      agents.map(({ id, path, settings }) => getStringAtPath(settings, ["id"]) ?? String(path?.at(-1) ?? id)),
    );
    const isKnownAgent = (id: string) => ids.has(normalizeAgentId(id));
    const references: [patterns: string[], accepts: (id: string) => boolean][] = [
      [strictAgentList ? OWNER_PATTERNS : [], (id) => id.trim() !== "" && isKnownAgent(id)],
      [
        checksBindingAgents ? ["bindings.*.agentId"] : [],
        (id) => isKnownAgent(id) || (strictAgentList && id === IMPLICIT_AGENT_ID),
      ],
      // Only broadcast groups require the exact id, without normalization.
      [["broadcast.*.*", "broadcast.*.agents.*"], (id) => rawIds.has(id)],
    ];
    for (const [patterns, isValidId] of references) {
      for (const { path, value } of findValuesByPattern(config, ...patterns)) {
        if (typeof value !== "string" || isValidId(value)) continue;
        if (path[0] === "broadcast" && typeof path.at(-1) !== "number") continue;
        const suggestion = findClosestMatch(value, rawIds);
        yield createValidationError(
          "unknownAgent",
          path,
          appendSuggestion({ en: "No agent has this id.", zh: "没有哪个 agent 使用这个 id。" }, suggestion),
          suggestReplacement(path, suggestion),
        );
      }
    }
  },
});
