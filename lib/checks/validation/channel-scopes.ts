import { getObjectAtPath, getValueAtPath, isObject, type JsonObject, type JsonPath } from "@/lib/formats/json-path";

export interface ChannelScope {
  path: JsonPath;
  settings: JsonObject;
  /** The settings in precedence order: the account's, then the channel's. */
  layers: JsonObject[];
}

/** Returns the scope of `channel`, followed by one scope for each of its accounts. */
export function getChannelScopes(config: JsonObject, channel: string): ChannelScope[] {
  const path = ["channels", channel];
  const settings = getValueAtPath(config, path);
  if (!isObject(settings)) return [];
  const accounts = Object.entries(getObjectAtPath(settings, ["accounts"])).flatMap(([id, accountSettings]) =>
    isObject(accountSettings)
      ? [{ path: [...path, "accounts", id], settings: accountSettings, layers: [accountSettings, settings] }]
      : [],
  );
  return [{ path, settings: settings, layers: [settings] }, ...accounts];
}
