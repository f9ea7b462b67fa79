import { isObject } from "@/lib/formats/json-path";
import { AGENT_ENTRY_SCOPES, getChannelPatterns, prefixPatterns, ROOT_SCOPES } from "../scopes";
import { ALL_RELEASES, SINCE_2026_6_1, SINCE_2026_8_1, type Migration } from "./migration";
import { MOVED_TO_DATABASE_NOTE } from "./notes";

const DISCORD_VOICE_SCOPES = prefixPatterns(getChannelPatterns("discord"), "voice");
const TTS_SCOPES = prefixPatterns([...ROOT_SCOPES, "messages", ...AGENT_ENTRY_SCOPES, ...DISCORD_VOICE_SCOPES], "tts");

export const SPEECH_MIGRATIONS: Migration[] = [
  ...ALL_RELEASES.moveKeys(
    TTS_SCOPES,
    {
      openai: "providers.openai",
      elevenlabs: "providers.elevenlabs",
      microsoft: "providers.microsoft",
      edge: "providers.microsoft",
    },
    { when: isObject },
  ),
  ...SINCE_2026_6_1.moveKeys(
    ["talk"],
    Object.fromEntries(
      ["voiceId", "voiceAliases", "modelId", "outputFormat", "apiKey"].map((key) => [key, `providers.*.${key}`]),
    ),
    { rewrite: "talkProvider" },
  ),
  ...SINCE_2026_8_1.moveKeys(TTS_SCOPES, { "providers.edge": "providers.microsoft" }),
  ...SINCE_2026_8_1.mapValues(TTS_SCOPES, "provider", { edge: "microsoft" }),
  ...SINCE_2026_8_1.moveKeys(prefixPatterns(TTS_SCOPES, "providers.*", "personas.*.providers.*"), {
    voice: "speakerVoice",
    voiceName: "speakerVoice",
    voiceId: "speakerVoiceId",
  }),
  ...SINCE_2026_8_1.retireKeys(TTS_SCOPES, ["personas.*.prompt"]),
  ...SINCE_2026_8_1.retireKeys(["messages.tts", "tts", ...prefixPatterns(DISCORD_VOICE_SCOPES, "tts")], ["prefsPath"], {
    isRisky: (path) => path !== "~/.openclaw/settings/tts.json",
    note: MOVED_TO_DATABASE_NOTE,
  }),
  ...SINCE_2026_8_1.moveKeys(ROOT_SCOPES, { "messages.tts": "tts" }),
  ...SINCE_2026_8_1.moveKeys(["talk", ...DISCORD_VOICE_SCOPES], { "realtime.voice": "realtime.speakerVoice" }),
];
