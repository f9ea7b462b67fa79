import { suggestSetValue } from "@/lib/checks/suggestions";
import { getStringAtPath } from "@/lib/formats/json-path";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { createValidationError, defineValidationRule } from "./validation-rule";

const BIND_PATH = ["gateway", "bind"];
const AUTH_MODE_PATH = ["gateway", "auth", "mode"];

export const tailscaleExposure = defineValidationRule({
  id: "tailscale-exposure",
  title: { en: "Tailscale with an open gateway", zh: "Tailscale 与开放的网关冲突" },
  description: {
    en: "Tailscale Serve and Funnel forward to a gateway that listens on loopback only and asks for auth.",
    zh: "使用 Tailscale Serve 或 Funnel 时，网关只能监听本机回环地址，并且必须启用认证。",
  },
  *check(config, { version }) {
    const mode = getStringAtPath(config, ["gateway", "tailscale", "mode"]);
    if (mode !== "serve" && mode !== "funnel") return;
    const bind = getStringAtPath(config, BIND_PATH) ?? "loopback";
    const customHost = getStringAtPath(config, ["gateway", "customBindHost"])?.trim() ?? "";
    if (bind !== "loopback" && !(bind === "custom" && /^127(\.\d{1,3}){3}$/.test(customHost))) {
      const message = {
        en: `Must be "loopback" while gateway.tailscale.mode is "${mode}".`,
        zh: `gateway.tailscale.mode 为 "${mode}" 时，必须设为 "loopback"。`,
      };
      yield createValidationError("notLoopback", BIND_PATH, message, suggestSetValue(BIND_PATH, "loopback"));
    }
    if (
      getReleaseFacts(version).validator.refusesTailscaleWithoutAuth &&
      getStringAtPath(config, AUTH_MODE_PATH) === "none"
    ) {
      const message = {
        en: `Cannot be "none" while gateway.tailscale.mode is "${mode}".`,
        zh: `gateway.tailscale.mode 为 "${mode}" 时，不能设为 "none"。`,
      };
      yield createValidationError(
        "authDisabled",
        AUTH_MODE_PATH,
        message,
        suggestSetValue(AUTH_MODE_PATH, mode === "funnel" ? "password" : "token"),
      );
    }
  },
});
