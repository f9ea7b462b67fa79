import { splitOnWhitespace } from "@/lib/util/split-on-whitespace";
import { updateList, updateMembers, type FactHistory } from "./history";

export const MEDIA_CAPABILITIES = ["image", "audio", "video"] as const;
export type MediaCapability = (typeof MEDIA_CAPABILITIES)[number];

interface MediaRules {
  /**
   * Whether `tools.media.<capability>.models` is tried before the shared list. When false, `preferredModel` selects the
   * first entry to try.
   */
  listPerCapability: boolean;
  /** For each capability, the providers whose entries support it when `capabilities` is unset. */
  providers: Readonly<Record<MediaCapability, readonly string[]>>;
  /** The attachment placeholders for a command's arguments. The first is the file path. */
  attachmentPlaceholders: readonly string[];
}

export const MEDIA_HISTORY: FactHistory<MediaRules> = [
  {
    listPerCapability: true,
    providers: {
      image: splitOnWhitespace(
        "anthropic google gemini minimax minimax-portal moonshot openai openrouter zai openai-codex",
      ),
      audio: ["deepgram", "google", "gemini", "groq", "mistral", "openai"],
      video: ["google", "gemini", "moonshot"],
    },
    attachmentPlaceholders: ["MediaPath", "MediaUrl", "MediaType", "MediaDir"],
  },
  {
    since: "2026.6.1",
    providers: updateMembers({
      image: updateList({
        add: ["deepinfra", "minimax-cn", "minimax-portal-cn", "opencode", "opencode-go", "qwen"],
        remove: ["openai-codex"],
      }),
      audio: updateList({ add: ["deepinfra", "elevenlabs", "openrouter", "senseaudio", "xai"] }),
      video: updateList({ add: ["qwen"] }),
    }),
  },
  {
    since: "2026.8.1",
    listPerCapability: false,
    attachmentPlaceholders: [
      "AttachmentPath",
      "AttachmentUrl",
      "AttachmentContentType",
      "AttachmentDir",
      "AttachmentIndex",
    ],
  },
];

/** Placeholders that every release substitutes. */
export const MESSAGE_PLACEHOLDERS = [
  ...["Prompt", "MaxChars", "OutputDir", "OutputBase", "Transcript", "Body", "RawBody", "BodyStripped", "From", "To"],
  ...["MessageSid", "SessionId", "IsNewSession", "ChatType", "GroupSubject", "GroupMembers", "SenderName"],
  ...["SenderE164", "Provider"],
];
