import type { JsonObject, JsonPath } from "@/lib/formats/json-path";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import { CHANNEL_ID_FORMATS, type ChannelIdFormat } from "@/lib/openclaw/channel-ids";
import { getChannelPatterns, prefixPatterns } from "@/lib/openclaw/scopes";
import { getParsedBindings } from "@/lib/resolve/routing/bindings";
import { defineConfigRule, findValuesByPattern } from "../../config-rule";

type IdKind = "person" | "group";

const ID_KIND_LABELS: Record<IdKind, LocalizedText> = {
  person: { en: "a person's ID", zh: "用户 ID" },
  group: { en: "a group's ID", zh: "群 ID" },
};

function describeIdMismatch(ids: ChannelIdFormat, expectedKind: IdKind, rawValue: unknown): LocalizedText | undefined {
  if (typeof rawValue !== "string" && !Number.isSafeInteger(rawValue)) return undefined;
  const id = String(rawValue).trim().replace(ids.prefix, "");
  if (!id || id === "*" || id.includes("${") || id.startsWith("accessGroup:") || ids[expectedKind].test(id))
    return undefined;
  const otherKind = expectedKind === "person" ? "group" : "person";
  const isOtherKind = ids[otherKind].test(id);
  if (!isOtherKind && !ids.idsOnly) return undefined;
  const actualLabel = isOtherKind ? ID_KIND_LABELS[otherKind] : { en: "a name or other text", zh: "名字或其他文字" };
  return {
    en: `This never matches: it is ${actualLabel.en}, and ${ID_KIND_LABELS[expectedKind].en} such as ${ids.example[expectedKind]} belongs here.`,
    zh: `这一项永远匹配不上：这里要填${ID_KIND_LABELS[expectedKind].zh}（形如 ${ids.example[expectedKind]}），填的却是${actualLabel.zh}。`,
  };
}

function findConfiguredIds(
  config: JsonObject,
  channel: string,
  ids: ChannelIdFormat,
): { path: JsonPath; value: unknown; expectedKind: IdKind }[] {
  const findItems = (patterns: readonly string[]) =>
    findValuesByPattern(config, ...prefixPatterns(prefixPatterns(getChannelPatterns(channel), ...patterns), "*"));
  const personIds = [
    ...findItems(ids.personLists),
    ...findValuesByPattern(config, `tools.elevated.allowFrom.${channel}.*`),
  ];
  const groupIds = [
    ...findItems(ids.groupLists),
    ...findItems(ids.groupMaps).map(({ path }) => ({ path, value: path.at(-1) })),
  ];
  return [
    ...personIds.map((item) => ({ ...item, expectedKind: "person" as const })),
    ...groupIds.map((item) => ({ ...item, expectedKind: "group" as const })),
  ];
}

export const wrongKindOfId = defineConfigRule({
  id: "wrong-kind-of-id",
  title: { en: "An ID of the wrong kind", zh: "ID 的类型不对" },
  description: {
    en: "A group's ID sits where a person's belongs, or the reverse, or a Telegram username stands in for a number.",
    zh: "该填用户 ID 的地方填了群 ID（或者相反），或者在 Telegram 上用用户名代替了数字 ID。",
  },
  *check(config, installation) {
    for (const [channel, ids] of CHANNEL_ID_FORMATS) {
      const peers = getParsedBindings(installation).flatMap(({ path, peer, ...binding }) =>
        peer && binding.channel === channel
          ? {
              path: [...path, "match", "peer", "id"],
              value: peer.id,
              expectedKind: peer.kind === "direct" ? ("person" as const) : ("group" as const),
            }
          : [],
      );
      for (const { path, value, expectedKind } of [...findConfiguredIds(config, channel, ids), ...peers]) {
        const message = describeIdMismatch(ids, expectedKind, value);
        if (message)
          yield {
            messageId: expectedKind === "person" ? "expectedPersonId" : "expectedGroupId",
            data: {},
            severity: "warning",
            path,
            message,
          };
      }
    }
  },
});
