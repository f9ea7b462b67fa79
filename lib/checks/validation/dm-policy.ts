import { suggestAppendItem, suggestSetValue } from "@/lib/checks/suggestions";
import { getValueAtPath } from "@/lib/formats/json-path";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { getFullSchema, getKnownChannels } from "@/lib/resolve/plugins/full-schema";
import { getSchemaAtPath } from "@/lib/schema/walk";
import { getChannelScopes } from "./channel-scopes";
import { createValidationReport, defineValidationRule } from "./validation-rule";

const POLICY_KEYS = [["dmPolicy"], ["dm", "policy"]];
const ALLOW_FROM_KEYS = [["allowFrom"], ["dm", "allowFrom"]];

export const dmPolicy = defineValidationRule({
  id: "dm-policy",
  title: { en: "A DM policy that lets nobody in", zh: "私聊策略把所有人都挡在门外" },
  description: {
    en: '"open" needs "*" in allowFrom, and "allowlist" needs at least one sender. 2026.3 refuses the config; later versions drop every DM.',
    zh: '"open" 要求 allowFrom 中有 "*"，"allowlist" 要求至少有一个发送者。2026.3 会拒绝这份配置，之后的版本会丢弃所有私聊消息。',
  },
  *check(config, installation) {
    const rootSchema = getFullSchema(installation);
    for (const channel of getKnownChannels(installation)) {
      const isStrict = getReleaseFacts(installation.version).validator.strictChannels.includes(channel);
      for (const { path, settings, layers } of getChannelScopes(config, channel)) {
        if (!isStrict && layers.some(({ enabled }) => enabled === false)) continue;
        const findFirstValue = (keys: string[][], sourceLayers = layers) =>
          sourceLayers
            .flatMap((layer) => keys.map((key) => getValueAtPath(layer, key)))
            .find((value) => value !== undefined);
        const policyKey = POLICY_KEYS.find((key) => getValueAtPath(settings, key) !== undefined);
        // Skip an account that sets neither key: the problem it inherits is reported once, on the channel.
        if (!policyKey && findFirstValue(ALLOW_FROM_KEYS, [settings]) === undefined) continue;
        // Strict validation applies the account's schema default for `dmPolicy` before it falls back to the channel's
        // value.
        const defaultPolicy = isStrict ? getSchemaAtPath(rootSchema, [...path, "dmPolicy"])?.default : undefined;
        const policy = findFirstValue(POLICY_KEYS, [settings]) ?? defaultPolicy ?? findFirstValue(POLICY_KEYS);
        const senders = [findFirstValue(ALLOW_FROM_KEYS) ?? []]
          .flat()
          .map((sender) => (typeof sender === "string" ? sender.trim() : JSON.stringify(sender)));
        const sendersKey =
          ALLOW_FROM_KEYS.find((key) => getValueAtPath(settings, key) !== undefined) ??
          ALLOW_FROM_KEYS[policyKey?.[0] === "dm" ? 1 : 0]!;
        const sendersPath = [...path, ...sendersKey];
        if (policy === "open" && !senders.includes("*")) {
          const message = {
            en: 'The DM policy is "open", which works only with "*" in this list.',
            zh: '私聊策略是 "open"，此列表中必须有 "*" 才会生效。',
          };
          yield createValidationReport(
            "openWithoutWildcard",
            isStrict,
            sendersPath,
            message,
            suggestAppendItem(config, sendersPath, "*"),
          );
        } else if (policy === "allowlist" && !senders.some(Boolean)) {
          const message = {
            en: 'The DM policy is "allowlist", but this list names nobody. Add a sender, or use "pairing".',
            zh: '私聊策略是 "allowlist"，但此列表是空的。请添加发送者，或改用 "pairing"。',
          };
          yield createValidationReport(
            "emptyAllowlist",
            isStrict,
            sendersPath,
            message,
            suggestSetValue([...path, ...(policyKey ?? ["dmPolicy"])], "pairing"),
          );
        }
      }
    }
  },
});
