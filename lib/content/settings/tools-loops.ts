import { prefixTableKeys } from "@/lib/formats/pattern-table";
import type { SettingHelpTable } from "./types";

export const TOOLS_LOOPS_HELP: SettingHelpTable = prefixTableKeys(["tools.loopDetection"], {
  "": {
    label: { en: "Loop detection", zh: "循环检测" },
    help: {
      en: "Stops an agent that keeps calling tools without getting anywhere. Each agent can override it.",
      zh: "agent 反复调用工具却毫无进展时及时叫停。每个 agent 都可以单独覆盖。",
    },
    common: true,
  },
  enabled: {
    label: { en: "Detect tool loops", zh: "检测工具循环" },
    help: {
      en: "Warns the agent about repeated calls, then blocks them.",
      zh: "发现重复调用时先警告 agent，再予以拦截。",
    },
    common: true,
  },
  historySize: {
    label: { en: "Calls to remember", zh: "记住的调用次数" },
    help: { en: "How many recent tool calls are searched for a pattern.", zh: "在最近多少次工具调用中查找重复模式。" },
  },
  warningThreshold: {
    label: { en: "Warn after", zh: "警告阈值" },
    help: {
      en: "Repeats before the agent is warned. Keep it below the blocking threshold.",
      zh: "重复多少次后警告 agent，须小于拦截阈值。",
    },
  },
  criticalThreshold: {
    label: { en: "Block after", zh: "拦截阈值" },
    help: { en: "Repeats before the call is refused.", zh: "重复多少次后拒绝这次调用。" },
  },
  globalCircuitBreakerThreshold: {
    label: { en: "Stop everything after", zh: "熔断阈值" },
    help: {
      en: "Calls without progress, of any kind, before the hard stop. Keep it above the blocking threshold.",
      zh: "任何形式的无进展调用累计达到此数即强制停止，须大于拦截阈值。",
    },
  },
  unknownToolThreshold: {
    label: { en: "Block a missing tool after", zh: "未知工具的拦截阈值" },
    help: {
      en: "How many times the agent may call a tool that does not exist.",
      zh: "agent 最多可以调用不存在的工具多少次。",
    },
  },
  detectors: {
    label: { en: "Patterns to look for", zh: "检测的模式" },
    help: { en: "Each kind of loop can be switched off by itself.", zh: "每种循环模式都可以单独关闭。" },
  },
  "detectors.genericRepeat": {
    label: { en: "The same call again and again", zh: "反复发起相同调用" },
    help: { en: "One tool, called with the same arguments.", zh: "用相同的参数反复调用同一个工具。" },
  },
  "detectors.knownPollNoProgress": {
    label: { en: "Polling that shows no change", zh: "轮询结果一直不变" },
    help: { en: "A status is checked repeatedly and never moves.", zh: "反复查询状态，结果却始终一样。" },
  },
  "detectors.pingPong": {
    label: { en: "Two calls taking turns", zh: "两个调用来回交替" },
    help: {
      en: "The agent alternates between two calls with no progress.",
      zh: "agent 在两个调用之间来回切换，没有进展。",
    },
  },
});
