import { getBundledRelease, type BundledRelease } from "@/lib/openclaw/releases";
import { SCHEMA_SNAPSHOTS } from "@/lib/openclaw/schemas";
import type { SchemaNode } from "./node";
import { unpackSchema } from "./pack";

const schemaCache: Partial<Record<BundledRelease, SchemaNode>> = {};

export function getBundledSchema(version: string): SchemaNode {
  const release = getBundledRelease(version);
  return (schemaCache[release] ??= unpackSchema(SCHEMA_SNAPSHOTS[release]));
}
