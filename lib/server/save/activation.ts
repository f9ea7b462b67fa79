// Loads the environment variables of a save into the running gateway, which resolves a `${NAME}` reference as soon as
// the config is written.
import {
  ACTIVATION_MESSAGES,
  describeBlocker,
  describePortChange,
  type ActivationBlocker,
} from "@/lib/content/activation-messages";
import { getStringAtPath, getValueAtPath } from "@/lib/formats/json-path";
import { joinSentences } from "@/lib/i18n/format";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import type { Installation } from "@/lib/installation";
import { getEnvFile } from "@/lib/installation/paths";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { getConfig } from "@/lib/resolve/config";
import { getEffectiveConfig } from "@/lib/resolve/variables";
import { getReloadEffect, type ReloadEffect } from "@/lib/view-models/reload-effects";
import { getVariableChanges, type VariableChange } from "@/lib/view-models/variable-changes";
import { getConfiguredPort, getProfileName } from "../gateway/address";
import { runWithGateway } from "../gateway/client";
import { findGatewayLock, type GatewayLock } from "../gateway/lock-file";
import { readInheritedVariables } from "../gateway/process";
import { getGatewayStatus } from "../gateway/status";
import {
  applySavedVariables,
  captureFailure,
  findConnectionFailure,
  listDotenvVersions,
  loadNewVariables,
  touchConfig,
  waitForRestart,
} from "../gateway/variables";
import type { InstallationStore } from "../installation/store";
import type { SavePlan } from "./plan";

export interface Activation {
  /** The variables that the gateway has not loaded from .env yet. */
  pending: VariableChange[];
  /**
   * Whether the gateway loads `pending` only on an explicit request. Otherwise it loads them at its next config reload.
   */
  needsExplicitLoad: boolean;
  /** The gateway's current lock, which is set only if the gateway restarts itself to apply the config changes. */
  restartingLock?: GatewayLock;
  /**
   * Whether the config changes remain in the draft, because the running gateway lacks the variable values that they
   * require.
   */
  defersConfig: boolean;
  /** Instructions that the user must follow before the save takes full effect. */
  notice?: LocalizedText;
}

const NO_ACTIVATION: Activation = { pending: [], needsExplicitLoad: false, defersConfig: false };

const getReloadMode = (installation: Installation) =>
  getStringAtPath(getEffectiveConfig(installation), ["gateway", "reload", "mode"]) ?? "hybrid";

export function isConfigFile({ saved, drafted }: SavePlan, file: string): boolean {
  return [saved, drafted].some((installation) => getConfig(installation).files.includes(file));
}

function getOpenClawCommand(installation: Installation): string {
  const profile = getProfileName(installation);
  return profile ? `openclaw --profile ${profile}` : "openclaw";
}

/**
 * Returns a notice when `plan` changes `gateway.port` while a gateway listens on the old port, and otherwise
 * `undefined`.
 */
function getPortNotice({ saved, drafted }: SavePlan): LocalizedText | undefined {
  const [savedPort, newPort] = [getConfiguredPort(saved), getConfiguredPort(drafted)];
  const lock = savedPort === newPort ? undefined : findGatewayLock(saved).lock;
  const currentPort = lock?.port ?? savedPort;
  return lock && currentPort !== newPort
    ? describePortChange(currentPort, newPort, getOpenClawCommand(saved))
    : undefined;
}

function blockActivation(
  { saved, drafted }: SavePlan,
  changes: VariableChange[],
  reason: { kind: "stale" | "missing" | "unknown" } | { kind: "unreachable"; cause: LocalizedText },
): Activation {
  const defersConfig = getReloadMode(drafted) !== "off" && changes.some(({ affectsConfig }) => affectsConfig);
  const blocker: ActivationBlocker = { ...reason, names: changes.map(({ name }) => name) };
  const notice = describeBlocker(blocker, defersConfig, getOpenClawCommand(saved));
  return { ...NO_ACTIVATION, defersConfig, notice };
}

/**
 * Determines how the running gateway receives the variables of `plan`. The function has no side effects, so the review
 * can display its result. `allowsMissing` permits references to undefined variables.
 */
export async function planActivation(
  store: InstallationStore,
  plan: SavePlan,
  allowsMissing = false,
): Promise<Activation> {
  const activation = await planVariableActivation(store, plan, allowsMissing);
  const portNotice = plan.touchesConfig && !activation.defersConfig ? getPortNotice(plan) : undefined;
  if (!portNotice) return activation;
  return { ...activation, notice: activation.notice ? joinSentences(portNotice, activation.notice) : portNotice };
}

