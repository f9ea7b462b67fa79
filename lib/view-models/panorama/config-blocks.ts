import { getObjectAtPath, getStringsAtPath, hasPathPrefix, type JsonPath } from "@/lib/formats/json-path";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import { getAgents } from "@/lib/resolve/agents";
import { getConfig } from "@/lib/resolve/config";
import { getEffectiveValue } from "@/lib/resolve/config/effective";
import { getChannelAccounts } from "@/lib/resolve/routing/channel-accounts";
import { countProblems, type PanoramaInput, type ProblemCount } from "./input";

/** A core section of openclaw.json, summarized by its most informative values. */
export interface ConfigBlock {
  key: string;
  label: LocalizedText;
  href?: string;
  values: string[];
  /** True when `values` is a fallback chain that is tried in order. */
  isChain?: boolean;
  problems?: ProblemCount;
}

/**
 * Returns the config blocks with problem counts. Each warning or error counts toward the first block whose `key` is a
 * prefix of its path.
 */
export function getConfigBlocks(input: PanoramaInput): ConfigBlock[] {
  const blocks = createConfigBlocks(input);
  const { files } = getConfig(input.installation);
  const findings = input.findings.filter(({ file, severity }) => severity !== "info" && files.includes(file));
  const findBlock = (path: JsonPath) => blocks.find(({ key }) => hasPathPrefix(path, key.split(".")));
  return blocks.map((block) => ({
    ...block,
    problems: countProblems(findings.filter(({ path }) => path && findBlock(path) === block)),
  }));
}

function createConfigBlocks({ installation }: PanoramaInput): ConfigBlock[] {
  const config = getConfig(installation).value;
  const getEffectiveValues = (...path: JsonPath) => {
    const { value } = getEffectiveValue(installation, path);
    return typeof value === "string" || typeof value === "number" ? [String(value)] : [];
  };
  const modelPath = ["agents", "defaults", "model"];
  const hooks = Object.entries(getObjectAtPath(config, ["hooks", "internal", "entries"]));
  return [
    {
      key: "agents.defaults.model",
      label: { en: "Model chain", zh: "主模型与 fallback" },
      href: "/models",
      values: [
        ...getEffectiveValues(...modelPath, "primary"),
        ...getStringsAtPath(config, [...modelPath, "fallbacks"]),
      ],
      isChain: true,
    },
    {
      key: "models.providers",
      label: { en: "Providers", zh: "模型供应商" },
      href: "/models",
      values: Object.keys(getObjectAtPath(config, ["models", "providers"])),
    },
    {
      key: "channels",
      label: { en: "Channels", zh: "渠道" },
      href: "/channels",
      values: [...getChannelAccounts(installation)].flatMap(([channel, { isEnabled }]) => (isEnabled ? channel : [])),
    },
    {
      key: "agents",
      label: { en: "Agents", zh: "Agent" },
      href: "/agents",
      values: getAgents(installation).map(({ id }) => id),
    },
    {
      key: "tools.profile",
      label: { en: "Tools", zh: "工具权限" },
      href: "/settings/tools",
      values: getEffectiveValues("tools", "profile"),
    },
    {
      key: "hooks.internal",
      label: { en: "Hooks", zh: "内部钩子" },
      href: "/gateway",
      values: hooks.flatMap(([name, hook]) => (getObjectAtPath(hook, []).enabled === false ? [] : name)),
    },
    {
      key: "gateway",
      label: { en: "Gateway", zh: "网关" },
      href: "/gateway",
      values: [
        ...getEffectiveValues("gateway", "port"),
        ...getEffectiveValues("gateway", "bind"),
        ...getEffectiveValues("gateway", "auth", "mode"),
      ],
    },
  ];
}
