import {
  getArrayAtPath,
  getNumberAtPath,
  getStringAtPath,
  getValueAtPath,
  type JsonPath,
} from "@/lib/formats/json-path";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import type { IdentifiedText } from "../rule";
import { getChannelScopes, type ChannelScope } from "./channel-scopes";
import { describeRequiredWith, hasValue } from "./required";
import { createValidationError, defineValidationRule } from "./validation-rule";

type Requirement = (scope: ChannelScope) => [isBroken: unknown, key: JsonPath, message: IdentifiedText][];

const isActive = ({ settings, layers }: ChannelScope) => layers.length === 1 || settings.enabled !== false;
const isSetInAnyLayer = ({ layers }: ChannelScope, key: string) => layers.some((layer) => hasValue(layer[key]));

const INVALID_COMMAND_MESSAGE: IdentifiedText = {
  messageId: "invalidCommand",
  en: 'A Telegram command is 1 to 32 letters, digits or "_".',
  zh: "Telegram 命令只能由 1 到 32 个字母、数字或“_”组成。",
};

const REQUIREMENTS: Record<string, Requirement> = {
  telegram: (scope) => [
    [
      isActive(scope) && hasValue(scope.settings.webhookUrl) && !isSetInAnyLayer(scope, "webhookSecret"),
      ["webhookSecret"],
      describeRequiredWith("webhookUrl"),
    ],
    ...getArrayAtPath(scope.settings, ["customCommands"]).map((entry, index): [boolean, JsonPath, IdentifiedText] => [
      !/^\/?\s*[\w-]{1,32}$/.test(getStringAtPath(entry, ["command"])?.trim() ?? "unset"),
      ["customCommands", index, "command"],
      INVALID_COMMAND_MESSAGE,
    ]),
  ],
  slack: (scope) => [
    [
      isActive(scope) &&
        scope.layers.find(({ mode }) => mode)?.mode === "http" &&
        !isSetInAnyLayer(scope, "signingSecret"),
      ["signingSecret"],
      describeRequiredWith('mode: "http"'),
    ],
  ],
  discord: ({ settings }) => [
    [
      (settings.activityType !== undefined || hasValue(settings.activityUrl)) && !hasValue(settings.activity),
      ["activity"],
      describeRequiredWith("activityType"),
    ],
    [
      settings.activityType === 1 && !hasValue(settings.activityUrl),
      ["activityUrl"],
      describeRequiredWith("activityType: 1"),
    ],
    [
      hasValue(settings.activityUrl) && settings.activityType !== 1,
      ["activityType"],
      {
        messageId: "activityTypeMismatch",
        en: "Must be 1 when activityUrl is set.",
        zh: "设置了 activityUrl 时必须是 1。",
      },
    ],
    [
      (getNumberAtPath(settings, ["autoPresence", "minUpdateIntervalMs"]) ?? 0) >
        (getNumberAtPath(settings, ["autoPresence", "intervalMs"]) ?? Infinity),
      ["autoPresence", "minUpdateIntervalMs"],
      { messageId: "aboveMaximum", en: "Must not be more than intervalMs.", zh: "不能大于 intervalMs。" },
    ],
  ],
  irc: ({ settings }) => [
    [
      getValueAtPath(settings, ["nickserv", "register"]) &&
        !hasValue(getValueAtPath(settings, ["nickserv", "registerEmail"])),
      ["nickserv", "registerEmail"],
      describeRequiredWith("register"),
    ],
  ],
};

export const channelRequirement = defineValidationRule({
  id: "channel-requirement",
  title: { en: "A channel setting that needs another", zh: "渠道设置缺少配套项" },
  description: {
    en: "2026.3 refuses a webhook without its secret, and other channel settings that are incomplete.",
    zh: "webhook 没有配套密钥，或其他渠道设置不完整时，2026.3 会拒绝整份配置。",
  },
  *check(config, { version }) {
    for (const [channel, getRequirements] of Object.entries(REQUIREMENTS)) {
      if (!getReleaseFacts(version).validator.strictChannels.includes(channel)) continue;
      for (const scope of getChannelScopes(config, channel)) {
        for (const [isViolated, key, message] of getRequirements(scope)) {
          if (isViolated) yield createValidationError(message.messageId, [...scope.path, ...key], message);
        }
      }
    }
  },
});
