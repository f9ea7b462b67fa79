import type { NamePatterns } from "./catalog";
import type { ReleaseFacts } from "./facts";
import { updateList, type FactHistory } from "./history";

/** The sources of environment variables, highest precedence first. "gatewayFile" is ~/.config/openclaw/gateway.env. */
export type VariableSource = "process" | "workingDirectory" | "global" | "gatewayFile" | "config";

interface VariableRules {
  /** Whether `env.NAME` is equivalent to `env.vars.NAME`. */
  inlineKeys: boolean;
  readsGatewayFile: boolean;
  /** Whether a secret written as `$NAME` is read from the environment. */
  secretShorthand: boolean;
  /** Whether the state directory's .env may set unsafe variables such as NODE_OPTIONS. */
  trustsGlobalFile: boolean;
  /** Whether a .env file in the working directory may set provider API keys. */
  keysInWorkingDirectory: boolean;
  /** Matches additional variable names that a .env file in the working directory may not set. */
  unsafeNamePattern?: RegExp;
  /** Additional variable names that the config may not set. */
  blockedInConfig: readonly string[];
}

export const VARIABLE_HISTORY: FactHistory<VariableRules> = [
  {
    inlineKeys: true,
    readsGatewayFile: false,
    secretShorthand: false,
    trustsGlobalFile: false,
    keysInWorkingDirectory: true,
    blockedInConfig: [],
  },
  {
    since: "2026.6.1",
    readsGatewayFile: true,
    secretShorthand: true,
    trustsGlobalFile: true,
    keysInWorkingDirectory: false,
    blockedInConfig: updateList({ add: ["OPENCLAW_ALLOW_OLDER_BINARY_DESTRUCTIVE_ACTIONS", "OPENCLAW_INCLUDE_ROOTS"] }),
  },
  {
    since: "2026.8.1",
    inlineKeys: false,
    unsafeNamePattern: /(^|_)(DANGEROUSLY|DISABLE_(AUTH|CERT|SIGNATURE|SSL|TLS)|SKIP_AUTH)(_|$)/,
    blockedInConfig: updateList({ add: ["OPENCLAW_CONFIG_READONLY"] }),
  },
];

/**
 * Variables that supply the given setting of the gateway, or of a channel's default account, when the setting is unset.
 */
export const SETTING_VARIABLES: Readonly<Record<string, readonly string[]>> = {
  TELEGRAM_BOT_TOKEN: ["channels", "telegram", "botToken"],
  DISCORD_BOT_TOKEN: ["channels", "discord", "token"],
  SLACK_BOT_TOKEN: ["channels", "slack", "botToken"],
  SLACK_APP_TOKEN: ["channels", "slack", "appToken"],
  OPENCLAW_GATEWAY_TOKEN: ["gateway", "auth", "token"],
  OPENCLAW_GATEWAY_PASSWORD: ["gateway", "auth", "password"],
};

const matchesNamePatterns = ({ names, prefixes, suffixes = [] }: NamePatterns, name: string) =>
  names.includes(name) ||
  prefixes.some((prefix) => name.startsWith(prefix)) ||
  suffixes.some((suffix) => name.endsWith(suffix));

/** Returns the ids of the model and web providers that read their API key from the variable `name`. */
export function findProvidersUsingVariable(facts: ReleaseFacts, name: string): string[] {
  const { search, fetch } = facts.webProviders;
  const matchingProviders = [...facts.providers, ...search, ...fetch].filter(({ variables }) =>
    variables.includes(name),
  );
  return [...new Set(matchingProviders.map(({ id }) => id))];
}

/** Whether OpenClaw reads the variable `name` even when the config does not reference it. */
export function isWellKnownVariable(facts: ReleaseFacts, name: string): boolean {
  const { unsafeVariables, globalOnlyVariables } = facts.catalog;
  return (
    /^(OPENCLAW_|(HTTPS?|ALL|NO)_PROXY$|TZ$)/i.test(name) ||
    Object.hasOwn(SETTING_VARIABLES, name) ||
    matchesNamePatterns(unsafeVariables, name) ||
    globalOnlyVariables.names.includes(name) ||
    findProvidersUsingVariable(facts, name).length > 0
  );
}

/**
 * Whether `source` may set the variable `rawName`. OpenClaw ignores some names in some sources, so that an untrusted
 * file cannot redirect requests or credentials.
 */
export function canSetVariable(facts: ReleaseFacts, source: VariableSource, rawName: string): boolean {
  if (source === "process") return true;
  const name = rawName.toUpperCase();
  const rules = facts.variables;
  const { unsafeVariables, globalOnlyVariables } = facts.catalog;
  const isSafe = !matchesNamePatterns(unsafeVariables, name);
  if (source === "config") return isSafe && !rules.blockedInConfig.includes(name);
  if (source !== "workingDirectory") return isSafe || rules.trustsGlobalFile;
  const isProviderKey = !rules.keysInWorkingDirectory && findProvidersUsingVariable(facts, name).length > 0;
  return (
    isSafe && !isProviderKey && !matchesNamePatterns(globalOnlyVariables, name) && !rules.unsafeNamePattern?.test(name)
  );
}
