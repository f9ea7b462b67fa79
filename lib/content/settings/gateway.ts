import { prefixTableKeys } from "@/lib/formats/pattern-table";
import type { SettingHelpTable } from "./types";

export const GATEWAY_HELP: SettingHelpTable = prefixTableKeys(["gateway"], {
  "": {
    label: { en: "Gateway", zh: "网关" },
    help: {
      en: "The process that connects chats, apps and agents: its port and who may reach it.",
      zh: "连接消息平台、应用和 agent 的进程：它的端口，以及谁能访问。",
    },
    common: true,
  },
  mode: {
    label: { en: "Runs on", zh: "运行位置" },
    help: {
      en: "The gateway starts here only when this is “local”. “remote” makes this machine a client of another.",
      zh: "设为 local，网关才会在本机启动；remote 表示本机只是另一台网关的客户端。",
    },
    common: true,
  },
  port: {
    label: { en: "Port", zh: "端口" },
    help: {
      en: "One port serves the apps, the Control UI and webhooks.",
      zh: "应用、Control UI 和 webhook 共用这一个端口。",
    },
    common: true,
  },
  bind: {
    label: { en: "Reachable from", zh: "监听范围" },
    help: {
      en: "This machine only (loopback), your whole network (lan), or your Tailscale network (tailnet).",
      zh: "loopback 仅限本机，lan 面向整个局域网，tailnet 面向你的 Tailscale 网络。",
    },
    common: true,
  },
  customBindHost: {
    label: { en: "Own address", zh: "自定义监听地址" },
    help: {
      en: "The IPv4 address to listen on when the choice above is custom.",
      zh: "监听范围为 custom 时使用的 IPv4 地址。",
    },
  },
  auth: {
    label: { en: "Authentication", zh: "认证" },
    help: { en: "Whoever gets past it can run commands as you.", zh: "通过认证的人可以用你的身份执行命令。" },
    common: true,
  },
  "auth.mode": {
    label: { en: "Sign in with", zh: "认证方式" },
    help: {
      en: "A token, a password, a proxy that vouches for users, or nothing.",
      zh: "令牌、密码、由可信代理认证，或不认证。",
    },
    common: true,
  },
  "auth.token": {
    label: { en: "Token", zh: "令牌" },
    help: { en: "A long random text. Keep it in .env.", zh: "一长串随机字符，请放进 .env。" },
    common: true,
  },
  "auth.password": {
    label: { en: "Password", zh: "密码" },
    help: {
      en: "Used in password mode, which Tailscale Funnel requires.",
      zh: "用于 password 模式；Tailscale Funnel 要求使用该模式。",
    },
    common: true,
  },
  "auth.allowTailscale": {
    label: { en: "Trust Tailscale's sign-in", zh: "信任 Tailscale 身份" },
    help: {
      en: "People on your tailnet open the Control UI without the token.",
      zh: "tailnet 中的用户无需令牌即可打开 Control UI。",
    },
  },
  "auth.rateLimit": {
    label: { en: "Failed sign-ins", zh: "登录失败限制" },
    help: { en: "Slows down someone who is guessing.", zh: "限制尝试频率，防止暴力破解。" },
  },
  "auth.rateLimit.maxAttempts": {
    label: { en: "Failures allowed", zh: "允许失败的次数" },
    help: { en: "One more locks that address out.", zh: "超过后，该地址会被锁定。" },
  },
  "auth.rateLimit.windowMs": {
    label: { en: "Counted over", zh: "统计时长" },
    help: { en: "Older failures are forgotten.", zh: "更早的失败不再计入。" },
    unit: "ms",
  },
  "auth.rateLimit.lockoutMs": {
    label: { en: "Lock out for", zh: "锁定时长" },
    help: { en: "How long that address must wait.", zh: "该地址需要等待多久。" },
    unit: "ms",
  },
  tailscale: {
    label: { en: "Tailscale", zh: "Tailscale" },
    help: {
      en: "Reach the gateway from elsewhere while it listens on loopback.",
      zh: "网关只监听本机，也能从别处访问。",
    },
    common: true,
  },
  "tailscale.mode": {
    label: { en: "Publish through Tailscale", zh: "通过 Tailscale 发布" },
    help: {
      en: "“serve” reaches your own devices; “funnel” reaches the whole internet.",
      zh: "serve 只对你自己的设备开放，funnel 对整个互联网开放。",
    },
    common: true,
  },
  "tailscale.resetOnExit": {
    label: { en: "Unpublish on exit", zh: "退出时取消发布" },
    help: { en: "Undoes the Tailscale setup when the gateway stops.", zh: "网关停止时撤销 Tailscale 的发布设置。" },
  },
  controlUi: {
    label: { en: "Control UI", zh: "Control UI" },
    help: { en: "OpenClaw's own web interface.", zh: "OpenClaw 自带的网页界面。" },
  },
  "controlUi.enabled": {
    label: { en: "Serve the Control UI", zh: "提供 Control UI" },
    help: { en: "This dashboard does not depend on it.", zh: "本面板不依赖它。" },
  },
  "controlUi.allowedOrigins": {
    label: { en: "Allowed web addresses", zh: "允许的来源" },
    help: {
      en: "The full origins from which a browser may connect, such as https://claw.example.com.",
      zh: "允许浏览器从哪些来源连接，须写完整，如 https://claw.example.com。",
    },
    meaning: "url",
  },
  "controlUi.allowInsecureAuth": {
    label: { en: "Allow sign-in over plain HTTP", zh: "允许通过明文 HTTP 登录" },
    help: {
      en: "Weakens the check of the device. Prefer HTTPS or Tailscale.",
      zh: "会削弱设备校验，建议改用 HTTPS 或 Tailscale。",
    },
  },
  trustedProxies: {
    label: { en: "Trusted proxies", zh: "可信代理" },
    help: {
      en: "The addresses of your reverse proxies, whose forwarded client address is believed.",
      zh: "你的反向代理的地址，它们转发的客户端地址会被采信。",
    },
  },
  allowRealIpFallback: {
    label: { en: "Believe X-Real-IP", zh: "采信 X-Real-IP" },
    help: {
      en: "Used when a trusted proxy sends no X-Forwarded-For.",
      zh: "可信代理没有发送 X-Forwarded-For 时使用。",
    },
  },
  reload: {
    label: { en: "Applying changes", zh: "配置热更新" },
    help: { en: "What a running gateway does when this file changes.", zh: "本文件变化时，运行中的网关如何处理。" },
  },
  "reload.mode": {
    label: { en: "When the config changes", zh: "配置变化时" },
    help: {
      en: "“hybrid” applies it live and restarts only when it must. “off” waits for you to restart.",
      zh: "hybrid 尽量即时生效，必要时才重启；off 则等你手动重启。",
    },
  },
  remote: {
    label: { en: "Remote gateway", zh: "远程网关" },
    help: {
      en: "The gateway that this machine's commands talk to in remote mode.",
      zh: "remote 模式下，本机命令连接的网关。",
    },
  },
  "remote.url": {
    label: { en: "Address", zh: "地址" },
    help: { en: "Starts with ws:// or wss://.", zh: "以 ws:// 或 wss:// 开头。" },
    meaning: "url",
  },
  http: {
    label: { en: "HTTP API", zh: "HTTP 接口" },
    help: { en: "Ways for other programs to call your agents.", zh: "供其他程序调用 agent 的接口。" },
  },
  "http.endpoints": {
    label: { en: "Endpoints", zh: "端点" },
    help: { en: "Each one is off until you turn it on.", zh: "每个端点都需要手动开启。" },
  },
  "http.endpoints.chatCompletions": {
    label: { en: "Chat completions", zh: "Chat Completions" },
    help: { en: "Makes an agent look like an OpenAI model.", zh: "让 agent 看起来像一个 OpenAI 模型。" },
  },
  "http.endpoints.chatCompletions.enabled": {
    label: { en: "Serve /v1/chat/completions", zh: "提供 /v1/chat/completions" },
    help: {
      en: "Callers need the gateway's token, and get its full power.",
      zh: "调用方需要网关令牌，并因此获得全部权限。",
    },
  },
  nodes: {
    label: { en: "Paired devices", zh: "已配对的设备" },
    help: { en: "What phones and other machines may be asked to do.", zh: "可以让手机和其他主机做哪些事。" },
  },
  "nodes.denyCommands": {
    label: { en: "Forbidden commands", zh: "禁止的命令" },
    help: { en: "Exact names, such as camera.snap.", zh: "填写完整的命令名，如 camera.snap。" },
  },
  terminal: {
    label: { en: "Terminal", zh: "终端" },
    help: { en: "A shell on this machine inside the Control UI.", zh: "在 Control UI 中打开本机的 shell。" },
  },
  "terminal.enabled": {
    label: { en: "Offer the terminal", zh: "提供终端" },
    help: {
      en: "Any administrator of the gateway then has a shell here.",
      zh: "开启后，网关的任何管理员都能使用本机 shell。",
    },
  },
  tools: {
    label: { en: "Tools over HTTP", zh: "通过 HTTP 调用工具" },
    help: { en: "Which tools /tools/invoke may call.", zh: "/tools/invoke 可以调用哪些工具。" },
  },
  "tools.allow": {
    label: { en: "Unblock", zh: "解除限制" },
    help: { en: "Tools that are normally refused over HTTP.", zh: "这些工具默认不允许通过 HTTP 调用。" },
    meaning: "tool",
  },
});
