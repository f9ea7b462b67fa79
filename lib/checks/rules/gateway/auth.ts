import { getStringAtPath, getValueAtPath, isObject } from "@/lib/formats/json-path";
import { memoizeByInstallation } from "@/lib/installation";
import { getEffectiveConfig, getVariableValue } from "@/lib/resolve/variables";

const CREDENTIAL_VARIABLES = { token: "OPENCLAW_GATEWAY_TOKEN", password: "OPENCLAW_GATEWAY_PASSWORD" };

/**
 * Returns the gateway's network exposure and authentication settings. Each credential is a string, a SecretRef or
 * `undefined`.
 */
export const getGatewayAuth = memoizeByInstallation((installation) => {
  const gateway = getValueAtPath(getEffectiveConfig(installation), ["gateway"]);
  const resolveCredential = (kind: keyof typeof CREDENTIAL_VARIABLES) => {
    const configuredValue = getValueAtPath(gateway, ["auth", kind]);
    if (isObject(configuredValue)) return configuredValue;
    const variable = getVariableValue(installation, CREDENTIAL_VARIABLES[kind]);
    return getStringAtPath(gateway, ["auth", kind])?.trim() || variable?.trim() || undefined;
  };
  const token = resolveCredential("token");
  const password = resolveCredential("password");
  const mode = getStringAtPath(gateway, ["auth", "mode"]) ?? (password ? "password" : "token");
  const bind = getStringAtPath(gateway, ["bind"]);
  const isLoopbackHost = getStringAtPath(gateway, ["customBindHost"])?.trim().startsWith("127.");
  return {
    mode,
    token,
    password,
    activeCredential: mode === "token" ? token : mode === "password" ? password : undefined,
    beyondLoopback: bind === "lan" || bind === "tailnet" || (bind === "custom" && !isLoopbackHost),
    tailscale: getStringAtPath(gateway, ["tailscale", "mode"]) ?? "off",
    /** When `gateway.mode` is "remote", no gateway runs on this machine. */
    isLocal: getValueAtPath(gateway, ["mode"]) !== "remote",
  };
});
