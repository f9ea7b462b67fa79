import type { ChannelPreset } from "@/lib/content/presets/channels";
import { getArrayAtPath, getObjectAtPath, type JsonPath } from "@/lib/formats/json-path";
import { formatCount } from "@/lib/i18n/format";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import type { Installation } from "@/lib/installation";
import { CHANNEL_ID_FORMATS } from "@/lib/openclaw/channel-ids";
import { getEffectiveValue } from "@/lib/resolve/config/effective";

export interface ChannelAccess {
  level: "nobody" | "some" | "anyone";
  summary: LocalizedText;
}

const NO_ACCESS: ChannelAccess = { level: "nobody", summary: { en: "Nobody", zh: "不允许任何人" } };
const OPEN_ACCESS: ChannelAccess = {
  level: "anyone",
  summary: { en: "Anyone who finds the bot", zh: "任何能找到机器人的人" },
};

/** Returns who may message the account at `path`, in direct messages and in groups, based on the config alone. */
export function getChannelAccess(
  installation: Installation,
  preset: ChannelPreset,
  path: JsonPath,
): { direct: ChannelAccess; groups: ChannelAccess } {
  const getEffectiveSetting = (...keys: string[]) => getEffectiveValue(installation, [...path, ...keys]);
  // Older Discord and Slack configs store `dmPolicy` and `allowFrom` as `dm.policy` and `dm.allowFrom`.
  const getWithLegacyFallback = (key: string, legacyKey: string) => {
    const [currentSetting, legacySetting] = [getEffectiveSetting(key), getEffectiveSetting("dm", legacyKey)];
    return (
      ["set", "inherited"].includes(currentSetting.source) || legacySetting.source !== "set"
        ? currentSetting
        : legacySetting
    ).value;
  };
  const groupIds = [
    ...Object.keys(getObjectAtPath(getEffectiveSetting(preset.groupsKey).value, [])),
    ...(CHANNEL_ID_FORMATS.get(preset.id)?.groupLists ?? []).flatMap((key) =>
      getArrayAtPath(getEffectiveSetting(key).value, []),
    ),
  ];
  return {
    direct: getDirectMessageAccess(
      getWithLegacyFallback("dmPolicy", "policy"),
      getArrayAtPath(getWithLegacyFallback("allowFrom", "allowFrom"), []),
    ),
    groups: getGroupAccess(getEffectiveSetting("groupPolicy").value, [...new Set(groupIds)]),
  };
}

function getDirectMessageAccess(policy: unknown, senders: unknown[]): ChannelAccess {
  if (policy === "disabled") return NO_ACCESS;
  if (senders.includes("*")) return OPEN_ACCESS;
  const senderCountLabel = {
    en: formatCount(senders.length, "listed person", "listed people"),
    zh: `名单中的 ${senders.length} 人`,
  };
  if (policy === "allowlist" || policy === "open")
    return senders.length > 0 ? { level: "some", summary: senderCountLabel } : NO_ACCESS;
  const summary =
    senders.length > 0
      ? {
          en: `${senderCountLabel.en}, and those whose pairing code you approve`,
          zh: `${senderCountLabel.zh}，以及经你批准配对的人`,
        }
      : { en: "Those whose pairing code you approve", zh: "经你批准配对的人" };
  return { level: "some", summary };
}

function getGroupAccess(policy: unknown, groupIds: unknown[]): ChannelAccess {
  if (policy === "disabled") return NO_ACCESS;
  const isOpen = policy === "open" || policy === "allowall";
  if (isOpen)
    return { level: "anyone", summary: { en: "Any member of a group that it listens to", zh: "它所在群的任何成员" } };
  const groupCount = groupIds.length;
  if (groupCount === 0 || groupIds.includes("*")) {
    return { level: "some", summary: { en: "Only where the allowlists permit", zh: "仅限白名单允许的群和人" } };
  }
  return {
    level: "some",
    summary: {
      en: `Permitted senders in ${formatCount(groupCount, "listed group")}`,
      zh: `${groupCount} 个指定群里的白名单成员`,
    },
  };
}
