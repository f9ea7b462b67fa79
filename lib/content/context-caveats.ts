import { join } from "pathe";
import { getObjectAtPath, getStringAtPath, getStringsAtPath, getValueAtPath } from "@/lib/formats/json-path";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import type { Installation } from "@/lib/installation";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { getAgent, type Agent } from "@/lib/resolve/agents";
import { getInjectionMode } from "@/lib/resolve/context/settings";
import { resolveModelRef } from "@/lib/resolve/models";
import { getEffectiveConfig } from "@/lib/resolve/variables";

const EXTRA_FILES_HOOK = "bootstrap-extra-files";

/** Lists the conditions under which the actual prompt may differ from the prompt computed from the workspace files. */
export function getPromptContextCaveats(installation: Installation, agentId?: string): LocalizedText[] {
  const agent = getAgent(installation, agentId);
  const { frozenPerSession, checksProvenance } = getReleaseFacts(installation.version).context;
  const hook = findBootstrapHook(installation, agent);
  const harness = findExternalHarness(installation, agent);
  const caveats = [
    hook && {
      en: `A hook (${hook}) may add or replace files, which then share the budget.`,
      zh: `钩子（${hook}）可能增加或替换文件，并占用同一份预算。`,
    },
    harness && {
      en: `This agent may run on the ${harness} harness, which delivers these files in its own way.`,
      zh: `此 agent 可能使用 ${harness} 运行时，后者传递这些文件的方式有所不同。`,
    },
    getInjectionMode(installation, agent) === "continuation-skip" && {
      en: "contextInjection is “continuation-skip”, so most turns after a session's first go without these files.",
      zh: "contextInjection 设为 continuation-skip，会话首轮之后的多数轮次不再注入这些文件。",
    },
    frozenPerSession && {
      en: "In this version a running session keeps the old text. Send /new after an edit.",
      zh: "此版本中，进行中的会话仍沿用旧内容。改完请发送 /new。",
    },
    checksProvenance && {
      en: "OpenClaw holds back USER.md or MEMORY.md if it has traced their text to an untrusted source.",
      zh: "如果 OpenClaw 判定 USER.md 或 MEMORY.md 的内容来自不可信来源，就不会注入。",
    },
    !hook &&
      !harness && {
        en: "This is OpenClaw's own harness. A plugin, a hook or another harness, such as Codex, can change the picture.",
        zh: "以上按 OpenClaw 自带的运行时计算。插件、钩子或 Codex 等其他运行时可能改变结果。",
      },
  ];
  return caveats.filter((caveat) => typeof caveat === "object");
}

function findBootstrapHook(installation: Installation, { workspace }: Agent): string | undefined {
  const { disk, stateDir } = installation;
  const hooks = getObjectAtPath(getEffectiveConfig(installation), ["hooks", "internal"]);
  const isHookEnabled = (name: string) =>
    hooks.enabled !== false && getValueAtPath(hooks, ["entries", name, "enabled"]) !== false;
  const addsFiles = ["paths", "patterns", "files"].some(
    (key) => getStringsAtPath(hooks, ["entries", EXTRA_FILES_HOOK, key]).length > 0,
  );
  const bootstrapHooks = [join(stateDir, "hooks"), join(workspace, "hooks")].flatMap((directory) =>
    disk
      .list(directory)
      .filter(({ name }) => disk.read(join(directory, name, "HOOK.md"))?.text?.includes("agent:bootstrap")),
  );
  return [...(addsFiles ? [EXTRA_FILES_HOOK] : []), ...bootstrapHooks.map(({ name }) => name)].find(isHookEnabled);
}

function findExternalHarness(installation: Installation, { settings }: Agent): string | undefined {
  if (getStringAtPath(settings, ["runtime", "type"]) === "acp") return "ACP";
  const config = getEffectiveConfig(installation);
  const scopes = [settings, getObjectAtPath(config, ["agents", "defaults"])];
  const ref = scopes
    .map((scope) => getStringAtPath(scope, ["model"]) ?? getStringAtPath(scope, ["model", "primary"]))
    .find(Boolean);
  if (!ref) return undefined;
  const { id, provider } = resolveModelRef(installation, ref);
  const runtimeScopes = [
    ...scopes.map((scope) => getValueAtPath(scope, ["models", id])),
    getValueAtPath(config, ["models", "providers", provider]),
  ];
  const runtimeId = runtimeScopes
    .map((runtimeScope) => getStringAtPath(runtimeScope, ["agentRuntime", "id"]))
    .find((name) => name && name !== "auto");
  if (runtimeId) return ["openclaw", "pi"].includes(runtimeId) ? undefined : runtimeId;
  if (getReleaseFacts(installation.version).context.codexProviders.includes(provider)) return "Codex";
  return provider.endsWith("-cli") ? provider : undefined;
}
