// Path patterns of the config sections that can contain a setting. In a pattern, * matches any key or index.

export const ROOT_SCOPES = [""];
export const AGENT_DEFAULTS_SCOPES = ["agents.defaults"];
export const AGENT_ENTRY_SCOPES = ["agents.list.*", "agents.entries.*"];
export const ALL_AGENT_SCOPES = [...AGENT_DEFAULTS_SCOPES, ...AGENT_ENTRY_SCOPES];

export function prefixPatterns(scopes: readonly string[], ...keys: string[]): string[] {
  return scopes.flatMap((scope) => keys.map((key) => (scope ? `${scope}.${key}` : key)));
}

/** Returns the path patterns of the channels `ids` and of their accounts. */
export function getChannelPatterns(...ids: string[]): string[] {
  return ids.flatMap((id) => [`channels.${id}`, `channels.${id}.accounts.*`]);
}

export const TOOLS_SCOPES = prefixPatterns([...ROOT_SCOPES, ...AGENT_ENTRY_SCOPES], "tools");
