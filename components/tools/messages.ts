import type { LocalizedText } from "@/lib/i18n/localized-text";

export const WEB_TOOL_MESSAGES = {
  titles: {
    search: { en: "Search provider and its key", zh: "搜索供应商及其密钥" },
    fetch: { en: "Fetch provider and its key", zh: "抓取供应商及其密钥" },
  },
  key: (id: string): LocalizedText => ({ en: `Key for ${id}`, zh: `${id} 的密钥` }),
  baseUrl: (id: string): LocalizedText => ({ en: `Address of ${id}`, zh: `${id} 的地址` }),
  keyHelp: (path: string, variable: string): LocalizedText => ({
    en: `Kept at ${path}. When unset, ${variable} is read.`,
    zh: `保存在 ${path}。未设置时读取 ${variable}。`,
  }),
  detected: (id: string): LocalizedText => ({
    en: `None is chosen, so OpenClaw picks ${id}.`,
    zh: `没有指定供应商，OpenClaw 会自动选用 ${id}。`,
  }),
  noProvider: {
    en: "None is chosen and no key was found. Pick one to enter its key.",
    zh: "没有指定供应商，也没有找到任何密钥。选择一个即可填写密钥。",
  },
  fromVariable: (name: string): LocalizedText => ({ en: `Its key comes from ${name}.`, zh: `密钥取自 ${name}。` }),
  noKey: { en: "No key for it is in the config or the variables.", zh: "配置和环境变量中都没有它的密钥。" },
  keyless: { en: "It needs no key.", zh: "它不需要密钥。" },
  unknown: (id: string): LocalizedText => ({
    en: `${id} is none of this version's own providers. If a plugin adds it, set its key under that plugin.`,
    zh: `${id} 不是此版本自带的供应商。如果它来自某个插件，请在该插件下设置密钥。`,
  }),
  install: (name: string): LocalizedText => ({
    en: `It is a separate plugin: openclaw plugins install ${name}`,
    zh: `它是独立的插件，需要安装：openclaw plugins install ${name}`,
  }),
};

export const MEDIA_MESSAGES = {
  title: { en: "Resulting fallback order", zh: "实际的回退顺序" },
  hint: {
    en: "For each kind of attachment, the entries that OpenClaw tries, first to last.",
    zh: "对每类附件，OpenClaw 从上到下依次尝试这些条目。",
  },
  capabilities: {
    image: { en: "Images", zh: "图像" },
    audio: { en: "Audio", zh: "音频" },
    video: { en: "Video", zh: "视频" },
  },
  off: { en: "Switched off.", zh: "已关闭。" },
  automatic: {
    en: "No entry handles it, so OpenClaw looks for a model or program by itself.",
    zh: "没有条目处理它，OpenClaw 会自动寻找可用的模型或程序。",
  },
  preferred: { en: "preferred", zh: "首选" },
  noMatch: (value: string): LocalizedText => ({
    en: `${value} matches no entry, so it changes nothing.`,
    zh: `${value} 没有匹配任何条目，不起作用。`,
  }),
};

export const LOOP_DETECTION_MESSAGES = {
  title: { en: "Per agent", zh: "按 agent 覆盖" },
  hint: { en: "An agent's own switch wins over the one above.", zh: "agent 自己的开关优先于上面的全局设置。" },
  noAgentList: {
    en: "There is only the implicit main agent, so the setting above is all there is.",
    zh: "目前只有默认的 main agent，使用上面的设置即可。",
  },
  thresholds: { en: "Thresholds", zh: "阈值" },
};
