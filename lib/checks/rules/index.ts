import type { Rule } from "../rule";
import { danglingAgent } from "./agents/dangling-agent";
import { deadBinding } from "./agents/dead-binding";
import { idleSandbox } from "./agents/idle-sandbox";
import { missingAvatar } from "./agents/missing-avatar";
import { repeatedAgent } from "./agents/repeated-agent";
import { sharedWorkspace } from "./agents/shared-workspace";
import { systemPromptField } from "./agents/system-prompt-field";
import { unroutedMessages } from "./agents/unrouted-messages";
import { elevatedForAnyone } from "./channels/elevated-for-anyone";
import { noGroupSenders } from "./channels/no-group-senders";
import { openChatWithExec } from "./channels/open-chat-with-exec";
import { sharedDmSession } from "./channels/shared-dm-session";
import { unknownAccount } from "./channels/unknown-account";
import { wrongKindOfId } from "./channels/wrong-kind-of-id";
import { fileCut } from "./files/file-cut";
import { fileEncoding } from "./files/file-encoding";
import { fileSkipped } from "./files/file-skipped";
import { outsideCopy } from "./files/outside-copy";
import { unreadIdentity } from "./files/unread-identity";
import { unreadablePath } from "./files/unreadable-path";
import { gatewayModeUnset } from "./gateway/gateway-mode-unset";
import { gatewayRefusesStart } from "./gateway/gateway-refuses-start";
import { gatewayWithoutAuth } from "./gateway/gateway-without-auth";
import { safeguardOff } from "./gateway/safeguard-off";
import { sharedHooksToken } from "./gateway/shared-hooks-token";
import { weakGatewaySecret } from "./gateway/weak-gateway-secret";
import { droppedFallbacks } from "./models/dropped-fallbacks";
import { duplicateAlias } from "./models/duplicate-alias";
import { openrouterAdapter } from "./models/openrouter-adapter";
import { repeatedFallback } from "./models/repeated-fallback";
import { smallContextWindow } from "./models/small-context-window";
import { smallMaxTokens } from "./models/small-max-tokens";
import { unknownAlias } from "./models/unknown-alias";
import { unknownModel } from "./models/unknown-model";
import { unknownProvider } from "./models/unknown-provider";
import { wrongBaseUrl } from "./models/wrong-base-url";
import { longSoul } from "./prose/long-soul";
import { manualInToolNotes } from "./prose/manual-in-tool-notes";
import { preferenceInAgents } from "./prose/preference-in-agents";
import { priorityInAgents } from "./prose/priority-in-agents";
import { taskInSoul } from "./prose/task-in-soul";
import { transcriptInMemory } from "./prose/transcript-in-memory";
import { envLineLost } from "./secrets/env-line-lost";
import { looseFileMode } from "./secrets/loose-file-mode";
import { malformedVariable } from "./secrets/malformed-variable";
import { mangledSecret } from "./secrets/mangled-secret";
import { missingVariable } from "./secrets/missing-variable";
import { placeholderSecret } from "./secrets/placeholder-secret";
import { plainSecret } from "./secrets/plain-secret";
import { straySecret } from "./secrets/stray-secret";
import { unknownSecretProvider } from "./secrets/unknown-secret-provider";
import { variableNameAsSecret } from "./secrets/variable-name-as-secret";
import { riskySkill } from "./skills/risky-skill";
import { skillNotLoaded } from "./skills/skill-not-loaded";
import { skillNotOffered } from "./skills/skill-not-offered";
import { unknownSkill } from "./skills/unknown-skill";
import { allowedButBlocked } from "./tools/allowed-but-blocked";
import { idleLoopDetection } from "./tools/idle-loop-detection";
import { settingsWithoutTool } from "./tools/settings-without-tool";
import { unknownTool } from "./tools/unknown-tool";
import { unusedMediaModel } from "./tools/unused-media-model";
import { writeStillPossible } from "./tools/write-still-possible";
import { badSchedule } from "./triggers/bad-schedule";
import { bootNeverRuns } from "./triggers/boot-never-runs";
import { idleHook } from "./triggers/idle-hook";
import { misdirectedJob } from "./triggers/misdirected-job";
import { misspeltHook } from "./triggers/misspelt-hook";
import { schedulerOff } from "./triggers/scheduler-off";
import { silentHeartbeat } from "./triggers/silent-heartbeat";
import { unreadableJobs } from "./triggers/unreadable-jobs";
import { blockedPlugin } from "./values/blocked-plugin";
import { clampedValue } from "./values/clamped-value";
import { duplicateKey } from "./values/duplicate-key";
import { lostBackslash } from "./values/lost-backslash";
import { missingPath } from "./values/missing-path";
import { roundedId } from "./values/rounded-id";
import { unknownTimeZone } from "./values/unknown-time-zone";

/** Rules for problems in configurations that pass OpenClaw's validation. */
export const RUNTIME_RULES: readonly Rule[] = [
  // These rules check the gateway settings.
  gatewayModeUnset,
  gatewayRefusesStart,
  gatewayWithoutAuth,
  safeguardOff,
  sharedHooksToken,
  weakGatewaySecret,
  // These rules check secrets and environment variables.
  envLineLost,
  looseFileMode,
  malformedVariable,
  mangledSecret,
  missingVariable,
  placeholderSecret,
  plainSecret,
  straySecret,
  unknownSecretProvider,
  variableNameAsSecret,
  // These rules check models and providers.
  droppedFallbacks,
  duplicateAlias,
  openrouterAdapter,
  repeatedFallback,
  smallContextWindow,
  smallMaxTokens,
  unknownAlias,
  unknownModel,
  unknownProvider,
  wrongBaseUrl,
  // These rules check channel settings.
  elevatedForAnyone,
  noGroupSenders,
  openChatWithExec,
  sharedDmSession,
  unknownAccount,
  wrongKindOfId,
  // These rules check agents and bindings.
  danglingAgent,
  deadBinding,
  idleSandbox,
  missingAvatar,
  repeatedAgent,
  sharedWorkspace,
  systemPromptField,
  unroutedMessages,
  // These rules check tool settings.
  allowedButBlocked,
  idleLoopDetection,
  settingsWithoutTool,
  unknownTool,
  unusedMediaModel,
  writeStillPossible,
  // These rules check individual config values.
  blockedPlugin,
  clampedValue,
  duplicateKey,
  lostBackslash,
  missingPath,
  roundedId,
  unknownTimeZone,
  // These rules check whether files can be read and loaded.
  unreadablePath,
  fileEncoding,
  outsideCopy,
  fileCut,
  fileSkipped,
  unreadIdentity,
  // Markdown content
  longSoul,
  manualInToolNotes,
  preferenceInAgents,
  priorityInAgents,
  taskInSoul,
  transcriptInMemory,
  // These rules check cron jobs, hooks and heartbeats.
  badSchedule,
  bootNeverRuns,
  idleHook,
  misdirectedJob,
  misspeltHook,
  schedulerOff,
  silentHeartbeat,
  unreadableJobs,
  // These rules check skills.
  riskySkill,
  skillNotLoaded,
  skillNotOffered,
  unknownSkill,
];
