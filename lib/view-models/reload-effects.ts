import { dequal } from "dequal";
import { describeWorkspaceReload } from "@/lib/content/layers";
import { formatPath, getValueAtPath, isObject, type JsonPath } from "@/lib/formats/json-path";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import type { Installation } from "@/lib/installation";
import { getEnvFile } from "@/lib/installation/paths";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { getReloadBehavior } from "@/lib/openclaw/reload";
import { getConfig } from "@/lib/resolve/config";
import { getCronJobsFile } from "@/lib/resolve/cron/jobs";
import { getEffectiveConfig } from "@/lib/resolve/variables";

export interface ReloadEffect {
  message: LocalizedText;
  needsRestart: boolean;
}

export function listChangedPaths(before: unknown, after: unknown, path: JsonPath = []): JsonPath[] {
  if (!isObject(before) && !isObject(after)) return dequal(before, after) ? [] : [path];
  const keys = new Set([before, after].flatMap((value) => (isObject(value) ? Object.keys(value) : [])));
  return [...keys].flatMap((key) =>
    listChangedPaths(getValueAtPath(before, [key]), getValueAtPath(after, [key]), [...path, key]),
  );
}

const createLiveEffect = (message: LocalizedText): ReloadEffect => ({ message, needsRestart: false });
const createRestartEffect = (message: LocalizedText): ReloadEffect => ({ message, needsRestart: true });

function getConfigReloadEffect(saved: Installation, drafted: Installation): ReloadEffect {
  const after = getConfig(drafted).value;
  if (getConfig(saved).problems.length > 0)
    return createRestartEffect({ en: "Start or restart the gateway", zh: "请启动或重启网关" });
  const paths = listChangedPaths(getConfig(saved).value, after);
  if (paths.length === 0) return createLiveEffect({ en: "No setting changes", zh: "设置本身没有变化" });
  if (getValueAtPath(after, ["gateway", "reload", "mode"]) === "off") {
    return createRestartEffect({
      en: "Needs a restart: gateway.reload.mode is off",
      zh: "需要重启：gateway.reload.mode 为 off",
    });
  }
  // The gateway compares values after variable substitution, so replacing a value with a variable of the same value
  // does not cause a restart.
  const effectivePaths = paths.filter(
    (path) =>
      !dequal(getValueAtPath(getEffectiveConfig(saved), path), getValueAtPath(getEffectiveConfig(drafted), path)),
  );
  const filterByReloadKind = (kind: string) =>
    effectivePaths.filter((path) => getReloadBehavior(getReleaseFacts(drafted.version), path) === kind);
  const restartPaths = filterByReloadKind("restart").map(formatPath);
  const restartPathSummary = restartPaths.slice(0, 3).join(", ") + (restartPaths.length > 3 ? "…" : "");
  if (restartPathSummary)
    return createRestartEffect({
      en: `Needs a gateway restart (${restartPathSummary})`,
      zh: `需要重启网关（${restartPathSummary}）`,
    });
  if (filterByReloadKind("channel").length > 0)
    return createLiveEffect({ en: "Applies live; the channel may reconnect", zh: "即时生效，渠道可能重连" });
  return createLiveEffect({ en: "Applies live", zh: "即时生效" });
}

/** Returns when a change to `file` takes effect in OpenClaw, and whether it requires a gateway restart. */
export function getReloadEffect(saved: Installation, drafted: Installation, file: string): ReloadEffect {
  if (getConfig(drafted).files.includes(file)) return getConfigReloadEffect(saved, drafted);
  if (file === getEnvFile(saved)) return createRestartEffect({ en: "Needs a gateway restart", zh: "需要重启网关" });
  if (file === getCronJobsFile(saved))
    return createLiveEffect({ en: "Read when the gateway starts", zh: "网关启动时读取" });
  return createLiveEffect(describeWorkspaceReload(drafted.version));
}
