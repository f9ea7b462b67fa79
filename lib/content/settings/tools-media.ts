import { prefixTableKeys } from "@/lib/formats/pattern-table";
import type { SettingHelpTable } from "./types";

export const TOOLS_MEDIA_HELP: SettingHelpTable = {
  ...prefixTableKeys(["tools.media"], {
    "": {
      label: { en: "Media understanding", zh: "媒体理解" },
      help: {
        en: "Turns the pictures, voice notes and videos that people send into text for the agent.",
        zh: "把收到的图像、语音和视频转成文字，交给 agent。",
      },
      common: true,
    },
    concurrency: {
      label: { en: "Tasks at once", zh: "并发数" },
      help: { en: "How many kinds of attachment are processed at the same time.", zh: "同时处理多少类附件。" },
      common: true,
    },
    models: {
      label: { en: "Models", zh: "模型列表" },
      help: {
        en: "Tried from top to bottom. When one fails, the next that handles the attachment takes over.",
        zh: "从上到下依次尝试；一个失败，就回退到下一个能处理该附件的条目。",
      },
      common: true,
    },
    image: {
      label: { en: "Images", zh: "图像" },
      help: { en: "How pictures are described.", zh: "如何描述图像。" },
      common: true,
    },
    audio: {
      label: { en: "Audio", zh: "音频" },
      help: { en: "How voice notes are transcribed.", zh: "如何转写语音。" },
      common: true,
    },
    video: {
      label: { en: "Video", zh: "视频" },
      help: { en: "How videos are described.", zh: "如何描述视频。" },
      common: true,
    },
    "audio.echoTranscript": {
      label: { en: "Send the transcript back", zh: "回显转写结果" },
      help: {
        en: "Shows the sender what was heard before the agent answers.",
        zh: "在 agent 回答之前，先把转写的文字发回给对方。",
      },
    },
    "audio.echoFormat": {
      label: { en: "Transcript format", zh: "回显格式" },
      help: {
        en: "The message that is sent back. {transcript} stands for the text.",
        zh: "回显消息的模板，{transcript} 代表转写的文字。",
      },
    },
  }),
  ...prefixTableKeys(["tools.media.image", "tools.media.audio", "tools.media.video"], {
    enabled: {
      label: { en: "Understand this kind", zh: "启用此能力" },
      help: {
        en: "When off, the attachment reaches the agent without a description.",
        zh: "关闭后，附件直接交给 agent，不附带文字说明。",
      },
      common: true,
    },
    preferredModel: {
      label: { en: "Try first", zh: "首选模型" },
      help: {
        en: "Moves an entry of the model list to the front: provider/model, a model ID, provider:id or cli:command.",
        zh: "把模型列表中的某个条目排到最前：可填 provider/model、模型 ID、provider:id 或 cli:command。",
      },
      common: true,
    },
    models: {
      label: { en: "Models for this kind", zh: "此能力专用的模型" },
      help: { en: "Tried before the shared list.", zh: "先于共用的模型列表尝试。" },
    },
    scope: {
      label: { en: "In which chats", zh: "作用域" },
      help: { en: "Rules that allow or deny it by channel and kind of chat.", zh: "按渠道和聊天类型决定是否启用。" },
    },
    attachments: {
      label: { en: "Several attachments", zh: "附件策略" },
      help: {
        en: "Which ones are processed when a message carries more than one.",
        zh: "一条消息带有多个附件时，处理哪些。",
      },
    },
    "attachments.mode": {
      label: { en: "Process", zh: "处理范围" },
      help: {
        en: "Only one attachment, or all of them up to the limit.",
        zh: "只处理一个附件，或在数量上限内全部处理。",
      },
    },
    "attachments.maxAttachments": {
      label: { en: "Attachment limit", zh: "附件数量上限" },
      help: { en: "The rest of a message's attachments are skipped.", zh: "超出的附件会被跳过。" },
    },
    "attachments.prefer": {
      label: { en: "Start with", zh: "优先处理" },
      help: { en: "The first, the last, local files or links.", zh: "第一个、最后一个、本地文件或链接。" },
    },
  }),
};
