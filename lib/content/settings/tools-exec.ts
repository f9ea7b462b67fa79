import { prefixTableKeys } from "@/lib/formats/pattern-table";
import type { SettingHelpTable } from "./types";

export const TOOLS_EXEC_HELP: SettingHelpTable = prefixTableKeys(["tools.exec"], {
  "": {
    label: { en: "Commands (exec)", zh: "命令执行（exec）" },
    help: {
      en: "How the agent runs shell commands: where, for how long, and with whose approval.",
      zh: "agent 如何执行 shell 命令：在哪里运行、最多运行多久、由谁审批。",
    },
    common: true,
  },
  backgroundMs: {
    label: { en: "Move to the background after", zh: "转入后台的等待时间" },
    help: {
      en: "A command still running after this long carries on in the background, so that the agent can go on.",
      zh: "命令超过这个时间仍未结束，就转到后台继续运行，agent 不必干等。",
    },
    unit: "ms",
    common: true,
  },
  timeoutSeconds: {
    label: { en: "Command timeout", zh: "命令超时" },
    help: { en: "A command is stopped after running this long.", zh: "命令运行超过这个时间会被终止。" },
    unit: "s",
    common: true,
  },
  timeoutSec: {
    label: { en: "Command timeout", zh: "命令超时" },
    help: {
      en: "A command is stopped after running this long. From 2026.8.1 the key is timeoutSeconds.",
      zh: "命令运行超过这个时间会被终止。2026.8.1 起改名为 timeoutSeconds。",
    },
    unit: "s",
    common: true,
  },
  cleanupMs: {
    label: { en: "Keep finished output for", zh: "已结束命令的保留时间" },
    help: {
      en: "How long the agent can still read the output of a finished background command.",
      zh: "后台命令结束后，agent 在这段时间内仍可查看它的输出。",
    },
    unit: "ms",
    common: true,
  },
  approvalRunningNoticeMs: {
    label: { en: "“Still running” notice after", zh: "“仍在运行”提示的等待时间" },
    help: {
      en: "Tells you when a command that you approved has run this long. 0 turns the notice off.",
      zh: "你批准的命令运行超过这个时间时发出提示。设为 0 则不提示。",
    },
    unit: "ms",
    common: true,
  },
  notifyOnExit: {
    label: { en: "Notify when a background command ends", zh: "后台命令结束时通知" },
    help: {
      en: "Wakes the agent with the result once a background command finishes.",
      zh: "后台命令一结束，就唤醒 agent 并告知结果。",
    },
    common: true,
  },
  notifyOnExitEmptySuccess: {
    label: { en: "Notify on silent success too", zh: "成功但无输出时也通知" },
    help: {
      en: "Also wakes the agent for a command that succeeded without printing anything.",
      zh: "命令成功但没有任何输出时，同样唤醒 agent。",
    },
    common: true,
  },
  commandHighlighting: {
    label: { en: "Highlight commands in approvals", zh: "审批时高亮命令" },
    help: {
      en: "Marks the programs in a command when you are asked to approve it. What may run does not change.",
      zh: "请求审批时标出命令中调用的程序，不影响哪些命令可以运行。",
    },
    common: true,
  },
  grantExpiryDays: {
    label: { en: "“Always allow” lasts for", zh: "常设授权有效期" },
    help: {
      en: "The lifetime of a standing grant given to an automation. Grants that already exist keep their own term.",
      zh: "为自动化选择“始终允许”后，授权的有效天数。已签发的授权不受修改影响。",
    },
    unit: "days",
    common: true,
  },
  host: {
    label: { en: "Where commands run", zh: "命令运行位置" },
    help: {
      en: "In the sandbox, on the gateway's machine or on a paired node. “auto” uses the sandbox when there is one.",
      zh: "可选沙箱、网关所在主机或已配对的节点。auto 表示有沙箱就用沙箱。",
    },
  },
  mode: {
    label: { en: "Approval mode", zh: "审批模式" },
    help: {
      en: "One choice that stands for both “security” and “ask”. It cannot be combined with either.",
      zh: "用一个选项同时代替 security 和 ask，不能与这两项并用。",
    },
  },
  security: {
    label: { en: "Which commands may run", zh: "允许运行的命令" },
    help: {
      en: "None (deny), only those on the allowlist, or any (full).",
      zh: "deny 全部禁止，allowlist 只运行白名单内的命令，full 不作限制。",
    },
  },
  ask: {
    label: { en: "When to ask you", zh: "何时请求审批" },
    help: {
      en: "Never, only for a command that is not on the allowlist, or every time.",
      zh: "off 从不询问，on-miss 仅在命令不在白名单时询问，always 每次都询问。",
    },
  },
  node: {
    label: { en: "Node to run on", zh: "执行命令的节点" },
    help: {
      en: "The paired device that runs commands when the host is a node.",
      zh: "运行位置为 node 时，由这台已配对的设备执行命令。",
    },
  },
  pathPrepend: {
    label: { en: "Extra PATH folders", zh: "额外的 PATH 目录" },
    help: { en: "Searched for programs before the usual folders.", zh: "查找程序时，先搜索这些目录。" },
    meaning: "path",
  },
  safeBins: {
    label: { en: "Programs that need no approval", zh: "免审批的程序" },
    help: {
      en: "Simple filters such as cut or wc, allowed while they only read standard input. Never list an interpreter.",
      zh: "cut、wc 这类简单过滤程序，只读标准输入时无需审批。切勿加入解释器。",
    },
  },
  safeBinTrustedDirs: {
    label: { en: "Trusted folders for those programs", zh: "免审批程序的可信目录" },
    help: {
      en: "A program is spared approval only when it is found in a system folder or one of these.",
      zh: "程序只有位于系统目录或这些目录中，才会免于审批。",
    },
    meaning: "path",
  },
  safeBinProfiles: {
    label: { en: "Argument rules for those programs", zh: "免审批程序的参数规则" },
    help: {
      en: "For each program, the flags and the number of arguments that still count as safe.",
      zh: "按程序规定哪些选项、多少个参数仍算安全。",
    },
  },
  strictInlineEval: {
    label: { en: "Always ask about inline code", zh: "内联代码一律审批" },
    help: {
      en: "Commands such as python -c need approval even when the interpreter is on the allowlist.",
      zh: "即使解释器已在白名单中，python -c 这类命令仍需审批。",
    },
  },
  reviewer: {
    label: { en: "Automatic reviewer", zh: "自动审核" },
    help: {
      en: "The model that judges commands when the approval mode is auto.",
      zh: "审批模式为 auto 时，由这个模型判断命令能否运行。",
    },
  },
  "reviewer.model": {
    label: { en: "Reviewer model", zh: "审核模型" },
    help: {
      en: "When unset, the agent's own model reviews its commands.",
      zh: "未设置时，由 agent 自己的模型来审核。",
    },
    meaning: "model",
  },
  applyPatch: {
    label: { en: "Patches (apply_patch)", zh: "补丁（apply_patch）" },
    help: { en: "The tool that edits several files with one patch.", zh: "用一个补丁同时修改多个文件的工具。" },
    common: true,
  },
  "applyPatch.enabled": {
    label: { en: "Offer apply_patch", zh: "提供 apply_patch" },
    help: { en: "When off, the agent edits files one at a time.", zh: "关闭后，agent 只能逐个修改文件。" },
    common: true,
  },
  "applyPatch.workspaceOnly": {
    label: { en: "Patch only inside the workspace", zh: "只修改工作区内的文件" },
    help: {
      en: "When off, a patch may write or delete any file that OpenClaw can reach.",
      zh: "关闭后，补丁可以写入或删除 OpenClaw 能访问的任何文件。",
    },
  },
  "applyPatch.allowModels": {
    label: { en: "Only for these models", zh: "仅限这些模型" },
    help: { en: "A model ID alone, or provider/model.", zh: "填写模型 ID，或 provider/model。" },
    meaning: "model",
    common: true,
  },
});
