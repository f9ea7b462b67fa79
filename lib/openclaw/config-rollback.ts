import { getValueAtPath, isObject } from "@/lib/formats/json-path";
import { parseJson5 } from "@/lib/formats/json5/parse";

/**
 * The properties that OpenClaw compares between a config file and its last known good version. Included files are
 * ignored.
 */
export interface ConfigFingerprint {
  bytes: number;
  hasMeta?: boolean;
  hasGatewayMode?: boolean;
}

/** The size check is skipped when the last known good config is smaller than this. */
const MIN_BASELINE_BYTES = 512;

export function getConfigFingerprint(text: string): ConfigFingerprint {
  const { value } = parseJson5(text);
  return {
    bytes: new TextEncoder().encode(text).length,
    hasMeta: isObject(getValueAtPath(value, ["meta"])),
    hasGatewayMode: Boolean(getValueAtPath(value, ["gateway", "mode"])),
  };
}

export function isSuspectedCorrupt(current: ConfigFingerprint, lastGood: ConfigFingerprint): boolean {
  const isHalved = lastGood.bytes >= MIN_BASELINE_BYTES && current.bytes < Math.floor(lastGood.bytes / 2);
  return (
    isHalved || Boolean((lastGood.hasMeta && !current.hasMeta) || (lastGood.hasGatewayMode && !current.hasGatewayMode))
  );
}
