import { getArrayAtPath, getStringAtPath, getValueAtPath, type JsonPath } from "@/lib/formats/json-path";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { defineConfigRule } from "../../config-rule";
import type { IdentifiedText } from "../../rule";
import { getGatewayAuth } from "./auth";

export const gatewayRefusesStart = defineConfigRule({
  id: "gateway-refuses-start",
  title: { en: "Valid, but the gateway will not start", zh: "配置有效，但网关不会启动" },
  description: {
    en: "Some auth, bind and webhook settings pass validation and are refused only when the gateway starts.",
    zh: "有些认证、监听和 webhook 设置能通过校验，直到网关启动时才被拒绝。",
  },
  *check(config, installation) {
    const { mode, token, password, tailscale, isLocal } = getGatewayAuth(installation);
    if (!isLocal) return;
    const getSetting = (path: string) => getValueAtPath(config, path.split("."));
    const getTrimmedString = (path: string) => getStringAtPath(config, path.split("."))?.trim();
    const startupFailures: [applies: unknown, path: JsonPath, reason: IdentifiedText][] = [
      [
        mode === "password" && !password,
        ["gateway", "auth", "mode"],
        {
          messageId: "missingPassword",
          en: "auth is by password, but neither gateway.auth.password nor OPENCLAW_GATEWAY_PASSWORD is set.",
          zh: "认证方式是密码，但 gateway.auth.password 和 OPENCLAW_GATEWAY_PASSWORD 都没有设置。",
        },
      ],
      [
        !getSetting("gateway.auth.mode") && getSetting("gateway.auth.token") && getSetting("gateway.auth.password"),
        ["gateway", "auth"],
        {
          messageId: "ambiguousAuthMode",
          en: "both a token and a password are set. Choose one with gateway.auth.mode.",
          zh: "同时设置了令牌和密码。请用 gateway.auth.mode 指定其中一种。",
        },
      ],
      [
        tailscale === "funnel" && mode !== "password",
        ["gateway", "tailscale", "mode"],
        {
          messageId: "funnelWithoutPassword",
          en: 'Tailscale Funnel puts it on the public internet, which needs gateway.auth.mode "password".',
          zh: 'Tailscale Funnel 会把它暴露到公网，必须把 gateway.auth.mode 设为 "password"。',
        },
      ],
      [
        mode === "trusted-proxy" &&
          !(
            getSetting("gateway.auth.trustedProxy") && getArrayAtPath(config, ["gateway", "trustedProxies"]).length > 0
          ),
        ["gateway", "auth", "mode"],
        {
          messageId: "incompleteTrustedProxy",
          en: "trusted-proxy auth needs both gateway.auth.trustedProxy and an address in gateway.trustedProxies.",
          zh: "trusted-proxy 认证需要同时设置 gateway.auth.trustedProxy，并在 gateway.trustedProxies 中填写地址。",
        },
      ],
      [
        mode === "trusted-proxy" && token && getReleaseFacts(installation.version).startup.refusesTokenWithTrustedProxy,
        ["gateway", "auth", "token"],
        {
          messageId: "trustedProxyWithToken",
          en: "trusted-proxy auth cannot go with a token. Remove gateway.auth.token and OPENCLAW_GATEWAY_TOKEN.",
          zh: "trusted-proxy 认证不能与令牌并用。请删除 gateway.auth.token 和 OPENCLAW_GATEWAY_TOKEN。",
        },
      ],
      [
        getSetting("gateway.bind") === "custom" &&
          !/^\d+(?:\.\d+){3}$|\$\{/.test(getTrimmedString("gateway.customBindHost") ?? ""),
        ["gateway", "customBindHost"],
        {
          messageId: "invalidBindHost",
          en: "a custom bind needs an IPv4 address in gateway.customBindHost.",
          zh: "自定义监听需要在 gateway.customBindHost 中填写 IPv4 地址。",
        },
      ],
      [
        getSetting("hooks.enabled") === true && !(getTrimmedString("hooks.token") ?? getSetting("hooks.token")),
        ["hooks", "enabled"],
        {
          messageId: "missingHooksToken",
          en: "hooks.enabled turns on webhooks, which need hooks.token. For BOOT.md and the other built-in hooks, the switch is hooks.internal.enabled.",
          zh: "hooks.enabled 开启的是 webhook，必须同时设置 hooks.token。BOOT.md 等内置钩子的开关是 hooks.internal.enabled。",
        },
      ],
      [
        getSetting("hooks.enabled") === true && /^\/+$/.test(getTrimmedString("hooks.path") ?? ""),
        ["hooks", "path"],
        {
          messageId: "rootHooksPath",
          en: 'webhooks cannot live at "/". Use a path such as "/hooks".',
          zh: 'webhook 不能挂在 "/" 上。请改用 "/hooks" 这样的路径。',
        },
      ],
    ];
    for (const [applies, path, reason] of startupFailures) {
      if (!applies) continue;
      // The severity is "warning" because the gateway's environment or command line can supply the missing value.
      yield {
        messageId: reason.messageId,
        data: {},
        severity: "warning",
        stopsGateway: true,
        path,
        message: { en: `The gateway will not start: ${reason.en}`, zh: `网关不会启动：${reason.zh}` },
      };
    }
  },
});
