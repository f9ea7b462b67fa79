import { joinSentences } from "@/lib/i18n/format";
import type { LocalizedText } from "@/lib/i18n/localized-text";

/** The reason why the gateway cannot load the environment variables in `names`. */
export type ActivationBlocker = { names: string[] } & (
  { kind: "stale" | "missing" | "unknown" } | { kind: "unreachable"; cause: LocalizedText }
);

/**
 * Returns the instructions for restarting the gateway. `command` is `openclaw` followed by the options that select the
 * installation.
 */
function describeRestart(command: string): LocalizedText {
  return {
    en: `After the save, start a new gateway process: run \`${command} gateway restart\` if it is a service; otherwise stop it and run \`${command} gateway run\`, or restart its container.`,
    zh: `保存后，请启动新的网关进程：如果它是系统服务，运行 \`${command} gateway restart\`；否则先停止它再运行 \`${command} gateway run\`，或者重启它的容器。`,
  };
}

function describeCause(blocker: ActivationBlocker): LocalizedText {
  const [en, zh] = [blocker.names.join(", "), blocker.names.join("、")];
  switch (blocker.kind) {
    case "stale":
      return {
        en: `The gateway keeps the previous value of ${en} until its process ends. If its service or shell also sets the value, change it there too.`,
        zh: `网关进程结束之前会一直使用 ${zh} 的旧值。如果它的服务或 shell 也设置了这个值，请一并修改。`,
      };
    case "missing":
      return {
        en: `Neither .env nor the running gateway's environment sets ${en}.`,
        zh: `.env 和运行中网关的环境变量里都没有 ${zh}。`,
      };
    case "unknown":
      return {
        en: `A gateway may be using this state directory, but that could not be confirmed, so it cannot be made to load ${en}.`,
        zh: `可能有网关正在使用这个状态目录，但无法确认，因此不能让它加载 ${zh}。`,
      };
    case "unreachable":
      return {
        en: `The running gateway could not be made to load ${en} (${blocker.cause.en}).`,
        zh: `未能让运行中的网关加载 ${zh}（${blocker.cause.zh}）。`,
      };
  }
}

function describeNextSteps({ kind }: ActivationBlocker, defersConfig: boolean, command: string): LocalizedText[] {
  if (kind === "missing") return [{ en: "Add it to .env, then save again.", zh: "请把它加入 .env，然后再次保存。" }];
  if (!defersConfig) return [describeRestart(command)];
  if (kind === "unknown")
    return [{ en: "Stop the gateway, save again, then start it.", zh: "请先停止网关，再次保存，然后启动网关。" }];
  // 2026.9.6 exits if the config changes during its start-up checks, when it holds no lock and cannot be detected.
  return [
    describeRestart(command),
    { en: "Wait until it has finished starting, then save again.", zh: "等它完全启动后，再次保存。" },
  ];
}

export function describeBlocker(blocker: ActivationBlocker, defersConfig: boolean, command: string): LocalizedText {
  return joinSentences(describeCause(blocker), ...describeNextSteps(blocker, defersConfig, command));
}

/** An in-process restart keeps `currentPort`, while clients read the new port from the config at once. */
export function describePortChange(currentPort: number, newPort: number, command: string): LocalizedText {
  const cause = {
    en: `The gateway keeps port ${currentPort} until its process ends, and until then \`${command}\` commands cannot reach it on port ${newPort}. If its service sets the port, change it there too.`,
    zh: `网关进程结束之前会一直使用端口 ${currentPort}，在此之前 \`${command}\` 命令无法通过端口 ${newPort} 连上它。如果它的服务也指定了端口，请一并修改。`,
  };
  return joinSentences(cause, describeRestart(command));
}

export const ACTIVATION_MESSAGES = {
  loaded: { en: "Applies live", zh: "即时生效" },
  heldBack: { en: "Held back", zh: "暂不写入" },
  restarts: { en: "The gateway restarts to apply it", zh: "网关会重启以应用改动" },
  notRestarted: {
    en: "The gateway has not finished restarting. It waits for running turns to end; if it does not come back, see `openclaw gateway status`.",
    zh: "网关尚未完成重启。它会等进行中的对话结束；如果一直没有恢复，请运行 `openclaw gateway status` 查看。",
  },
};
