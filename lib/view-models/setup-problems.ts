import { getFindings } from "@/lib/checks/run";
import {
  getObjectAtPath,
  getStringAtPath,
  getValueAtPath,
  hasPathPrefix,
  type JsonPath,
} from "@/lib/formats/json-path";
import { isPossibleSecret } from "@/lib/formats/variable-name";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import type { Installation } from "@/lib/installation";
import { getAgent } from "@/lib/resolve/agents";
import type { ResolvedModel } from "@/lib/resolve/models";
import { getPrimaryModel } from "@/lib/resolve/models/agent-model";
import { getInstalledPlugins } from "@/lib/resolve/plugins";
import { getKnownChannels, getKnownPlugins } from "@/lib/resolve/plugins/full-schema";
import { getEffectiveConfig } from "@/lib/resolve/variables";
import { findApiKeyVariable, getVariableReport } from "@/lib/secrets/variable-uses";
import { getFieldHref } from "./links";

/**
 * A setup problem that prevents the assistant from responding. It contains no secret config values, so it does not
 * require masking.
 */
export interface SetupProblem {
  message: LocalizedText;
  href?: string;
  command?: string;
}

const LOOPBACK_URL = /^https?:\/\/(?:localhost|127(?:\.\d+){3}|\[::1\])(?:[:/]|$)/i;

export function getSetupProblems(installation: Installation): SetupProblem[] {
  const findings = getFindings(installation);
  if (findings.some(({ rejected }) => rejected)) {
    const message = { en: "OpenClaw refuses this config.", zh: "OpenClaw 不接受这份配置。" };
    return [{ message, href: "/problems" }];
  }
  const startupProblem = {
    message: { en: "The gateway will not start with this config.", zh: "网关无法用这份配置启动。" },
    href: "/problems",
  };
  const model = getPrimaryModel(installation, getAgent(installation));
  return [
    ...(findings.some(({ stopsGateway }) => stopsGateway) ? [startupProblem] : []),
    ...getModelProblems(installation, model),
    ...getMissingVariableProblems(installation, ["gateway", "auth"]),
    ...getChannelProblems(installation),
  ];
}

function getModelProblems(installation: Installation, model: ResolvedModel): SetupProblem[] {
  const { provider, providerKnown, providerPath, builtIn } = model;
  if (!providerKnown) {
    const message = { en: "The primary model's provider is not defined.", zh: "主模型的供应商没有定义。" };
    return [{ message, href: getFieldHref(["agents", "defaults", "model"]) }];
  }
  const keyPath = providerPath && [...providerPath, "apiKey"];
  const problems = keyPath ? getMissingVariableProblems(installation, keyPath) : [];
  if (!providerPath && builtIn?.package && !getKnownPlugins(installation).includes(builtIn.plugin ?? builtIn.id)) {
    problems.push(createPluginProblem(provider, builtIn.package));
  }
  if (!hasCredentialSource(installation, model)) {
    const message = {
      en: `No API key was found for ${provider}. Add one, unless you have signed in with OpenClaw or the gateway's own environment has it.`,
      zh: `没有找到 ${provider} 的 API 密钥。如果既没有通过 OpenClaw 登录过，网关自己的环境里也没有，请添加密钥。`,
    };
    problems.push({ message, href: keyPath ? getFieldHref(keyPath) : "/env" });
  }
  return problems;
}

function hasCredentialSource(installation: Installation, { provider, providerPath }: ResolvedModel): boolean {
  const config = getEffectiveConfig(installation);
  const { apiKey, auth, baseUrl } = providerPath ? getObjectAtPath(config, providerPath) : {};
  const profiles = Object.values(getObjectAtPath(config, ["auth", "profiles"]));
  return (
    Boolean(typeof apiKey === "string" ? apiKey.trim() : apiKey) ||
    auth === "aws-sdk" ||
    LOOPBACK_URL.test(String(baseUrl)) ||
    findApiKeyVariable(installation, provider) !== undefined ||
    profiles.some((profile) => getStringAtPath(profile, ["provider"]) === provider)
  );
}

function getMissingVariableProblems(installation: Installation, parentPath: JsonPath): SetupProblem[] {
  return getVariableReport(installation)
    .filter(({ status, uses }) => status === "missing" && uses.some(({ path }) => hasPathPrefix(path, parentPath)))
    .map(({ name }) => {
      const displayName = isPossibleSecret(name) ? "•••" : name;
      const message = { en: `The variable ${displayName} is not set.`, zh: `变量 ${displayName} 没有设置。` };
      return { message, href: "/env" };
    });
}

/**
 * Returns the missing plugins and variables of the enabled channels. The schema describes every official channel, but
 * lists its plugin only if the release bundles that plugin.
 */
function getChannelProblems(installation: Installation): SetupProblem[] {
  const config = getEffectiveConfig(installation);
  const providedIds = [
    ...getKnownPlugins(installation),
    ...getInstalledPlugins(installation).flatMap(({ channels }) => channels),
  ];
  return getKnownChannels(installation)
    .filter(
      (id) => getValueAtPath(config, ["channels", id]) && getValueAtPath(config, ["channels", id, "enabled"]) !== false,
    )
    .flatMap((id) => [
      ...(providedIds.includes(id) ? [] : [createPluginProblem(id, `@openclaw/${id}`)]),
      ...getMissingVariableProblems(installation, ["channels", id]),
    ]);
}

function createPluginProblem(id: string, packageName: string): SetupProblem {
  return {
    message: { en: `The plugin for ${id} is not installed.`, zh: `${id} 的插件还没有安装。` },
    command: `openclaw plugins install ${packageName}`,
  };
}
