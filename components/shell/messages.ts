import type { LocalizedText } from "@/lib/i18n/localized-text";

export const SHELL_MESSAGES = {
  skip: { en: "Skip to content", zh: "跳到正文" },
  navigation: { en: "Main", zh: "主导航" },
  version: { en: "OpenClaw version", zh: "OpenClaw 版本" },
  theme: { en: "Switch between light and dark", zh: "切换浅色或深色" },
  leavePractice: { en: "Back to my installation", zh: "回到我的 OpenClaw" },
  rejected: (version: string): LocalizedText => ({
    en: `OpenClaw ${version} refuses this config, so its gateway cannot start.`,
    zh: `OpenClaw ${version} 不接受这份配置，网关无法启动。`,
  }),
  repair: { en: "Repair it", zh: "去修复" },
  agent: { en: "Agent", zh: "Agent" },
  configPages: { en: "Configuration pages", zh: "配置页面" },
};

export const MODE_MESSAGES = {
  readOnly: {
    name: { en: "Read-only", zh: "只读模式" },
    hint: { en: "Nothing can be changed, and secrets stay hidden", zh: "不能做任何修改，密钥也不会显示" },
  },
  practice: {
    name: { en: "Practice copy", zh: "练习副本" },
    hint: { en: "A temporary sample: change anything you like", zh: "临时的示例环境，可以放心随便改" },
  },
};

export const VERSION_SOURCE_LABELS = {
  installed: { en: "installed", zh: "已安装" },
  installedBundled: { en: "installed, bundled schema", zh: "已安装，暂用内置 schema" },
  config: { en: "from the config", zh: "据配置推断" },
  newest: { en: "assumed", zh: "默认" },
  chosen: { en: "chosen", zh: "手动指定" },
  automatic: { en: "Detect", zh: "自动检测" },
};

export const ERROR_PAGE_MESSAGES = {
  notFound: { en: "There is no such page", zh: "没有这个页面" },
  home: { en: "Back to the panorama", zh: "回到全景图" },
  crashed: { en: "This page could not be drawn", zh: "页面显示出错" },
  crashedHint: {
    en: "Your files and your draft are untouched. The terminal that runs Panorama has the details.",
    zh: "你的文件和草稿都没有受影响。详细原因见运行 Panorama 的终端。",
  },
  retry: { en: "Try again", zh: "重试" },
};
