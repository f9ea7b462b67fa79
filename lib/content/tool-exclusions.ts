import type { LocalizedText } from "@/lib/i18n/localized-text";
import type { ToolRequirement } from "@/lib/openclaw/tools";
import type { ResolvedTool } from "@/lib/resolve/tools";

/** Labels of the tool policy stages, in the order in which OpenClaw applies the stages. */
export const TOOL_STAGE_LABELS: Readonly<Record<ResolvedTool["stage"], LocalizedText>> = {
  default: { en: "Default", zh: "默认" },
  setting: { en: "Switch", zh: "开关" },
  plugin: { en: "Plugin", zh: "插件" },
  model: { en: "Model", zh: "模型" },
  sender: { en: "Sender", zh: "发送者" },
  profile: { en: "Profile", zh: "权限级别" },
  providerProfile: { en: "Provider's profile", zh: "供应商的权限级别" },
  global: { en: "Global lists", zh: "全局名单" },
  globalProvider: { en: "Global lists for the provider", zh: "针对供应商的全局名单" },
  agent: { en: "Agent's lists", zh: "Agent 自己的名单" },
  agentProvider: { en: "Agent's lists for the provider", zh: "针对供应商的 agent 名单" },
  anySender: { en: "Lists for every sender", zh: "适用于所有发送者的名单" },
  sandbox: { en: "Sandbox", zh: "沙箱" },
  subagent: { en: "Sub-agent limits", zh: "子 agent 限制" },
};

export const TOOL_REQUIREMENT_MESSAGES: Readonly<Record<ToolRequirement, LocalizedText>> = {
  plugin: {
    en: "Offered while its bundled plugin loads, as it does by default.",
    zh: "由内置插件提供，插件正常加载（默认如此）时可用。",
  },
  credentials: { en: "Offered only with a provider and key for it.", zh: "配好相应的供应商和密钥后才可用。" },
  vision: { en: "Offered only with a model that reads images.", zh: "需要能识别图片的模型。" },
  occasion: { en: "Offered only in certain clients or kinds of turn.", zh: "只在特定客户端或特定类型的轮次里出现。" },
};

/** Returns a sentence that describes the rule that allows or blocks the tool. */
export function describeToolRule({ state, rule, entry = "", via, name }: ResolvedTool): LocalizedText {
  const isBlocked = state === "blocked";
  const matchDescription = describeEntryMatch(entry, via, name);
  switch (rule) {
    case "unrestricted":
      return { en: "No profile or list restricts them.", zh: "不受任何权限级别或名单限制。" };
    case "profile":
      return isBlocked
        ? {
            en: `Not in the "${entry}" profile. alsoAllow can add them.`,
            zh: `不在“${entry}”权限级别内，可以用 alsoAllow 添加。`,
          }
        : { en: `Part of the "${entry}" profile.`, zh: `包含在“${entry}”权限级别内。` };
    case "allow":
      if (isBlocked) return { en: "The allow list leaves them out.", zh: "不在 allow 名单里。" };
      if (!entry) return { en: "An empty allow list restricts nothing.", zh: "allow 名单为空，等于不限制。" };
      return { en: `The allow list has ${matchDescription.en}.`, zh: `allow 名单里有${matchDescription.zh}。` };
    case "alsoAllow":
      return { en: `alsoAllow adds ${matchDescription.en}.`, zh: `alsoAllow 添加了${matchDescription.zh}。` };
    case "deny":
      return { en: `The deny list has ${matchDescription.en}.`, zh: `deny 名单里有${matchDescription.zh}。` };
    case "section":
      return {
        en: "In this version, merely having this section adds them to the profile.",
        zh: "在此版本中，只要写了这个配置块，它们就会加入当前权限级别。",
      };
    case "builtIn":
      return isBlocked
        ? { en: "OpenClaw withholds them here.", zh: "OpenClaw 在这种场合不提供。" }
        : { en: "On OpenClaw's own list for this case.", zh: "在 OpenClaw 为这种场合预设的名单里。" };
    case "off":
      return { en: "Switched off.", zh: "已关闭。" };
    case "notOn":
      return { en: "Off until it is switched on.", zh: "默认关闭，需要手动开启。" };
    case "notRequested":
      return {
        en: "A group or wildcard does not load a plugin's tool. List it by name.",
        zh: "工具组或通配符不会加载插件提供的工具，请直接写出工具名。",
      };
    case "unsupported":
      return { en: "Not for this agent's model.", zh: "不适用于这个 agent 的模型。" };
    case "ownerOnly":
      return { en: "Only the owner's messages get them.", zh: "只在处理所有者的消息时可用。" };
    case "readOnly":
      return { en: "The sandbox has the workspace read-only.", zh: "沙箱里的工作区是只读的。" };
  }
}

function describeEntryMatch(entry: string, via: ResolvedTool["via"], toolName: string): LocalizedText {
  if (via === "alias")
    return { en: `"${entry}", which also stands for ${toolName}`, zh: `“${entry}”（也指 ${toolName}）` };
  if (via === "write")
    return { en: `"${entry}", since write covers ${toolName}`, zh: `“${entry}”（write 连带 ${toolName}）` };
  if (via === "wildcard") return { en: `the pattern "${entry}"`, zh: `通配符“${entry}”` };
  return { en: `"${entry}"`, zh: `“${entry}”` };
}
