import { join } from "pathe";
import { parseDuration } from "@/lib/formats/duration";
import {
  getObjectAtPath,
  getStringAtPath,
  getStringsAtPath,
  getValueAtPath,
  type JsonPath,
} from "@/lib/formats/json-path";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import { memoizeByInstallation, type Installation } from "@/lib/installation";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { DEFAULT_HEARTBEAT_INTERVAL, SUBSCRIPTION_HEARTBEAT_INTERVAL } from "@/lib/openclaw/triggers";
import { getAgent, getAgents, normalizeAgentId, type Agent } from "@/lib/resolve/agents";
import { getSystemAgentId } from "@/lib/resolve/agents/system-agent";
import { getLocalTimeZone, getUserTimeZone, isTimeZone } from "@/lib/resolve/time-zone";
import { getEffectiveConfig, getVariableValue } from "@/lib/resolve/variables";
import { isSchedulerEnabled } from "../cron/jobs";

export interface ActiveHours {
  /** `start` and `end` are "HH:MM". When `end` is before `start`, the range crosses midnight. */
  start: string;
  end: string;
  timeZone: string;
}

export interface HeartbeatStatus {
  /** Whether the gateway runs this agent's heartbeat. */
  runs: boolean;
  /** Explains the value of `runs`. */
  reason: LocalizedText;
  every: string;
  everyMs?: number;
  activeHours?: ActiveHours;
  target: string;
  /** The config section to edit: the agent's `heartbeat` when set, and otherwise `agents.defaults.heartbeat`. */
  path: JsonPath;
  /** The path of HEARTBEAT.md, in versions that read that file. */
  file?: string;
}

export const DEFAULT_HEARTBEAT_PATH = ["agents", "defaults", "heartbeat"];

export const getHeartbeatStatus = memoizeByInstallation((installation, agentId: string): HeartbeatStatus => {
  const rules = getReleaseFacts(installation.version).heartbeat;
  const agent = getAgent(installation, agentId);
  const defaults = getObjectAtPath(getEffectiveConfig(installation), DEFAULT_HEARTBEAT_PATH);
  const settings = {
    every: getAnthropicInterval(installation),
    ...defaults,
    ...getObjectAtPath(agent.settings, ["heartbeat"]),
  };
  const every = getStringAtPath(settings, ["every"]) ?? DEFAULT_HEARTBEAT_INTERVAL;
  const everyMs = parseDuration(every, "m") || undefined;
  const activeHours = parseActiveHours(installation, getValueAtPath(settings, ["activeHours"]));

  const eligibility = getEligibility(installation, agent);
  let disabledReason: LocalizedText | undefined;
  if (!everyMs)
    disabledReason = { en: `The interval "${every}" switches it off.`, zh: `间隔为“${every}”，心跳已关闭。` };
  else if (activeHours && activeHours.start === activeHours.end) disabledReason = EMPTY_HOURS_MESSAGE;
  else if (rules.instructions === "scratch" && !isSchedulerEnabled(installation))
    disabledReason = SCHEDULER_DISABLED_MESSAGE;

  return {
    ...(eligibility.runs && disabledReason ? { runs: false, reason: disabledReason } : eligibility),
    every,
    everyMs,
    activeHours,
    target: getStringAtPath(settings, ["target"]) ?? rules.defaultTarget,
    path: agent.path && agent.settings.heartbeat ? [...agent.path, "heartbeat"] : DEFAULT_HEARTBEAT_PATH,
    file: rules.instructions === "file" ? join(agent.workspace, "HEARTBEAT.md") : undefined,
  };
});

function getEligibility(installation: Installation, agent: Agent): Pick<HeartbeatStatus, "runs" | "reason"> {
  const config = getEffectiveConfig(installation);
  const createResult = (runs: boolean, en: string, zh: string) => ({ runs, reason: { en, zh } });
  if (agent.settings.heartbeat)
    return createResult(true, "It has a heartbeat block of its own.", "它有自己的 heartbeat 配置块。");
  if (getAgents(installation).some(({ settings }) => settings.heartbeat)) {
    return createResult(
      false,
      "Once any agent has a heartbeat block of its own, only such agents get one.",
      "只要有 agent 写了自己的 heartbeat 配置块，就只有这些 agent 有心跳。",
    );
  }
  const targetAgentId = getStringAtPath(config, [...DEFAULT_HEARTBEAT_PATH, "agentId"])?.trim();
  if (targetAgentId) {
    const runs = normalizeAgentId(targetAgentId) === agent.id;
    return createResult(
      runs,
      `heartbeat.agentId gives it to "${targetAgentId}" alone.`,
      `heartbeat.agentId 指定只有“${targetAgentId}”有心跳。`,
    );
  }
  const { defaultsApplyToAllAgents } = getReleaseFacts(installation.version).heartbeat;
  if (defaultsApplyToAllAgents && getValueAtPath(config, DEFAULT_HEARTBEAT_PATH)) {
    return createResult(
      true,
      "agents.defaults.heartbeat gives every agent one.",
      "agents.defaults.heartbeat 让每个 agent 都有心跳。",
    );
  }
  if (defaultsApplyToAllAgents && getAnthropicInterval(installation)) {
    return createResult(
      true,
      "With Anthropic credentials, OpenClaw gives every agent one.",
      "配置了 Anthropic 凭据时，OpenClaw 会让每个 agent 都有心跳。",
    );
  }
  return agent.id === getSystemAgentId(installation)
    ? createResult(true, "The default agent gets one without being asked.", "默认 agent 无需配置就有心跳。")
    : createResult(
        false,
        "Only the default agent gets one without being asked.",
        "未单独配置时，只有默认 agent 有心跳。",
      );
}

