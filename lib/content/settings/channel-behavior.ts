import { prefixTableKeys } from "@/lib/formats/pattern-table";
import type { SettingHelpTable } from "./types";

export const CHANNEL_BEHAVIOUR_HELP: SettingHelpTable = {
  ...prefixTableKeys(["channels.*"], {
    domain: {
      label: { en: "Region", zh: "版本" },
      help: { en: "“feishu” in mainland China, “lark” elsewhere.", zh: "中国大陆选 feishu，海外选 lark。" },
    },
    connectionMode: {
      label: { en: "Connection", zh: "连接方式" },
      help: {
        en: "Websocket needs no public address; webhook does.",
        zh: "websocket（长连接）不需要公网地址，webhook 需要。",
      },
    },
    mode: {
      label: { en: "Connection", zh: "连接方式" },
      help: { en: "Socket needs no public address; http does.", zh: "socket 不需要公网地址，http 需要。" },
    },
    webhookPath: {
      label: { en: "Webhook path", zh: "Webhook 路径" },
      help: {
        en: "Where the platform posts events in webhook mode.",
        zh: "webhook 模式下，平台把事件推送到这个路径。",
      },
    },
    proxy: {
      label: { en: "Proxy", zh: "代理" },
      help: {
        en: "For this channel's traffic, such as http://127.0.0.1:7890.",
        zh: "只用于这个渠道，如 http://127.0.0.1:7890。",
      },
      meaning: "url",
    },
    httpUrl: {
      label: { en: "signal-cli address", zh: "signal-cli 地址" },
      help: { en: "A signal-cli service that you run yourself.", zh: "你自己运行的 signal-cli 服务的地址。" },
      meaning: "url",
    },
    apiMode: {
      label: { en: "signal-cli flavour", zh: "signal-cli 类型" },
      help: {
        en: "The plain daemon (native) or the REST container.",
        zh: "native 为原生守护进程，container 为 REST 容器。",
      },
    },
    selfChatMode: {
      label: { en: "Uses my own number", zh: "使用我自己的号码" },
      help: { en: "You talk to the agent by writing to yourself.", zh: "通过给自己发消息来与 agent 对话。" },
    },
    sendReadReceipts: {
      label: { en: "Mark as read", zh: "发送已读回执" },
      help: { en: "Senders see that their message was read.", zh: "对方能看到消息已读。" },
    },
    userTokenReadOnly: {
      label: { en: "User token only reads", zh: "用户令牌只读" },
      help: { en: "Keeps the agent from posting as you.", zh: "防止 agent 以你的名义发言。" },
    },
    resolveSenderNames: {
      label: { en: "Look up names", zh: "查询发送者姓名" },
      help: { en: "Costs an API call per new sender.", zh: "每遇到新的发送者会多调用一次 API。" },
    },
    typingIndicator: {
      label: { en: "Show “typing”", zh: "显示“正在输入”" },
      help: { en: "Signals that an answer is on its way.", zh: "提示对方回复正在生成。" },
    },
    linkPreview: {
      label: { en: "Link previews", zh: "链接预览" },
      help: { en: "Shows a card under links that the bot sends.", zh: "在机器人发出的链接下方显示预览卡片。" },
    },
    mediaMaxMb: {
      label: { en: "Largest file, in MB", zh: "文件大小上限（MB）" },
      help: { en: "Larger attachments are refused.", zh: "更大的附件会被拒绝。" },
    },
    historyLimit: {
      label: { en: "Group messages as context", zh: "群聊上下文条数" },
      help: { en: "Recent messages that the agent sees when it is called.", zh: "agent 被唤起时能看到的最近消息数。" },
    },
    dmHistoryLimit: {
      label: { en: "Direct turns to keep", zh: "私聊历史轮数" },
      help: { en: "Older turns are left out of the request.", zh: "更早的对话不再发给模型。" },
    },
    debounceMs: {
      label: { en: "Wait for more messages", zh: "等待后续消息" },
      help: { en: "Messages in quick succession become one turn.", zh: "短时间内连发的消息合并为一轮。" },
      unit: "ms",
    },
    textChunkLimit: {
      label: { en: "Longest message", zh: "单条消息长度上限" },
      help: { en: "A longer reply is split.", zh: "更长的回复会被拆成多条。" },
      unit: "chars",
    },
    chunkMode: {
      label: { en: "Split long replies", zh: "长回复的拆分方式" },
      help: { en: "At the length limit, or at paragraphs first.", zh: "按长度拆分，或优先按段落拆分。" },
    },
    replyToMode: {
      label: { en: "Quote the question", zh: "引用原消息" },
      help: {
        en: "Never, in the first part of a reply, or in all parts.",
        zh: "不引用、只在第一条回复中引用，或每条都引用。",
      },
    },
    reactionLevel: {
      label: { en: "How freely it reacts", zh: "表情回应的频率" },
      help: {
        en: "From no emoji reactions, through acknowledging only, to often.",
        zh: "从完全不用、仅用于确认收到，到经常使用。",
      },
    },
    reactionNotifications: {
      label: { en: "Reactions it hears of", zh: "通知哪些表情回应" },
      help: { en: "None, those on its own messages, or all.", zh: "不通知、只通知对它自己消息的回应，或全部通知。" },
    },
    ackReaction: {
      label: { en: "“Seen” reaction", zh: "“已收到”表情" },
      help: { en: "Put on a message while the agent works on it.", zh: "agent 处理消息期间加在消息上的表情。" },
    },
    "ackReaction.emoji": {
      label: { en: "Emoji", zh: "Emoji" },
      help: { en: "The reaction to use.", zh: "使用哪个表情。" },
    },
    "ackReaction.direct": {
      label: { en: "In direct chats", zh: "用于私聊" },
      help: { en: "Also reacts to direct messages.", zh: "私聊消息也加上表情。" },
    },
    actions: {
      label: { en: "Allowed actions", zh: "允许的操作" },
      help: {
        en: "What the agent may do on the platform besides replying.",
        zh: "除回复之外，agent 还能在平台上做什么。",
      },
    },
    "actions.deleteMessage": {
      label: { en: "Delete messages", zh: "删除消息" },
      help: { en: "Lets the agent remove messages.", zh: "允许 agent 删除消息。" },
    },
    "actions.sticker": {
      label: { en: "Send stickers", zh: "发送贴纸" },
      help: { en: "Lets the agent find and send stickers.", zh: "允许 agent 搜索并发送贴纸。" },
    },
    capabilities: {
      label: { en: "Rich features", zh: "增强功能" },
      help: { en: "Platform features that the agent is told it may use.", zh: "告诉 agent 可以使用的平台功能。" },
    },
    "capabilities.inlineButtons": {
      label: { en: "Buttons under messages", zh: "消息按钮" },
      help: { en: "In which chats the agent may offer buttons.", zh: "agent 可以在哪些聊天中提供按钮。" },
    },
    streaming: {
      label: { en: "Live replies", zh: "实时回复" },
      help: {
        en: "Shows the reply, or progress, while it is being written.",
        zh: "在回复生成的过程中显示内容或进度。",
      },
    },
    "streaming.mode": {
      label: { en: "Show while working", zh: "显示方式" },
      help: {
        en: "Nothing, the growing text (partial), whole blocks, or a progress note.",
        zh: "off 不显示，partial 逐字更新，block 逐段更新，progress 显示进度。",
      },
    },
    "streaming.nativeTransport": {
      label: { en: "Use Slack's own streaming", zh: "使用 Slack 原生流式输出" },
      help: { en: "When off, one message is edited again and again.", zh: "关闭后，改为反复编辑同一条消息。" },
    },
    "streaming.preview": {
      label: { en: "Preview", zh: "预览消息" },
      help: { en: "What the message in progress shows.", zh: "生成中的消息显示哪些内容。" },
    },
    "streaming.preview.toolProgress": {
      label: { en: "Show tool steps", zh: "显示工具步骤" },
      help: { en: "Lists the tools as the agent uses them.", zh: "随着 agent 的调用列出所用工具。" },
    },
    "streaming.preview.commandText": {
      label: { en: "Show commands", zh: "显示命令" },
      help: {
        en: "The command itself (raw), or only that one is running (status).",
        zh: "raw 显示命令原文，status 只提示有命令在运行。",
      },
    },
    streamMode: {
      label: { en: "Live replies (old key)", zh: "实时回复（旧写法）" },
      help: { en: "Replaced by streaming.", zh: "已由 streaming 取代。" },
    },
    nativeStreaming: {
      label: { en: "Use Slack's own streaming", zh: "使用 Slack 原生流式输出" },
      help: {
        en: "Later versions call it streaming.nativeTransport.",
        zh: "后续版本改名为 streaming.nativeTransport。",
      },
    },
    execApprovals: {
      label: { en: "Approving commands here", zh: "在此渠道审批命令" },
      help: {
        en: "Lets people approve the agent's commands from the chat.",
        zh: "允许在聊天中审批 agent 要执行的命令。",
      },
    },
    "execApprovals.enabled": {
      label: { en: "Ask here", zh: "在此请求审批" },
      help: { en: "Approval requests appear on this channel.", zh: "审批请求会发到这个渠道。" },
    },
    "execApprovals.approvers": {
      label: { en: "Approvers", zh: "审批人" },
      help: { en: "The user IDs whose answer counts.", zh: "有权审批的用户 ID。" },
    },
    "execApprovals.target": {
      label: { en: "Ask in", zh: "发送位置" },
      help: { en: "A direct message, the chat that it came from, or both.", zh: "私聊、发起请求的聊天，或两处都发。" },
    },
    retry: {
      label: { en: "Retries", zh: "重试" },
      help: { en: "What happens when the platform refuses a message for now.", zh: "平台暂时拒收消息时如何重试。" },
    },
    "retry.attempts": {
      label: { en: "Attempts", zh: "尝试次数" },
      help: { en: "How many times one message is tried.", zh: "一条消息最多尝试几次。" },
    },
    "retry.minDelayMs": {
      label: { en: "First wait", zh: "最短等待" },
      help: { en: "The wait grows from here.", zh: "等待时间从这个值开始递增。" },
      unit: "ms",
    },
    "retry.maxDelayMs": {
      label: { en: "Longest wait", zh: "最长等待" },
      help: { en: "The wait grows no further.", zh: "等待时间最多增加到这个值。" },
      unit: "ms",
    },
    "retry.jitter": {
      label: { en: "Randomness", zh: "随机抖动" },
      help: { en: "From 0 to 1: how much each wait varies.", zh: "0 到 1，表示每次等待的浮动比例。" },
    },
    slashCommand: {
      label: { en: "Slash command", zh: "斜杠命令" },
      help: { en: "One Slack command that talks to the agent.", zh: "用一条 Slack 命令与 agent 对话。" },
    },
    "slashCommand.enabled": {
      label: { en: "Answer the command", zh: "响应斜杠命令" },
      help: { en: "The Slack app must define it too.", zh: "还需要在 Slack 应用中定义这条命令。" },
    },
    "slashCommand.name": {
      label: { en: "Command name", zh: "命令名称" },
      help: { en: "Without the slash.", zh: "不带斜杠。" },
    },
    "slashCommand.ephemeral": {
      label: { en: "Only the sender sees the answer", zh: "回复仅发送者可见" },
      help: { en: "When off, the whole channel sees it.", zh: "关闭后，整个频道都能看到。" },
    },
    thread: {
      label: { en: "Threads", zh: "话题" },
      help: { en: "What the agent knows when it answers in a thread.", zh: "agent 在话题中回复时能看到什么。" },
    },
    "thread.historyScope": {
      label: { en: "History from", zh: "历史范围" },
      help: { en: "The thread alone, or the whole channel.", zh: "只看本话题，或看整个频道。" },
    },
    "thread.initialHistoryLimit": {
      label: { en: "Earlier messages to read", zh: "初始读取的消息数" },
      help: { en: "Fetched when it first joins a thread.", zh: "首次加入话题时读取的历史消息条数。" },
    },
  }),
  ...prefixTableKeys(["channels.*.threadBindings", "session.threadBindings"], {
    "": {
      label: { en: "Threads tied to sessions", zh: "话题与会话绑定" },
      help: {
        en: "Gives a sub-agent or another session a thread of its own.",
        zh: "让子 agent 或其他会话拥有自己的话题。",
      },
    },
    enabled: {
      label: { en: "Tie threads to sessions", zh: "启用话题绑定" },
      help: { en: "Messages in such a thread go straight to its session.", zh: "该话题中的消息直接进入对应的会话。" },
    },
    idleHours: {
      label: { en: "Untie when idle for", zh: "闲置多久后解绑" },
      help: { en: "0 never unties it for being idle.", zh: "0 表示不因闲置而解绑。" },
      unit: "h",
    },
    maxAgeHours: {
      label: { en: "Untie after", zh: "最长绑定时间" },
      help: { en: "0 means no limit.", zh: "0 表示不限。" },
      unit: "h",
    },
  }),
  ...prefixTableKeys(["channels.*.threadBindings"], {
    spawnSubagentSessions: {
      label: { en: "Open threads for sub-agents", zh: "为子 agent 新建话题" },
      help: { en: "Lets sessions_spawn ask for a thread.", zh: "允许 sessions_spawn 要求新建话题。" },
    },
  }),
};
