import { join } from "pathe";
import { createUnsetChange, type Change } from "@/lib/formats/change";
import { formatPath, getStringAtPath, type JsonPath } from "@/lib/formats/json-path";
import type { Installation } from "@/lib/installation";
import { getAgents, normalizeId, type Agent } from "@/lib/resolve/agents";
import { getConfig } from "@/lib/resolve/config";
import type { Fix } from "./rule";
import { createSuggestion } from "./suggestions";

/** A `systemPrompt` key, which OpenClaw rejects, and the agents that it applies to. */
export interface SystemPrompt {
  path: JsonPath;
  text: string;
  agents: Agent[];
}

/** A prompt in `agents.defaults` is attributed to every agent that has none of its own. */
export function listSystemPrompts(installation: Installation): SystemPrompt[] {
  const readPrompt = (parentPath: JsonPath | undefined, agents: Agent[]): SystemPrompt[] => {
    const path = parentPath && [...parentPath, "systemPrompt"];
    const text = path && getStringAtPath(getConfig(installation).value, path);
    return path && text !== undefined && agents.length > 0 ? [{ path, text, agents }] : [];
  };
  const agents = getAgents(installation);
  const inheritingAgents = agents.filter((agent) => readPrompt(agent.path, [agent]).length === 0);
  return [
    ...readPrompt(["agents", "defaults"], inheritingAgents),
    ...agents.flatMap((agent) => readPrompt(agent.path, [agent])),
  ];
}

/** `path` may name an item of `agents.list` as validation does, by its key in `agents.entries`. */
export function findSystemPrompt(installation: Installation, path: JsonPath): SystemPrompt | undefined {
  if (path[0] !== "agents" || path.at(-1) !== "systemPrompt") return undefined;
  const entryId = path.length === 4 && path[1] === "entries" ? normalizeId(String(path[2])) : undefined;
  return listSystemPrompts(installation).find(
    (prompt) =>
      formatPath(prompt.path) === formatPath(path) || (prompt.path[1] === "list" && prompt.agents[0]!.id === entryId),
  );
}

export function suggestMoveToSoul({ disk }: Installation, { path, text, agents }: SystemPrompt): Fix {
  const soulFiles = new Set(agents.map(({ workspace }) => join(workspace, "SOUL.md")));
  const appends = [...soulFiles].map((file): Change => ({
    kind: "append",
    file,
    text: `${disk.read(file)?.text ? "\n" : ""}${text.trim()}\n`,
  }));
  return createSuggestion({ en: "Move it to SOUL.md", zh: "移到 SOUL.md" }, ...appends, createUnsetChange(path));
}
