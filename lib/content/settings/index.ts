import type { JsonPath } from "@/lib/formats/json-path";
import { createPatternLookup } from "@/lib/formats/pattern-table";
import { getSharedPaths } from "@/lib/openclaw/inheritance";
import { AGENT_CONTEXT_HELP } from "./agent-context";
import { AGENT_DEFAULTS_HELP } from "./agent-defaults";
import { AGENT_MODELS_HELP } from "./agent-models";
import { AGENTS_HELP } from "./agents";
import { AUTOMATION_HELP } from "./automation";
import { CHANNEL_BEHAVIOUR_HELP } from "./channel-behavior";
import { CHANNELS_HELP } from "./channels";
import { EXTENSIONS_HELP } from "./extensions";
import { GATEWAY_HELP } from "./gateway";
import { MAINTENANCE_HELP } from "./maintenance";
import { MEMORY_HELP } from "./memory";
import { MESSAGES_HELP } from "./messages";
import { MODELS_HELP } from "./models";
import { PLUGIN_SETTINGS_HELP } from "./plugin-settings";
import { PLUGINS_HELP } from "./plugins";
import { SECRETS_HELP } from "./secrets";
import { SECTIONS_HELP } from "./sections";
import { SESSION_HELP } from "./session";
import { TOOLS_HELP } from "./tools";
import { TOOLS_EXEC_HELP } from "./tools-exec";
import { TOOLS_LOOPS_HELP } from "./tools-loops";
import { TOOLS_MEDIA_HELP } from "./tools-media";
import { TOOLS_MEDIA_ENTRY_HELP } from "./tools-media-entry";
import { TOOLS_WEB_HELP } from "./tools-web";
import type { SettingHelpEntry, SettingHelpTable } from "./types";

export type { SettingHelpEntry };

export const SETTING_HELP_TABLE: SettingHelpTable = {
  ...AGENT_CONTEXT_HELP,
  ...AGENT_DEFAULTS_HELP,
  ...AGENT_MODELS_HELP,
  ...AGENTS_HELP,
  ...AUTOMATION_HELP,
  ...CHANNEL_BEHAVIOUR_HELP,
  ...CHANNELS_HELP,
  ...EXTENSIONS_HELP,
  ...GATEWAY_HELP,
  ...MEMORY_HELP,
  ...MESSAGES_HELP,
  ...MODELS_HELP,
  ...PLUGIN_SETTINGS_HELP,
  ...PLUGINS_HELP,
  ...SECRETS_HELP,
  ...SECTIONS_HELP,
  ...SESSION_HELP,
  ...TOOLS_HELP,
  ...TOOLS_EXEC_HELP,
  ...TOOLS_LOOPS_HELP,
  ...TOOLS_MEDIA_HELP,
  ...TOOLS_MEDIA_ENTRY_HELP,
  ...TOOLS_WEB_HELP,
  ...MAINTENANCE_HELP,
};

const lookupHelpEntry = createPatternLookup(SETTING_HELP_TABLE);

/**
 * Returns the built-in help for `path`. A per-agent or per-account setting falls back to the help of its shared
 * counterpart.
 */
export function findSettingHelpEntry(path: JsonPath): SettingHelpEntry | undefined {
  return [path, ...getSharedPaths(path)].map(lookupHelpEntry).find(Boolean);
}
