import type { LocalizedText } from "@/lib/i18n/localized-text";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import type { Layer } from "./file-help";

export interface LayerInfo {
  href: string;
  name: LocalizedText;
  /** Abbreviated name for the navigation bar. */
  shortName: LocalizedText;
  summary: LocalizedText;
}

export const LAYER_NUMBERS: readonly Layer[] = [1, 2, 3, 4, 5, 6];

export const LAYERS: Readonly<Record<Layer, LayerInfo>> = {
  1: {
    href: "/settings",
    name: { en: "Global config", zh: "全局配置" },
    shortName: { en: "Config", zh: "配置" },
    summary: { en: "Models, channels, tools and the gateway.", zh: "模型、渠道、工具和网关。" },
  },
  2: {
    href: "/identity",
    name: { en: "Identity", zh: "身份层" },
    shortName: { en: "Identity", zh: "身份" },
    summary: { en: "The files that become the system prompt.", zh: "注入 system prompt 的那几个文件。" },
  },
  3: {
    href: "/memory",
    name: { en: "Memory", zh: "记忆层" },
    shortName: { en: "Memory", zh: "记忆" },
    summary: { en: "What the agent writes down for itself.", zh: "agent 自己记下来的东西。" },
  },
  4: {
    href: "/triggers",
    name: { en: "Triggers", zh: "行为触发层" },
    shortName: { en: "Triggers", zh: "触发" },
    summary: { en: "What runs when nobody is asking.", zh: "定时或启动时自动执行的动作。" },
  },
  5: {
    href: "/skills",
    name: { en: "Skills", zh: "技能层" },
    shortName: { en: "Skills", zh: "技能" },
    summary: { en: "Instructions that the model may choose to read.", zh: "模型按需翻阅的操作手册。" },
  },
  6: {
    href: "/agents",
    name: { en: "Agents", zh: "多 Agent 架构" },
    shortName: { en: "Agents", zh: "Agent" },
    summary: { en: "Who answers where, each from its own workspace.", zh: "哪个渠道由谁回复，各用各的工作区。" },
  },
};

export function describeWorkspaceReload(version: string): LocalizedText {
  return getReleaseFacts(version).context.frozenPerSession
    ? { en: "Applies to new sessions", zh: "新会话生效" }
    : { en: "Applies at the next turn", zh: "下一轮对话生效" };
}

/** Describes when `layer` takes effect in the given `version`. */
export function describeLayerTiming(layer: Layer, version: string): LocalizedText {
  const timings: Record<Layer, LocalizedText> = {
    1: { en: "Applies live; some keys restart the gateway", zh: "多数即时生效，少数需重启网关" },
    2: describeWorkspaceReload(version),
    3: { en: "Kept by the agent", zh: "由 agent 自动维护" },
    4: { en: "On a schedule, or at start", zh: "定时或启动时触发" },
    5: { en: "Read on demand", zh: "按需读取" },
    6: { en: "On each incoming message", zh: "收到消息时路由" },
  };
  return timings[layer];
}
