import { join } from "pathe";
import { getValueAtPath, type JsonObject } from "@/lib/formats/json-path";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import type { Installation } from "@/lib/installation";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { BOOT_HOOK } from "@/lib/openclaw/triggers";
import { getAgent, getAgents } from "@/lib/resolve/agents";
import { getWorkspaceSetupState } from "@/lib/resolve/context/workspace";
import { getHookSettings, isHookLoaded } from "./hooks";

export const SKIP_BOOTSTRAP_PATH = ["agents", "defaults", "skipBootstrap"];

export interface BootStatus {
  file: string;
  /** Whether BOOT.md exists and is not blank. */
  hasText: boolean;
  hookOn: boolean;
  /** Whether BOOT.md is sent to this agent at every gateway start. */
  runs: boolean;
  reason: LocalizedText;
}

export function getBootStatus(installation: Installation, agentId: string): BootStatus {
  const agent = getAgent(installation, agentId);
  const file = join(agent.workspace, "BOOT.md");
  const hasText = Boolean(installation.disk.read(file)?.text?.trim());
  const hooks = getHookSettings(installation);
  const hookOn = isHookLoaded(installation, hooks, BOOT_HOOK);
  const firstAgent = getAgents(installation).find(({ workspace }) => workspace === agent.workspace)!;
  const isHandledByOtherAgent =
    firstAgent !== agent && getReleaseFacts(installation.version).hooks.bootsOncePerWorkspace;

  let skipReason: LocalizedText | undefined;
  if (!hasText) skipReason = { en: "There is no BOOT.md, or it is empty.", zh: "没有 BOOT.md，或者它是空的。" };
  else if (!hookOn) skipReason = describeDisabledHook(installation, hooks);
  else if (isHandledByOtherAgent)
    skipReason = {
      en: `"${firstAgent.id}" shares this workspace and runs it instead.`,
      zh: `“${firstAgent.id}”共用这个工作区，由它来执行。`,
    };
  const reason = skipReason ?? {
    en: "Sent to the agent each time the gateway starts.",
    zh: "每次网关启动时发送给 agent。",
  };
  return { file, hasText, hookOn, runs: !skipReason, reason };
}

/**
 * The state of the first-run interview in BOOTSTRAP.md. "leftOver" means that the file still exists although setup is
 * complete.
 */
export type BootstrapState = "coming" | "waiting" | "leftOver" | "gone";

export function getBootstrapStatus(
  installation: Installation,
  agentId: string,
): { file: string; state: BootstrapState } {
  const { workspace } = getAgent(installation, agentId);
  const file = join(workspace, "BOOTSTRAP.md");
  const { isComplete, starters } = getWorkspaceSetupState(installation, workspace);
  if (installation.disk.stat(file)) return { file, state: isComplete ? "leftOver" : "waiting" };
  const isNewWorkspace = !isComplete && starters.includes("SOUL.md") && starters.includes("AGENTS.md");
  return { file, state: isNewWorkspace ? "coming" : "gone" };
}

function describeDisabledHook({ version }: Installation, hooks: JsonObject): LocalizedText {
  if (getValueAtPath(hooks, ["entries", BOOT_HOOK, "enabled"]) === false) {
    return { en: "The boot-md hook is switched off.", zh: "boot-md 钩子已被关闭。" };
  }
  return hooks.enabled === true && getReleaseFacts(version).hooks.entriesAreAllowlist
    ? {
        en: "hooks.internal.entries is an allowlist in this version, and boot-md is not on it.",
        zh: "此版本把 hooks.internal.entries 当作白名单，而其中没有 boot-md。",
      }
    : {
        en: "Internal hooks are off (hooks.internal.enabled), so boot-md does not load.",
        zh: "内部钩子未开启（hooks.internal.enabled），boot-md 不会加载。",
      };
}
