import { suggestSetValue } from "@/lib/checks/suggestions";
import { getStringAtPath, getValueAtPath, type JsonPath } from "@/lib/formats/json-path";
import { getAgents } from "@/lib/resolve/agents";
import { defineConfigRule } from "../../config-rule";

const DEFAULTS_PATH = ["agents", "defaults"];

/** Setting any of these `sandbox` keys implies that the user expects the sandbox to be enabled. */
const SANDBOX_OPTION_KEYS = ["backend", "docker", "scope", "ssh", "workspaceAccess"];

export const idleSandbox = defineConfigRule({
  id: "idle-sandbox",
  title: { en: "Sandbox settings with no sandbox", zh: "配置了沙箱，却没有开启" },
  description: {
    en: "The sandbox is off until sandbox.mode says otherwise, however much else is set for it.",
    zh: "只要没有设置 sandbox.mode，沙箱就是关闭的，其他沙箱设置写得再多也没用。",
  },
  *check(config, installation) {
    const getSandboxMode = (scope: JsonPath) =>
      getStringAtPath(config, [...scope, "sandbox", "mode"]) ??
      getStringAtPath(config, [...DEFAULTS_PATH, "sandbox", "mode"]);
    const agentPaths = getAgents(installation).map(({ path }) => path ?? DEFAULTS_PATH);
    const isSandboxOff = (scope: JsonPath) => (getSandboxMode(scope) ?? "off") === "off";
    const noneSandboxed = agentPaths.every(isSandboxOff);

    for (const scope of new Set([DEFAULTS_PATH, ...agentPaths])) {
      const path = [...scope, "sandbox"];
      if (getSandboxMode(scope) || !SANDBOX_OPTION_KEYS.some((key) => getValueAtPath(config, [...path, key]))) continue;
      if (scope === DEFAULTS_PATH && !noneSandboxed) continue;
      yield {
        messageId: "modeUnset",
        data: {},
        severity: "warning",
        path,
        message: {
          en: "These settings have no effect, and commands run on the host: sandbox.mode is unset, which means off.",
          zh: "这些设置不起作用，命令仍然直接在本机执行：sandbox.mode 没有设置，也就是关闭。",
        },
        fix: suggestSetValue([...path, "mode"], "all"),
      };
    }

    for (const scope of [...(noneSandboxed ? [[]] : []), ...agentPaths.filter(isSandboxOff)]) {
      const path = [...scope, "tools", "exec", "host"];
      if (getValueAtPath(config, path) !== "sandbox") continue;
      yield {
        messageId: "execHostDisabled",
        data: {},
        severity: "warning",
        path,
        message: {
          en: "Commands are sent to the sandbox, which is off, so they will be refused. Set sandbox.mode, or choose another host.",
          zh: "命令被指定在沙箱中执行，但沙箱没有开启，所以会被拒绝。请设置 sandbox.mode，或改用别的 host。",
        },
      };
    }
  },
});
