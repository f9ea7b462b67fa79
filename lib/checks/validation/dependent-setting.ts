import {
  getArrayAtPath,
  getNumberAtPath,
  getObjectAtPath,
  getStringAtPath,
  getValueAtPath,
  isObject,
  type JsonObject,
  type JsonPath,
} from "@/lib/formats/json-path";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import type { ValidatorBehavior } from "@/lib/openclaw/validation";
import { findValuesByPattern, getAgentAndDefaultsPatterns, getAgentPatterns } from "../config-rule";
import type { IdentifiedText } from "../rule";
import { describeRequiredWith, hasValue } from "./required";
import { createValidationError, defineValidationRule } from "./validation-rule";

const describeConflict = (other: string): IdentifiedText => ({
  messageId: "conflict",
  en: `Cannot go with ${other}.`,
  zh: `不能与 ${other} 同时使用。`,
});
const describePrerequisite = (other: string): IdentifiedText => ({
  messageId: "prerequisite",
  en: `Works only with ${other}.`,
  zh: `只能与 ${other} 一起使用。`,
});
const describeExclusiveMinimum = (other: string): IdentifiedText => ({
  messageId: "exclusiveMinimum",
  en: `Must be more than ${other}.`,
  zh: `必须大于 ${other}。`,
});
const describeMinimum = (other: string): IdentifiedText => ({
  messageId: "minimum",
  en: `Must be at least ${other}.`,
  zh: `不能小于 ${other}。`,
});
const describeKeyReference = (other: string): IdentifiedText => ({
  messageId: "unknownKey",
  en: `Must name one of the keys of ${other}.`,
  zh: `必须是 ${other} 中的某个键。`,
});

type Dependency = [
  patterns: string[],
  check: (
    section: JsonObject,
    validation: ValidatorBehavior,
  ) => [isBroken: unknown, key: JsonPath, message: IdentifiedText][],
];

/** Returns NaN when `section[key]` is not a number, so that every comparison with the result is false. */
const getNumberOrNaN = (section: JsonObject, key: string) => getNumberAtPath(section, [key]) ?? NaN;

const DEPENDENCIES: Dependency[] = [
  [
    ["tools.exec", ...getAgentPatterns("tools.exec")],
    ({ mode, security, ask }) => [[mode && (security ?? ask), ["mode"], describeConflict("security / ask")]],
  ],
  [
    ["tools.loopDetection", ...getAgentPatterns("tools.loopDetection")],
    (section) => [
      [
        getNumberOrNaN(section, "criticalThreshold") <= getNumberOrNaN(section, "warningThreshold"),
        ["criticalThreshold"],
        describeExclusiveMinimum("warningThreshold"),
      ],
      [
        getNumberOrNaN(section, "globalCircuitBreakerThreshold") <= getNumberOrNaN(section, "criticalThreshold"),
        ["globalCircuitBreakerThreshold"],
        describeExclusiveMinimum("criticalThreshold"),
      ],
    ],
  ],
  [
    getAgentAndDefaultsPatterns("runRetries"),
    (section) => [[getNumberOrNaN(section, "max") < getNumberOrNaN(section, "min"), ["max"], describeMinimum("min")]],
  ],
  [
    ["browser.profiles.*"],
    ({ driver, cdpPort, cdpUrl, userDataDir }) => [
      [
        driver !== "existing-session" && driver !== "extension" && !cdpPort && !cdpUrl,
        ["cdpPort"],
        { messageId: "required", en: "Set this or cdpUrl.", zh: "此项和 cdpUrl 至少要填一个。" },
      ],
      [
        driver !== "existing-session" && userDataDir,
        ["userDataDir"],
        describePrerequisite('driver: "existing-session"'),
      ],
      [driver === "extension" && cdpUrl, ["cdpUrl"], describeConflict('driver: "extension"')],
    ],
  ],
  [
    ["talk", "talk.realtime"],
    (section) => {
      const selectedProvider = getStringAtPath(section, ["provider"])?.trim().toLowerCase();
      const providers = Object.keys(getObjectAtPath(section, ["providers"]));
      return [
        [
          selectedProvider ? providers.length > 0 && !providers.includes(selectedProvider) : providers.length > 1,
          ["provider"],
          describeKeyReference("providers"),
        ],
      ];
    },
  ],
  [
    ["gateway"],
    (section) => [
      [
        getNumberOrNaN(section, "channelStaleEventThresholdMinutes") <
          (getNumberAtPath(section, ["channelHealthCheckMinutes"]) ?? 5),
        ["channelStaleEventThresholdMinutes"],
        describeMinimum("channelHealthCheckMinutes"),
      ],
      [
        getValueAtPath(section, ["portals", "ingress", "port"]) === (section.port ?? 18789),
        ["portals", "ingress", "port"],
        { messageId: "portConflict", en: "Must differ from the gateway's port.", zh: "不能与网关的端口相同。" },
      ],
    ],
  ],
  [
    ["gateway.roles"],
    (section) => [
      [
        typeof section.default === "string" && !getValueAtPath(section, ["definitions", section.default.trim()]),
        ["default"],
        describeKeyReference("definitions"),
      ],
    ],
  ],
  [
    ["hooks"],
    (section) =>
      getArrayAtPath(section, ["mappings"]).map((mapping, index) => {
        const { action = "agent", sessionMode, sessionKey, transform } = getObjectAtPath(mapping, []);
        const hasSession = [sessionKey, section.defaultSessionKey, transform].some(hasValue);
        return [
          action === "agent" && sessionMode === "persistent" && !hasSession,
          ["mappings", index, "sessionKey"],
          describeRequiredWith('sessionMode: "persistent"'),
        ];
      }),
  ],
  [
    ["mcp.servers.*", "nodeHost.mcp.servers.*"],
    ({ transport, command, auth, url, oauth }, { checksMcpTransport }) => {
      if (!checksMcpTransport) return [];
      const perRequester = getValueAtPath(oauth, ["identity"]) === "per-requester";
      return [
        [transport === "stdio" && !hasValue(command), ["command"], describeRequiredWith('transport: "stdio"')],
        [
          perRequester && (auth !== "oauth" || !url),
          ["oauth", "identity"],
          describePrerequisite('auth: "oauth" + url'),
        ],
        [
          perRequester && (command !== undefined || getValueAtPath(oauth, ["authProfileId"])),
          ["oauth", "identity"],
          describeConflict("command / authProfileId"),
        ],
      ];
    },
  ],
];

export const dependentSetting = defineValidationRule({
  id: "dependent-setting",
  title: { en: "Settings that do not go together", zh: "设置之间互相冲突" },
  description: {
    en: "Each value is valid by itself, but OpenClaw refuses the combination.",
    zh: "每个值单独看都没问题，但 OpenClaw 不接受这样的组合。",
  },
  *check(config, { version }) {
    for (const [patterns, check] of DEPENDENCIES) {
      for (const { path, value } of findValuesByPattern(config, ...patterns)) {
        for (const [isViolated, key, message] of isObject(value)
          ? check(value, getReleaseFacts(version).validator)
          : []) {
          if (isViolated) yield createValidationError(message.messageId, [...path, ...key], message);
        }
      }
    }
  },
});
