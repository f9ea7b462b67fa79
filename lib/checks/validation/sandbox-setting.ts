import { suggestRemoval, suggestSetValue } from "@/lib/checks/suggestions";
import { getObjectAtPath, getStringAtPath, getValueAtPath } from "@/lib/formats/json-path";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { findValuesByPattern, getAgentAndDefaultsPatterns } from "../config-rule";
import { createValidationError, defineValidationRule } from "./validation-rule";

export const sandboxSetting = defineValidationRule({
  id: "sandbox-setting",
  title: { en: "A sandbox setting that OpenClaw forbids", zh: "OpenClaw 禁止的沙箱设置" },
  description: {
    en: "The host's network, another container's network and unconfined profiles would undo the sandbox.",
    zh: "使用宿主机网络、其他容器的网络或 unconfined 配置，都会让沙箱形同虚设。",
  },
  *check(config, { version }) {
    for (const { path, value: sandbox } of findValuesByPattern(config, ...getAgentAndDefaultsPatterns("sandbox"))) {
      const getSetting = (...keys: string[]) => getStringAtPath(sandbox, keys)?.trim().toLowerCase();
      const allowsNamespaceJoin =
        getValueAtPath(sandbox, ["docker", "dangerouslyAllowContainerNamespaceJoin"]) === true;
      for (const section of ["docker", "browser"]) {
        const network = getSetting(section, "network");
        if (network !== "host" && (allowsNamespaceJoin || !network?.startsWith("container:"))) continue;
        const message = {
          en: 'A sandbox may not share the network of the host or of another container. Use "bridge" or a network of its own.',
          zh: '沙箱不能共用宿主机或其他容器的网络。请改用 "bridge" 或专用网络。',
        };
        yield createValidationError(
          "sharedNetwork",
          [...path, section, "network"],
          message,
          suggestSetValue([...path, section, "network"], "bridge"),
        );
      }
      for (const key of ["seccompProfile", "apparmorProfile"].filter(
        (key) => getSetting("docker", key) === "unconfined",
      )) {
        const profilePath = [...path, "docker", key];
        yield createValidationError(
          "unconfined",
          profilePath,
          { en: 'A sandbox may not run "unconfined".', zh: '沙箱不能以 "unconfined" 方式运行。' },
          suggestRemoval(profilePath),
        );
      }

      const backend =
        getSetting("backend") || getStringAtPath(config, ["agents", "defaults", "sandbox", "backend"]) || "docker";
      if (!getReleaseFacts(version).validator.checksSandboxVariables || !["docker", "podman"].includes(backend))
        continue;
      for (const [name, value] of Object.entries(getObjectAtPath(sandbox, ["docker", "env"]))) {
        if (/^[a-z_]\w*$/i.test(name) && !(typeof value === "string" && /[\r\n\0]/.test(value))) continue;
        yield createValidationError("invalidVariable", [...path, "docker", "env", name], {
          en: 'A container\'s variable needs a name of letters, digits and "_", and a value on one line.',
          zh: "容器变量的名称只能包含字母、数字和“_”，值必须写在一行内。",
        });
      }
    }
  },
});
