import { prefixTableKeys } from "@/lib/formats/pattern-table";
import type { SettingHelpTable } from "./types";

export const TOOLS_MEDIA_ENTRY_HELP: SettingHelpTable = {
  ...prefixTableKeys(["tools.media.models.*", "tools.media.*.models.*"], {
    type: {
      label: { en: "Kind of entry", zh: "条目类型" },
      help: {
        en: "A provider's API, or a command on this machine. When unset, an entry with a command counts as one.",
        zh: "调用供应商的 API，或运行本机命令。未设置时，填了 command 的条目按命令处理。",
      },
      common: true,
    },
    provider: {
      label: { en: "Provider", zh: "供应商" },
      help: {
        en: "Such as openai, google or groq. Its key comes from a stored login, a variable or models.providers.",
        zh: "如 openai、google、groq。密钥依次取自已存储的认证配置、环境变量和 models.providers。",
      },
      meaning: "provider",
      common: true,
    },
    model: {
      label: { en: "Model ID", zh: "模型 ID" },
      help: {
        en: "Without the provider. When unset, the provider's usual model is used.",
        zh: "不带供应商前缀。未设置时使用该供应商的默认模型。",
      },
      common: true,
    },
    capabilities: {
      label: { en: "Handles", zh: "可处理的类型" },
      help: {
        en: "When empty, a provider entry handles what its provider can, and a command in the shared list is skipped.",
        zh: "留空时，供应商条目按该供应商支持的能力处理，共用列表中的命令条目则被跳过。",
      },
      common: true,
    },
    command: {
      label: { en: "Command", zh: "命令" },
      help: {
        en: "The program to run. What it prints becomes the description.",
        zh: "要运行的程序，它的输出就是描述文字。",
      },
      common: true,
    },
    args: {
      label: { en: "Arguments", zh: "参数" },
      help: {
        en: "One argument per item. Placeholders in double braces are filled in for each attachment.",
        zh: "每项一个参数。双花括号中的占位符会按每个附件替换。",
      },
      common: true,
    },
    profile: {
      label: { en: "Stored login", zh: "认证配置" },
      help: { en: "The ID of the auth profile to use.", zh: "要使用的认证配置 ID。" },
    },
    preferredProfile: {
      label: { en: "Preferred stored login", zh: "首选认证配置" },
      help: {
        en: "Tried first, with the provider's other logins after it.",
        zh: "优先使用，不可用时再试该供应商的其他认证配置。",
      },
    },
  }),
  ...prefixTableKeys(
    ["tools.media.models.*", "tools.media.*.models.*", "tools.media.image", "tools.media.audio", "tools.media.video"],
    {
      prompt: {
        label: { en: "Prompt", zh: "提示词" },
        help: { en: "What the model is asked to do with the attachment.", zh: "要求模型如何处理附件。" },
        meaning: "multiline",
      },
      maxChars: {
        label: { en: "Longest result", zh: "结果长度上限" },
        help: { en: "A longer description is cut.", zh: "更长的描述会被截断。" },
        unit: "chars",
      },
      maxBytes: {
        label: { en: "Largest attachment", zh: "附件大小上限" },
        help: {
          en: "A larger file is passed on to the next entry, or skipped.",
          zh: "更大的文件交给下一个条目，或直接跳过。",
        },
        unit: "bytes",
      },
      timeoutSeconds: {
        label: { en: "Timeout", zh: "超时" },
        help: { en: "After this long the next entry is tried.", zh: "超过这个时间就改试下一个条目。" },
        unit: "s",
      },
      language: {
        label: { en: "Language", zh: "语言" },
        help: { en: "A hint for transcription, such as en or zh.", zh: "转写时的语言提示，如 zh 或 en。" },
        suggestions: ["en", "zh"],
      },
      baseUrl: {
        label: { en: "API address", zh: "API 地址" },
        help: { en: "Replaces the provider's usual address.", zh: "代替供应商的默认地址。" },
        meaning: "url",
      },
      headers: {
        label: { en: "Extra request headers", zh: "附加请求头" },
        help: { en: "Added to each request to the provider.", zh: "附加在发给供应商的每个请求上。" },
      },
      providerOptions: {
        label: { en: "Provider options", zh: "供应商选项" },
        help: { en: "Extra parameters, grouped by provider ID.", zh: "额外的请求参数，按供应商 ID 分组。" },
      },
      request: {
        label: { en: "Connection", zh: "连接设置" },
        help: { en: "Authentication, proxy and TLS for these requests.", zh: "这些请求使用的认证、代理和 TLS 设置。" },
      },
    },
  ),
};