async function planVariableActivation(
  store: InstallationStore,
  plan: SavePlan,
  allowsMissing: boolean,
): Promise<Activation> {
  const { saved, drafted } = plan;
  const changes = plan.touchesConfig ? getVariableChanges(saved, drafted) : [];
  if (changes.length === 0) return NO_ACTIVATION;
  const { state, lock } = await getGatewayStatus(saved);
  if (state === "stopped" || state === "remote") return NO_ACTIVATION;

  const versions = listDotenvVersions(saved, store.history, lock);
  const inherited = lock && readInheritedVariables(lock.pid);
  const importsShell = getValueAtPath(getEffectiveConfig(drafted), ["env", "shellEnv", "enabled"]) === true;
  if (inherited && !importsShell && !allowsMissing) {
    const isLoaded = (name: string) => [inherited, ...versions].some((variables) => variables.has(name));
    const missing = changes.filter(({ name, value }) => value === undefined && !isLoaded(name));
    if (missing.length > 0) return blockActivation(plan, missing, { kind: "missing" });
  }

  const defined = changes.filter(({ value }) => value !== undefined);
  const stale = defined.filter(({ name, value, isModified }) => {
    // An inherited value takes precedence over .env, so a differing inherited value is stale if the draft changes the
    // variable or adds a reference to it.
    if (inherited?.has(name) && inherited.get(name) !== value && isModified) return true;
    return versions.some((variables) => (variables.get(name) ?? value) !== value);
  });
  const base = stale.length > 0 ? blockActivation(plan, stale, { kind: "stale" }) : NO_ACTIVATION;
  // If `gateway.reload.mode` is "off", nothing needs loading, because the next restart reads the config and .env
  // together.
  if (base.defersConfig || getReloadMode(drafted) === "off") return base;

  const isDotenvLoaded = lock && (drafted.disk.stat(getEnvFile(saved))?.modifiedMs ?? 0) < lock.createdAtMs;
  const pending = defined.filter(
    (change) => change.isModified && !stale.includes(change) && !(isDotenvLoaded && versions[0]!.has(change.name)),
  );
  const needsExplicitLoad =
    pending.length > 0 && (lock?.isInStateDirectory ?? !getReleaseFacts(saved.version).gateway.readsDotenvOnReload);
  if (needsExplicitLoad) {
    if (state === "unknown") return blockActivation(plan, [...pending, ...stale], { kind: "unknown" });
    const cause = await findConnectionFailure(store.executable, saved);
    if (cause) return blockActivation(plan, [...pending, ...stale], { kind: "unreachable", cause });
  }
  const willRestart =
    changes.some(({ isModified }) => isModified) &&
    getReloadMode(drafted) !== "hot" &&
    getConfig(saved).problems.length === 0 &&
    plan.writes.some(({ file }) => isConfigFile(plan, file) && getReloadEffect(saved, drafted, file).needsRestart);
  return { ...base, pending, needsExplicitLoad, restartingLock: willRestart ? lock : undefined };
}

/**
 * Makes the gateway load `activation.pending`. Must be called after .env is written and before the config is written.
 * Returns `activation`, or a blocked activation on failure.
 */
export async function preloadVariables(
  store: InstallationStore,
  plan: SavePlan,
  activation: Activation,
): Promise<Activation> {
  // The connection uses `plan.saved`, because the gateway still has the credentials from before the save.
  const loading = runWithGateway(store.executable, plan.saved, (connection) =>
    loadNewVariables(connection, plan.saved),
  );
  const cause = await captureFailure(loading);
  return cause ? blockActivation(plan, activation.pending, { kind: "unreachable", cause }) : activation;
}

/**
 * Waits until the gateway has applied `plan`, and sets `notice` in the result if it has not. Must be called after all
 * files are written.
 */
export async function completeActivation(
  store: InstallationStore,
  plan: SavePlan,
  activation: Activation,
): Promise<Activation> {
  const { pending, needsExplicitLoad, restartingLock } = activation;
  const installation = store.getInstallation();
  if (restartingLock) {
    const hasRestarted = await waitForRestart(store.executable, installation, restartingLock);
    return hasRestarted ? activation : { ...activation, notice: ACTIVATION_MESSAGES.notRestarted };
  }
  const triggersReload = !needsExplicitLoad && plan.writes.some(({ file }) => isConfigFile(plan, file));
  if (pending.length === 0 || triggersReload) return activation;
  const applyVariables = async () =>
    needsExplicitLoad ? applySavedVariables(store.executable, installation) : touchConfig(installation);
  const cause = await captureFailure(applyVariables());
  const written = pending.map((change) => ({ ...change, affectsConfig: false }));
  return cause ? blockActivation(plan, written, { kind: "unreachable", cause }) : activation;
}

/** Returns when the write to `file` takes effect, given how `activation` updates the running gateway. */
export function getWriteEffect(plan: SavePlan, activation: Activation, file: string): ReloadEffect {
  const { pending, restartingLock, defersConfig, notice } = activation;
  if (defersConfig && isConfigFile(plan, file)) return { message: ACTIVATION_MESSAGES.heldBack, needsRestart: true };
  const effect = getReloadEffect(plan.saved, plan.drafted, file);
  if (notice || !effect.needsRestart) return effect;
  if (restartingLock) return { message: ACTIVATION_MESSAGES.restarts, needsRestart: false };
  const isLoaded = pending.length > 0 && file === getEnvFile(plan.saved);
  return isLoaded ? { message: ACTIVATION_MESSAGES.loaded, needsRestart: false } : effect;
}
