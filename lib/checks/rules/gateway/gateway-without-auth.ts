import { suggestSetValue } from "@/lib/checks/suggestions";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { defineConfigRule } from "../../config-rule";
import { getGatewayAuth } from "./auth";

const BIND_PATH = ["gateway", "bind"];

export const gatewayWithoutAuth = defineConfigRule({
  id: "gateway-without-auth",
  title: { en: "A gateway beyond this machine without auth", zh: "网关对外开放却没有认证" },
  description: {
    en: "The gateway listens on the network or through Tailscale, and asks for no token or password.",
    zh: "网关在局域网或 Tailscale 上监听，却不要求令牌或密码。",
  },
  *check(_config, installation) {
    const { mode, token, beyondLoopback, tailscale, isLocal } = getGatewayAuth(installation);
    const startup = getReleaseFacts(installation.version).startup;
    if (!isLocal) return;
    if (beyondLoopback && mode === "none") {
      yield {
        messageId: "authDisabled",
        data: {},
        severity: "error",
        stopsGateway: true,
        path: BIND_PATH,
        message: {
          en: 'With gateway.auth.mode "none", anyone on the network could run commands here, so the gateway refuses to start. Bind it to loopback, or use a token.',
          zh: 'gateway.auth.mode 为 "none" 时，网络上的任何人都能在这台机器上执行命令，因此网关拒绝启动。请改为只监听本机（loopback），或启用令牌。',
        },
        fix: suggestSetValue(BIND_PATH, "loopback"),
      };
    } else if (beyondLoopback && mode === "token" && !token) {
      yield {
        messageId: startup.generatesTokenBeyondLoopback ? "generatedToken" : "missingToken",
        data: {},
        severity: "warning",
        stopsGateway: !startup.generatesTokenBeyondLoopback,
        path: BIND_PATH,
        message: startup.generatesTokenBeyondLoopback
          ? {
              en: "The gateway listens beyond this machine and has no token. It will make one up, which none of your clients knows. Set gateway.auth.token.",
              zh: "网关对外监听，却没有令牌。网关会自行生成一个，你的客户端拿不到它，也就无法连接。请设置 gateway.auth.token。",
            }
          : {
              en: "The gateway listens beyond this machine and has no token, so it will not start unless its own environment sets OPENCLAW_GATEWAY_TOKEN. Set gateway.auth.token.",
              zh: "网关对外监听，却没有令牌；除非它自己的环境里设置了 OPENCLAW_GATEWAY_TOKEN，否则不会启动。请设置 gateway.auth.token。",
            },
        fix: suggestSetValue(BIND_PATH, "loopback"),
      };
    } else if (
      tailscale === "serve" &&
      mode === "none" &&
      !getReleaseFacts(installation.version).validator.refusesTailscaleWithoutAuth
    ) {
      const path = ["gateway", "auth", "mode"];
      yield {
        messageId: "tailscaleWithoutAuth",
        data: {},
        severity: "warning",
        path,
        message: {
          en: "Tailscale Serve would open the gateway to every device on your tailnet, with no auth. Use a token.",
          zh: "Tailscale Serve 会把网关开放给 tailnet 里的所有设备，而且没有任何认证。请启用令牌。",
        },
        fix: suggestSetValue(path, "token"),
      };
    }
  },
});
