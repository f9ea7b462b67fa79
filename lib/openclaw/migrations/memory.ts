import { isObject } from "@/lib/formats/json-path";
import { AGENT_DEFAULTS_SCOPES, AGENT_ENTRY_SCOPES, ALL_AGENT_SCOPES, prefixPatterns, ROOT_SCOPES } from "../scopes";
import { ALL_RELEASES, SINCE_2026_6_1, SINCE_2026_8_1, type Migration } from "./migration";
import { HARDCODED_NOTE } from "./notes";

/** Includes both the old and the new section paths, so that a retired key is reported at its path in the file. */
const MEMORY_SEARCH_SCOPES = [
  ...prefixPatterns([...ROOT_SCOPES, ...ALL_AGENT_SCOPES], "memorySearch"),
  ...prefixPatterns([...ROOT_SCOPES, ...AGENT_ENTRY_SCOPES], "memory.search"),
];

const QMD_REMOVED_NOTE = {
  en: "The QMD engine is gone. The built-in one takes over its extra folders and session indexing.",
  zh: "QMD 引擎已移除，它的额外目录和会话索引由内置引擎接管。",
};

export const MEMORY_MIGRATIONS: Migration[] = [
  ...SINCE_2026_6_1.retireKeys(MEMORY_SEARCH_SCOPES, ["store.path"], {
    note: { en: "The index now lives in each agent's database.", zh: "索引现在保存在各 agent 自己的数据库里。" },
  }),
  ...SINCE_2026_8_1.retireKeys(
    MEMORY_SEARCH_SCOPES,
    [
      ...["chunking", "sync", "query.hybrid", "cache.maxEntries", "store.driver"],
      ...["local.contextSize", "local.modelCacheDir", "remote.nonBatchConcurrency"],
      ...prefixPatterns(["remote.batch"], "wait", "concurrency", "pollIntervalMs", "timeoutMinutes"),
    ],
    { note: HARDCODED_NOTE },
  ),
  ...SINCE_2026_8_1.mapValues(MEMORY_SEARCH_SCOPES, "provider", { auto: "openai" }),
  ...SINCE_2026_8_1.moveKeys(MEMORY_SEARCH_SCOPES, { qmd: "extraPaths" }, { rewrite: "qmd", note: QMD_REMOVED_NOTE }),
  ...SINCE_2026_8_1.moveKeys(
    [...AGENT_DEFAULTS_SCOPES, ...ROOT_SCOPES],
    { memorySearch: "/memory.search" },
    { conflictStrategy: "join" },
  ),
  ...ALL_RELEASES.moveKeys(ROOT_SCOPES, { memorySearch: "agents.defaults.memorySearch" }, { when: isObject }),
  ...SINCE_2026_8_1.moveKeys(AGENT_ENTRY_SCOPES, { memorySearch: "memory.search" }),
  ...SINCE_2026_8_1.moveKeys(["memory"], { qmd: "search.extraPaths" }, { rewrite: "qmd", note: QMD_REMOVED_NOTE }),
  ...SINCE_2026_8_1.retireKeys(ROOT_SCOPES, ["memory.backend", "plugins.entries.active-memory.config.qmd"], {
    note: QMD_REMOVED_NOTE,
  }),
];
