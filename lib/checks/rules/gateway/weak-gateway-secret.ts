import { MIN_SECRET_LENGTH } from "@/lib/openclaw/startup";
import { defineConfigRule } from "../../config-rule";
import { isPlaceholder } from "../secrets/secret-settings";
import { getGatewayAuth } from "./auth";

export const weakGatewaySecret = defineConfigRule({
  id: "weak-gateway-secret",
  title: { en: "A short secret on a reachable gateway", zh: "网关对外开放，令牌或密码却太短" },
  description: {
    en: "Other machines can reach the gateway, and its token or password is short enough to guess.",
    zh: "其他机器可以访问网关，而它的令牌或密码短到可能被猜中。",
  },
  *check(_config, installation) {
    const { mode, activeCredential, beyondLoopback, tailscale } = getGatewayAuth(installation);
    if (!beyondLoopback && tailscale === "off") return;
    if (
      typeof activeCredential !== "string" ||
      activeCredential.includes("${") ||
      activeCredential.length >= MIN_SECRET_LENGTH
    )
      return;
    if (isPlaceholder(activeCredential)) return;
    yield {
      messageId: "tooShort",
      data: {},
      severity: "warning",
      path: ["gateway", "auth", mode],
      message: {
        en: `Other machines can reach the gateway, and whoever guesses this can run commands here. Use at least ${MIN_SECRET_LENGTH} random characters.`,
        zh: `其他机器可以访问网关，谁猜中它，谁就能在本机执行命令。请使用至少 ${MIN_SECRET_LENGTH} 个随机字符。`,
      },
    };
  },
});
