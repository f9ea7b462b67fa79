import type { JsonPath } from "@/lib/formats/json-path";
import { updateList, type FactHistory } from "./history";

export type WebTool = "search" | "fetch";

export interface WebProvider {
  id: string;
  plugin: string;
  /** The config path of the API key, or of the base URL for SearXNG. Omitted when the provider needs neither. */
  keyPath?: JsonPath;
  /** The environment variables that are read when `keyPath` is unset in the config. */
  variables: readonly string[];
  /** The npm package to install, when the provider is not bundled with OpenClaw. */
  package?: string;
  /** Whether OpenClaw tries this provider when the config selects none. */
  isAutomatic: boolean;
}

const createKeyedProvider = (
  id: string,
  plugin: string,
  variables: string[],
  key = ["webSearch", "apiKey"],
): WebProvider => ({
  id,
  plugin,
  keyPath: ["plugins", "entries", plugin, "config", ...key],
  variables,
  isAutomatic: true,
});
const createKeylessProvider = (id: string, plugin = id): WebProvider => ({
  id,
  plugin,
  variables: [],
  isAutomatic: false,
});
const addPackageName = (provider: WebProvider, packageSuffix = "plugin") => ({
  ...provider,
  package: `@openclaw/${provider.plugin}-${packageSuffix}`,
});

const brave = createKeyedProvider("brave", "brave", ["BRAVE_API_KEY"]);
const gemini = createKeyedProvider("gemini", "google", ["GEMINI_API_KEY"]);
const grok = createKeyedProvider("grok", "xai", ["XAI_API_KEY"]);
const kimi = createKeyedProvider("kimi", "moonshot", ["KIMI_API_KEY", "MOONSHOT_API_KEY"]);
const perplexity = createKeyedProvider("perplexity", "perplexity", ["PERPLEXITY_API_KEY", "OPENROUTER_API_KEY"]);
const firecrawl = createKeyedProvider("firecrawl", "firecrawl", ["FIRECRAWL_API_KEY"]);
const exa = createKeyedProvider("exa", "exa", ["EXA_API_KEY"]);
const tavily = createKeyedProvider("tavily", "tavily", ["TAVILY_API_KEY"]);
const duckduckgo = createKeylessProvider("duckduckgo");

/** The providers in the order in which OpenClaw tries them when the config selects none. */
export const WEB_PROVIDER_HISTORY: FactHistory<Record<WebTool, readonly WebProvider[]>> = [
  {
    search: [brave, gemini, grok, kimi, perplexity, firecrawl, exa, tavily, { ...duckduckgo, isAutomatic: true }],
    fetch: [{ ...firecrawl, keyPath: ["tools", "web", "fetch", "firecrawl", "apiKey"] }],
  },
  {
    since: "2026.6.1",
    search: [
      addPackageName(brave),
      createKeyedProvider("minimax", "minimax", [
        "MINIMAX_CODE_PLAN_KEY",
        "MINIMAX_CODING_API_KEY",
        "MINIMAX_OAUTH_TOKEN",
        "MINIMAX_API_KEY",
      ]),
      gemini,
      grok,
      addPackageName(kimi, "provider"),
      addPackageName(perplexity),
      addPackageName(firecrawl),
      addPackageName(exa),
      addPackageName(tavily),
      addPackageName(createKeyedProvider("parallel", "parallel", ["PARALLEL_API_KEY"])),
      addPackageName(createKeyedProvider("searxng", "searxng", ["SEARXNG_BASE_URL"], ["webSearch", "baseUrl"])),
      addPackageName(createKeylessProvider("parallel-free", "parallel")),
      createKeylessProvider("ollama"),
      duckduckgo,
    ],
    fetch: [
      addPackageName(createKeyedProvider("firecrawl", "firecrawl", ["FIRECRAWL_API_KEY"], ["webFetch", "apiKey"])),
    ],
  },
  {
    since: "2026.8.1",
    search: updateList({
      remove: [duckduckgo],
      add: [addPackageName(duckduckgo), addPackageName(createKeylessProvider("firecrawl-free", "firecrawl"))],
    }),
  },
];

export const SEARCH_PROVIDER_PATH = ["tools", "web", "search", "provider"];
