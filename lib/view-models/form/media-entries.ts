import { getValueAtPath, matchesPattern, type JsonPath } from "@/lib/formats/json-path";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import type { Installation } from "@/lib/installation";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { MESSAGE_PLACEHOLDERS } from "@/lib/openclaw/media";
import { getMediaEntryKind } from "@/lib/resolve/tools/media";
import type { SettingField } from "./field";

export const MEDIA_LIST_PATTERNS = ["tools.media.models", "tools.media.*.models"];

/** For each kind of media entry, the keys that only the other kind reads. */
const IGNORED_KEYS_BY_KIND = {
  provider: ["command", "args"],
  cli: [
    "provider",
    "model",
    "profile",
    "preferredProfile",
    "baseUrl",
    "headers",
    "providerOptions",
    "request",
    "deepgram",
  ],
};

const isMediaList = (path: JsonPath) => MEDIA_LIST_PATTERNS.some((pattern) => matchesPattern(path, pattern));

/** Returns false for an unset `key` that this kind of media entry ignores, and true otherwise. */
export function isChildKeyVisible({ path, value }: SettingField, key: string | number): boolean {
  if (!isMediaList(path.slice(0, -1)) || getValueAtPath(value, [key]) !== undefined) return true;
  return !IGNORED_KEYS_BY_KIND[getMediaEntryKind(value)].includes(String(key));
}

export function getMediaPlaceholders({ version }: Installation): string[] {
  return [...getReleaseFacts(version).media.attachmentPlaceholders, ...MESSAGE_PLACEHOLDERS].map(
    (name) => `{{${name}}}`,
  );
}

/** Returns the initial values offered for a new item of a media list, or `undefined` for any other array. */
export function getItemTemplates(
  installation: Installation,
  path: JsonPath,
): { label: LocalizedText; value: unknown }[] | undefined {
  if (!isMediaList(path)) return undefined;
  return [
    { label: { en: "Add a provider entry", zh: "添加供应商条目" }, value: { type: "provider" } },
    {
      label: { en: "Add a command entry", zh: "添加命令条目" },
      value: { type: "cli", args: getMediaPlaceholders(installation).slice(0, 1) },
    },
  ];
}
