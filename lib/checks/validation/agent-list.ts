import { suggestRemoval, suggestReplacement, suggestSetValue } from "@/lib/checks/suggestions";
import { getChildEntries, getObjectAtPath, getValueAtPath, isObject, type JsonPath } from "@/lib/formats/json-path";
import { OWNERSHIP_PATH } from "@/lib/openclaw/config-structure";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { normalizeAgentId } from "@/lib/resolve/agents";
import type { RuleReport } from "../rule";
import { createValidationError, defineValidationRule } from "./validation-rule";

function* validateAgentIds(agentList: unknown, agentListPath: JsonPath): Generator<RuleReport> {
  const seenIds = new Set<string>();
  for (const [key, entry] of getChildEntries(agentList)) {
    const id = typeof key === "string" ? key : getValueAtPath(entry, ["id"]);
    const path = typeof key === "string" ? [...agentListPath, key] : [...agentListPath, key, "id"];
    if (id === undefined && isObject(entry))
      yield createValidationError("missingId", path, {
        en: "Every agent needs an id.",
        zh: "每个 agent 都必须有 id。",
      });
    if (typeof id !== "string") continue;
    const normalizedId = normalizeAgentId(id);
    if (seenIds.has(normalizedId)) {
      yield createValidationError("duplicateId", path, {
        en: "An earlier agent has the same id.",
        zh: "前面已有一个 id 相同的 agent。",
      });
    } else if (typeof key === "number" && normalizedId !== id) {
      const message = {
        en: 'Must be lower-case letters, digits, "-" and "_", or this version cannot convert agents.list.',
        zh: "只能包含小写字母、数字、“-”和“_”，否则此版本无法转换 agents.list。",
      };
      yield createValidationError("invalidId", path, message, suggestReplacement(path, normalizedId));
    }
    seenIds.add(normalizedId);
  }
}

export const agentListRule = defineValidationRule({
  id: "agent-roster",
  title: { en: "Ambiguous list of agents", zh: "agent 列表有歧义" },
  description: {
    en: "Since 2026.8, agents need distinct ids, and several agents need either one default or explicit ownership.",
    zh: "从 2026.8 起，各 agent 的 id 不能重复；有多个 agent 时，要么指定一个默认 agent，要么显式声明归属。",
  },
  *check(config, { version }) {
    if (!getReleaseFacts(version).validator.strictAgentList) return;
    const { list, entries, ownership } = getObjectAtPath(config, ["agents"]);
    if (list !== undefined && entries !== undefined) {
      yield createValidationError("listWithEntries", ["agents", "list"], {
        en: "Cannot go with agents.entries. Move these agents there.",
        zh: "不能与 agents.entries 同时存在。请把这些 agent 移过去。",
      });
    }
    const agentListPath = ["agents", entries === undefined ? "list" : "entries"];
    const agents = getChildEntries(entries ?? list);
    yield* validateAgentIds(entries ?? list, agentListPath);

    const isExplicit = ownership === "explicit";
    const defaultFlagPaths = agents
      .filter(([, entry]) => getValueAtPath(entry, ["default"]) === true)
      .map(([key]) => [...agentListPath, key, "default"]);
    for (const path of defaultFlagPaths.slice(isExplicit ? 0 : 1)) {
      const message = isExplicit
        ? { en: 'Cannot go with agents.ownership "explicit".', zh: '不能与 agents.ownership 的 "explicit" 同时使用。' }
        : { en: "Only one agent can be the default.", zh: "只能有一个默认 agent。" };
      yield createValidationError(
        isExplicit ? "defaultWithOwnership" : "secondDefault",
        path,
        message,
        suggestRemoval(path),
      );
    }
    if (isExplicit && agents.length === 0) {
      yield createValidationError(
        "ownershipWithoutAgents",
        OWNERSHIP_PATH,
        { en: "Needs at least one agent in agents.entries.", zh: "agents.entries 中至少要有一个 agent。" },
        suggestRemoval(OWNERSHIP_PATH),
      );
    }
    if (ownership === undefined && agents.length > 1 && defaultFlagPaths.length === 0) {
      const message = {
        en: 'With several agents, set this to "explicit" and give each channel a binding, or mark one agent default: true.',
        zh: '有多个 agent 时，请把它设为 "explicit" 并为每个渠道添加绑定，或者给其中一个 agent 加上 default: true。',
      };
      yield createValidationError(
        "ownershipRequired",
        OWNERSHIP_PATH,
        message,
        suggestSetValue(OWNERSHIP_PATH, "explicit"),
      );
    }
  },
});