/**
 * Returns the interval that OpenClaw writes into `agents.defaults` at load time when Anthropic credentials are
 * configured.
 */
function getAnthropicInterval(installation: Installation): string | undefined {
  const config = getEffectiveConfig(installation);
  if (!getValueAtPath(config, ["agents", "defaults"])) return undefined;
  const profiles = getObjectAtPath(config, ["auth", "profiles"]);
  const getIntervals = (ids: string[]) =>
    ids.flatMap((id) => {
      const [provider = "", mode] = ["provider", "mode"].map((key) => getStringAtPath(profiles, [id, key]));
      if (!getReleaseFacts(installation.version).heartbeat.anthropicProviders.includes(provider)) return [];
      return provider === "anthropic" && mode === "api_key"
        ? DEFAULT_HEARTBEAT_INTERVAL
        : SUBSCRIPTION_HEARTBEAT_INTERVAL;
    });
  const [preferred] = getIntervals(getStringsAtPath(config, ["auth", "order", "anthropic"]));
  const [firstInterval, secondInterval] = new Set(getIntervals(Object.keys(profiles)));
  if (preferred || (firstInterval && !secondInterval)) return preferred ?? firstInterval;
  const isSet = (name: string) => getVariableValue(installation, name)?.trim();
  if (isSet("ANTHROPIC_OAUTH_TOKEN")) return SUBSCRIPTION_HEARTBEAT_INTERVAL;
  return isSet("ANTHROPIC_API_KEY") ? DEFAULT_HEARTBEAT_INTERVAL : undefined;
}

/** Whether `time` is a valid "HH:MM" time. "24:00" is valid only when `boundary` is "end". */
export function isClockTime(time: string, boundary: "start" | "end"): boolean {
  return /^([01]\d|2[0-3]):[0-5]\d$/.test(time) || (boundary === "end" && time === "24:00");
}

function parseActiveHours(installation: Installation, rawValue: unknown): ActiveHours | undefined {
  const [start = "", end = "", zone] = ["start", "end", "timezone"].map((key) =>
    getStringAtPath(rawValue, [key])?.trim(),
  );
  if (!isClockTime(start, "start") || !isClockTime(end, "end")) return undefined;
  if (zone === "local") return { start, end, timeZone: getLocalTimeZone() };
  return { start, end, timeZone: zone && isTimeZone(zone) ? zone : getUserTimeZone(installation) };
}

/** Returns a function that tests whether a timestamp is within the active hours. */
export function createActiveHoursPredicate({ start, end, timeZone }: ActiveHours): (ms: number) => boolean {
  const timeFormat = new Intl.DateTimeFormat("en", { timeZone, hour: "2-digit", minute: "2-digit", hourCycle: "h23" });
  return (ms) => {
    const time = timeFormat.format(ms);
    return start <= end ? time >= start && time < end : time >= start || time < end;
  };
}

/**
 * Whether `instructions` contain no task. OpenClaw skips such a heartbeat, but runs one whose instructions do not
 * exist.
 */
export function hasNoHeartbeatTask({ version }: Installation, instructions: string): boolean {
  const { ignoresMarkup } = getReleaseFacts(version).heartbeat;
  const text = ignoresMarkup ? instructions.replace(/<!--[^]*?(?:-->|$)/g, "") : instructions;
  return text.split("\n").every((untrimmed) => {
    const line = untrimmed.trim();
    return /^(?:$|#+(?:\s|$)|[-*+]\s*(?:\[[\sx]?\])?$)/i.test(line) || (ignoresMarkup && /^```[\w-]*$/.test(line));
  });
}

const EMPTY_HOURS_MESSAGE: LocalizedText = {
  en: "Its active hours start and end at the same time, which leaves none.",
  zh: "活跃时段的起止时间相同，等于全天都不活跃。",
};
const SCHEDULER_DISABLED_MESSAGE: LocalizedText = {
  en: "In this version the heartbeat is a scheduled job, and the scheduler is off (cron.enabled or OPENCLAW_SKIP_CRON).",
  zh: "此版本的心跳由定时任务驱动，而调度器已关闭（cron.enabled 或 OPENCLAW_SKIP_CRON）。",
};
