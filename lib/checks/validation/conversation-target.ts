import { getStringAtPath, getValueAtPath, isObject } from "@/lib/formats/json-path";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { findValuesByPattern } from "../config-rule";
import { createValidationError, defineValidationRule } from "./validation-rule";

function isAcpPeer(channel: string, kind: unknown, id: string): boolean {
  if (channel === "telegram") return /^-\d+:topic:\d+$/.test(id);
  if (channel !== "feishu") return true;
  if (kind === "group") return /^oc_[^:]+:topic:[^:]+(:sender:ou_[^:]+)?$/.test(id);
  return (kind === "direct" || kind === "dm") && !/^o[cn]_|:/.test(id);
}

export const conversationTarget = defineValidationRule({
  id: "conversation-target",
  title: { en: "A binding or group that names no conversation", zh: "绑定或广播组没有指明聊天" },
  description: {
    en: "An ACP binding must name one conversation, and a broadcast group with options must name its channel.",
    zh: "ACP 绑定必须指明具体的聊天；带选项的广播组必须写明渠道。",
  },
  *check(config, { version }) {
    const { acpChannels } = getReleaseFacts(version).validator;
    for (const { path, value } of findValuesByPattern(config, "bindings.*")) {
      if (getValueAtPath(value, ["type"]) !== "acp") continue;
      const id = getStringAtPath(value, ["match", "peer", "id"])?.trim();
      const channel = getStringAtPath(value, ["match", "channel"])?.trim().toLowerCase() ?? "";
      if (!id) {
        yield createValidationError("missingPeer", [...path, "match", "peer"], {
          en: "An ACP binding needs the id of one conversation.",
          zh: "ACP 绑定必须写明某个聊天的 ID。",
        });
      } else if (acpChannels && !acpChannels.includes(channel)) {
        yield createValidationError("unsupportedChannel", [...path, "match", "channel"], {
          en: `This version has ACP bindings only for ${acpChannels.join(", ")}.`,
          zh: `此版本的 ACP 绑定只支持 ${acpChannels.join("、")}。`,
        });
      } else if (acpChannels && !isAcpPeer(channel, getValueAtPath(value, ["match", "peer", "kind"]), id)) {
        yield createValidationError("invalidPeer", [...path, "match", "peer", "id"], {
          en: 'Must name a topic, as in "-1001234567890:topic:42" or "oc_…:topic:om_…", or a Feishu user.',
          zh: '必须指向某个话题（例如 "-1001234567890:topic:42" 或 "oc_…:topic:om_…"）或某位飞书用户。',
        });
      }
    }
    for (const { path, value } of findValuesByPattern(config, "broadcast.*")) {
      if (!isObject(value) || /^[a-z][\w-]*:./i.test(String(path.at(-1)))) continue;
      yield createValidationError("invalidGroupKey", path, {
        en: 'A group with options needs a key of the form "channel:peerId".',
        zh: '带选项的广播组，键名必须写成 "渠道:聊天 ID"。',
      });
    }
  },
});
