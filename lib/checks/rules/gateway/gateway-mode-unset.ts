import { suggestSetValue } from "@/lib/checks/suggestions";
import { getValueAtPath } from "@/lib/formats/json-path";
import { defineConfigRule } from "../../config-rule";

const MODE_PATH = ["gateway", "mode"];

export const gatewayModeUnset = defineConfigRule({
  id: "gateway-mode-unset",
  title: { en: "The gateway has no mode", zh: "网关没有设置运行模式" },
  description: {
    en: "A config without gateway.mode is valid, but the gateway treats it as damaged and will not start.",
    zh: "缺少 gateway.mode 的配置能通过校验，但网关会把它当作已损坏的配置，拒绝启动。",
  },
  *check(config, { disk, configFile }) {
    if (!disk.stat(configFile) || getValueAtPath(config, MODE_PATH) !== undefined) return;
    yield {
      messageId: "modeUnset",
      data: {},
      severity: "warning",
      stopsGateway: true,
      path: MODE_PATH,
      message: {
        en: 'The gateway will not start until gateway.mode is "local", unless it is run with --allow-unconfigured.',
        zh: '必须把 gateway.mode 设为 "local"，网关才会启动（除非启动时带上 --allow-unconfigured）。',
      },
      fix: suggestSetValue(MODE_PATH, "local"),
    };
  },
});
