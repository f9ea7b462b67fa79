import { prefixTableKeys } from "@/lib/formats/pattern-table";
import { DEFAULT_FALSE, DEFAULT_TRUE, type RuntimeDefaultTable } from "./runtime-default";

const GATEWAY_SECTION_DEFAULTS: RuntimeDefaultTable = {
  mode: { note: { en: "While it is unset, the gateway refuses to start.", zh: "未设置时，网关会拒绝启动。" } },
  port: { value: 18_789 },
  bind: [
    { value: "loopback" },
    {
      since: "2026.6.1",
      note: { en: "Inside a container it listens on every address instead.", zh: "在容器中则会监听所有地址。" },
    },
  ],
  "auth.mode": {
    note: {
      en: "When unset, it is password if there is a password, and otherwise token.",
      zh: "未设置时，有密码就用 password，否则用 token。",
    },
  },
  "auth.allowTailscale": {
    note: { en: "When unset, it is on with Tailscale Serve.", zh: "未设置时，使用 Tailscale Serve 即为开启。" },
  },
  "auth.rateLimit.exemptLoopback": DEFAULT_TRUE,
  "tailscale.mode": { value: "off" },
  "reload.mode": { value: "hybrid" },
  "controlUi.enabled": DEFAULT_TRUE,
  "tls.enabled": DEFAULT_FALSE,
  "terminal.enabled": [{}, { since: "2026.6.1", value: false }, { since: "2026.8.1", value: true }],
  "http.endpoints.*.enabled": DEFAULT_FALSE,
  allowRealIpFallback: DEFAULT_FALSE,
  channelHealthCheckMinutes: { value: 5 },
};

export const GATEWAY_DEFAULTS: RuntimeDefaultTable = {
  ...prefixTableKeys(["gateway"], GATEWAY_SECTION_DEFAULTS),
  ...prefixTableKeys(["hooks"], {
    enabled: DEFAULT_FALSE,
    path: { value: "/hooks" },
    maxBodyBytes: { value: 262_144 },
    allowRequestSessionKey: DEFAULT_FALSE,
  }),
  "cron.enabled": DEFAULT_TRUE,
  "cron.sessionRetention": { value: "24h" },
  "cron.maxConcurrentRuns": [{ value: 1 }, { since: "2026.6.1", value: 8 }],
  "update.checkOnStart": DEFAULT_TRUE,
  "update.auto.enabled": DEFAULT_FALSE,
  "telemetry.enabled": DEFAULT_FALSE,
  "logging.level": { value: "info" },
  "logging.redactSensitive": { value: "tools" },
  "logging.audit.enabled": DEFAULT_TRUE,
  "diagnostics.enabled": [DEFAULT_FALSE, { since: "2026.6.1", value: true }],
  "diagnostics.cacheTrace.enabled": DEFAULT_FALSE,
  "env.shellEnv.enabled": DEFAULT_FALSE,
  "browser.enabled": DEFAULT_TRUE,
  "browser.evaluateEnabled": DEFAULT_TRUE,
  "plugins.enabled": DEFAULT_TRUE,
  "plugins.slots.memory": { value: "memory-core" },
  "plugins.slots.contextEngine": { value: "legacy" },
  "plugins.entries.memory-core.config.dreaming.enabled": [
    {},
    { since: "2026.6.1", value: false },
    { since: "2026.8.1", value: true },
  ],
  "plugins.entries.memory-core.config.dreaming.frequency": { value: "0 3 * * *" },
  "commitments.enabled": DEFAULT_FALSE,
  worktreeAcceleration: DEFAULT_TRUE,
};
