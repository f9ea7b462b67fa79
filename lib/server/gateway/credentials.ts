import { join } from "pathe";
import { getStringAtPath, getValueAtPath, isSamePath } from "@/lib/formats/json-path";
import { parseStrictJson } from "@/lib/formats/json5/parse";
import type { Installation } from "@/lib/installation";
import { resolveUserPath } from "@/lib/installation/paths";
import { getEffectiveConfig, getVariableValue } from "@/lib/resolve/variables";
import { getVariableUses } from "@/lib/secrets/variable-uses";

export interface GatewayCredentials {
  token?: string;
  password?: string;
  /**
   * Whether a credential is a SecretRef that Panorama cannot resolve, such as one with the source `exec` or `store`.
   */
  isUnresolved: boolean;
}

function readFileSecret(installation: Installation, reference: unknown): string | undefined {
  const providerName = getStringAtPath(reference, ["provider"]) ?? "default";
  const provider = getValueAtPath(getEffectiveConfig(installation), ["secrets", "providers", providerName]);
  const path = getStringAtPath(provider, ["path"]);
  const text = path && installation.disk.read(resolveUserPath(installation, path))?.text;
  if (!text || getStringAtPath(provider, ["mode"]) === "singleValue") return text;
  const pointer = (getStringAtPath(reference, ["id"]) ?? "").split("/").slice(1);
  const segments = pointer.map((segment) => segment.replaceAll("~1", "/").replaceAll("~0", "~"));
  return getStringAtPath(parseStrictJson(text)?.value, segments);
}

function resolveSecret(installation: Installation, key: "token" | "password"): string | undefined {
  const path = ["gateway", "auth", key];
  const value = getValueAtPath(getEffectiveConfig(installation), path);
  const reference = getVariableUses(installation).find((use) => use.form === "secretRef" && isSamePath(use.path, path));
  if (reference) return getVariableValue(installation, reference.name);
  if (!value) return getVariableValue(installation, `OPENCLAW_GATEWAY_${key.toUpperCase()}`);
  if (typeof value === "string") return value;
  return getValueAtPath(value, ["source"]) === "file" ? readFileSecret(installation, value) : undefined;
}

export function getGatewayCredentials(installation: Installation): GatewayCredentials {
  const auth = getValueAtPath(getEffectiveConfig(installation), ["gateway", "auth"]);
  const mode = getStringAtPath(auth, ["mode"]);
  const credentials: GatewayCredentials = { isUnresolved: false };
  for (const key of ["token", "password"] as const) {
    if ((mode === "token" || mode === "password") && mode !== key) continue;
    credentials[key] = resolveSecret(installation, key)?.trim() || undefined;
    credentials.isUnresolved ||= credentials[key] === undefined && getValueAtPath(auth, [key, "source"]) !== undefined;
  }
  return credentials;
}

/**
 * Returns the gateway's TLS settings, or `undefined` if TLS is disabled. `certificate` is undefined if the certificate
 * file cannot be read.
 */
export function getGatewayTls(installation: Installation): { certificate?: string } | undefined {
  const tls = getValueAtPath(getEffectiveConfig(installation), ["gateway", "tls"]);
  if (getValueAtPath(tls, ["enabled"]) !== true) return undefined;
  const path = getStringAtPath(tls, ["certPath"]) ?? join(installation.stateDir, "gateway/tls/gateway-cert.pem");
  return { certificate: installation.disk.read(resolveUserPath(installation, path))?.text };
}
