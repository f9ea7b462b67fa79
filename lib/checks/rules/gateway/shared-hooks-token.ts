import { getStringAtPath, getValueAtPath } from "@/lib/formats/json-path";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { defineConfigRule } from "../../config-rule";
import { getGatewayAuth } from "./auth";

export const sharedHooksToken = defineConfigRule({
  id: "shared-hooks-token",
  title: { en: "Webhooks share the gateway's secret", zh: "webhook 与网关共用密钥" },
  description: {
    en: "Every service that calls a webhook holds hooks.token, so it must not also open the gateway.",
    zh: "每个调用 webhook 的服务都持有 hooks.token，所以不能让它同时充当网关的凭据。",
  },
  *check(config, installation) {
    const path = ["hooks", "token"];
    const { activeCredential, mode } = getGatewayAuth(installation);
    if (
      getValueAtPath(config, ["hooks", "enabled"]) !== true ||
      !activeCredential ||
      getStringAtPath(config, path)?.trim() !== activeCredential
    )
      return;
    yield {
      messageId: "sharedToken",
      data: {},
      severity: "warning",
      stopsGateway: mode === "token" && getReleaseFacts(installation.version).startup.refusesSharedHooksToken,
      path,
      message: {
        en: "This is also the gateway's own secret, so every webhook caller could control the gateway. Give hooks a token of their own.",
        zh: "它同时也是网关自己的令牌或密码，任何 webhook 调用方都能借此控制网关。请给 webhook 单独设置一个令牌。",
      },
    };
  },
});
