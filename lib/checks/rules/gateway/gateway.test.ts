import { describeRule, OLDEST_VERSION } from "@/tests/support/rule-cases";

const TOKEN = "0123456789abcdef0123456789abcdef";
const createGatewaySetup = (settings: object, rest = {}) => ({
  config: { gateway: { mode: "local", ...settings }, ...rest },
});

describeRule("gateway-mode-unset", {
  "gateway.mode is unset": [{}, 'warning gateway.mode [modeUnset] gateway.mode is "local"'],
  "gateway.mode is remote": [createGatewaySetup({ mode: "remote" })],
  "config file does not exist": [{ configFile: "/nowhere/openclaw.json" }],
});

describeRule("gateway-without-auth", {
  "LAN bind with auth.mode none": [
    createGatewaySetup({ bind: "lan", auth: { mode: "none" } }),
    "error gateway.bind [authDisabled] refuses to start",
  ],
  "non-loopback bind without a token": [
    createGatewaySetup({ bind: "custom", customBindHost: "0.0.0.0" }),
    "warning gateway.bind [missingToken] OPENCLAW_GATEWAY_TOKEN",
  ],
  "token defined in .env": [
    { ...createGatewaySetup({ bind: "lan" }), files: { ".env": `OPENCLAW_GATEWAY_TOKEN=${TOKEN}` } },
  ],
  "token is a SecretRef": [
    createGatewaySetup({ bind: "lan", auth: { token: { source: "env", provider: "default", id: "T" } } }),
  ],
  "loopback bind with auth.mode none": [
    createGatewaySetup({ bind: "custom", customBindHost: "127.0.0.1", auth: { mode: "none" } }),
  ],
  "Tailscale Serve without auth in a release that accepts it": [
    { ...createGatewaySetup({ tailscale: { mode: "serve" }, auth: { mode: "none" } }), version: OLDEST_VERSION },
    "warning gateway.auth.mode [tailscaleWithoutAuth] Tailscale Serve",
  ],
});

describeRule("gateway-refuses-start", {
  "password mode without a password": [
    createGatewaySetup({ auth: { mode: "password" } }),
    "warning gateway.auth.mode [missingPassword] gateway.auth.password",
  ],
  "token and password without auth.mode": [
    createGatewaySetup({ auth: { token: TOKEN, password: TOKEN } }),
    "warning gateway.auth [ambiguousAuthMode] both a token and a password",
  ],
  "Tailscale Funnel with token auth": [
    createGatewaySetup({ tailscale: { mode: "funnel" }, auth: { token: TOKEN } }),
    "warning gateway.tailscale.mode [funnelWithoutPassword] Tailscale Funnel",
  ],
  "trusted-proxy mode with a token and no addresses": [
    createGatewaySetup({ auth: { mode: "trusted-proxy", token: TOKEN } }),
    "warning gateway.auth.mode [incompleteTrustedProxy] gateway.trustedProxies",
    "warning gateway.auth.token [trustedProxyWithToken] cannot go with a token",
  ],
  "customBindHost is a host name": [
    createGatewaySetup({ bind: "custom", customBindHost: "nas" }),
    "warning gateway.customBindHost [invalidBindHost] IPv4 address",
  ],
  "webhooks without a token at the root path": [
    createGatewaySetup({}, { hooks: { enabled: true, path: "/" } }),
    "warning hooks.enabled [missingHooksToken] hooks.token",
    'warning hooks.path [rootHooksPath] "/hooks"',
  ],
  "hooks.token is a SecretRef": [
    createGatewaySetup({}, { hooks: { enabled: true, token: { source: "env", id: "T" } } }),
  ],
  "gateway.mode is remote": [createGatewaySetup({ mode: "remote", auth: { mode: "password" } })],
});

describeRule("weak-gateway-secret", {
  "short token with a LAN bind": [
    createGatewaySetup({ bind: "lan", auth: { token: "hunter2" } }),
    "warning gateway.auth.token [tooShort] random characters",
  ],
  "long token with a LAN bind": [createGatewaySetup({ bind: "lan", auth: { token: TOKEN } })],
  "short token with a loopback bind": [createGatewaySetup({ auth: { token: "hunter2" } })],
});

describeRule("shared-hooks-token", {
  "hooks.token equals the gateway token": [
    createGatewaySetup({ auth: { token: TOKEN } }, { hooks: { enabled: true, token: TOKEN } }),
    "warning hooks.token [sharedToken] gateway's own secret",
  ],
  "hooks.token differs from the gateway token": [
    createGatewaySetup({ auth: { token: TOKEN } }, { hooks: { enabled: true, token: "other" } }),
  ],
});

describeRule("safeguard-off", {
  "unsafe option is true": [
    createGatewaySetup({ controlUi: { dangerouslyAllowHostHeaderOriginFallback: true } }),
    "warning gateway.controlUi.dangerouslyAllowHostHeaderOriginFallback [unsafeOption] dangerouslyAllowHostHeaderOriginFallback",
  ],
});
