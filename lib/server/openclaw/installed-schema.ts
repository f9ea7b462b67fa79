import { statSync } from "node:fs";
import { join } from "pathe";
import * as z from "zod/mini";
import { getValueAtPath, isObject } from "@/lib/formats/json-path";
import type { Installation } from "@/lib/installation";
import { getConfig } from "@/lib/resolve/config";
import type { SchemaNode } from "@/lib/schema/node";
import { normalizeSchema } from "@/lib/schema/normalize";
import { computeSha256, getCacheDirectory, readRecord, writeRecord } from "../storage/data-directory";
import type { OpenClawExecutable } from "./executable";
import { runWithCandidateConfig } from "./sandbox";

/** Only the top levels are validated, because the schema has thousands of nodes and is read at every start. */
const SCHEMA_CACHE_SCHEMA: z.ZodMiniType<{ schema: SchemaNode }> = z.object({
  schema: z.object({ properties: z.record(z.string(), z.object({})) }),
});

/** Plugins extend the schema, so the cache key includes the modification times of the plugin directories. */
function getSchemaCacheFile({ version }: OpenClawExecutable, stateDir: string): string {
  const plugins = ["extensions", "npm", "npm/projects", "plugins"].flatMap((name) => {
    const stats = statSync(join(stateDir, name), { throwIfNoEntry: false });
    return stats ? [stateDir, name, stats.mtimeMs] : [];
  });
  return join(getCacheDirectory(), `schema-${version}-${computeSha256(plugins.join()).slice(0, 12)}.json`);
}

export function readCachedSchema(executable: OpenClawExecutable, stateDir: string): SchemaNode | undefined {
  return readRecord(getSchemaCacheFile(executable, stateDir), SCHEMA_CACHE_SCHEMA)?.schema;
}

export async function fetchInstalledSchema(
  executable: OpenClawExecutable,
  installation: Installation,
): Promise<SchemaNode | undefined> {
  // `config schema` requires a valid config, so it runs with only the user's `plugins`, and then with an empty config.
  const plugins = getValueAtPath(getConfig(installation).value, ["plugins"]);
  for (const config of plugins ? [{ plugins }, {}] : [{}]) {
    const raw = await runWithCandidateConfig(executable, installation, config, ["config", "schema"]);
    if (!isObject(getValueAtPath(raw, ["properties", "gateway"]))) continue;
    const schema = normalizeSchema(raw, { keepWording: true });
    writeRecord(getSchemaCacheFile(executable, installation.stateDir), { schema });
    return schema;
  }
  return undefined;
}
