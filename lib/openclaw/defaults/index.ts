import type { JsonPath } from "@/lib/formats/json-path";
import { createPatternLookup } from "@/lib/formats/pattern-table";
import type { ReleaseFacts } from "../facts";
import { resolveHistory } from "../history";
import { AGENT_DEFAULTS } from "./agents";
import { CHAT_DEFAULTS } from "./chat";
import { GATEWAY_DEFAULTS } from "./gateway";
import type { RuntimeDefault, RuntimeDefaultEntry, RuntimeDefaultTable } from "./runtime-default";
import { TOOL_DEFAULTS } from "./tools";

export type { RuntimeDefault };

export const RUNTIME_DEFAULTS: RuntimeDefaultTable = {
  ...AGENT_DEFAULTS,
  ...CHAT_DEFAULTS,
  ...GATEWAY_DEFAULTS,
  ...TOOL_DEFAULTS,
};

export interface RuntimeDefaultLookup {
  find(path: JsonPath): RuntimeDefault | undefined;
}

export function resolveRuntimeDefaults(version: string, facts: ReleaseFacts): RuntimeDefaultLookup {
  function resolveEntry(entry: RuntimeDefaultEntry): RuntimeDefault {
    if (typeof entry === "function") return entry(facts);
    return "length" in entry ? resolveHistory(entry, version) : entry;
  }
  const knownDefaults = Object.entries(RUNTIME_DEFAULTS)
    .map(([pattern, entry]) => [pattern, resolveEntry(entry)] as const)
    .filter(([, runtimeDefault]) => Object.keys(runtimeDefault).length > 0);
  return { find: createPatternLookup(Object.fromEntries(knownDefaults)) };
}
