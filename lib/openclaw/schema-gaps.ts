import type { ReleaseRange } from "./history";

const stringSchema = { type: "string" };
const booleanSchema = { type: "boolean" };
const positiveIntegerSchema = { type: "integer", exclusiveMinimum: 0 };
const createObjectSchema = (properties: object) => ({ type: "object", properties, additionalProperties: false });
const createRecordSchema = (values: object) => ({ type: "object", additionalProperties: values });
const stringOrArraySchema = { anyOf: [stringSchema, { type: "array", items: stringSchema }] };

const modelByChannel = createRecordSchema(createRecordSchema(stringSchema));
const channelDefaults = {
  groupPolicy: { type: "string", enum: ["open", "disabled", "allowlist"] },
  heartbeat: createObjectSchema({ showOk: booleanSchema, showAlerts: booleanSchema, useIndicator: booleanSchema }),
};

/**
 * JSON Schema for the paths that `openclaw config schema` omits or describes incorrectly. In a path, * matches any key
 * or index.
 */
export const SCHEMA_PATCHES: readonly (ReleaseRange & { patches: Readonly<Record<string, object>> })[] = [
  { until: "2026.8.1", patches: { "channels.modelByChannel": modelByChannel } },
  {
    until: "2026.6.1",
    patches: {
      "meta.lastTouchedAt": { type: ["string", "number"] },
      "agents.defaults.sandbox.docker.setupCommand": stringOrArraySchema,
      "agents.list.*.sandbox.docker.setupCommand": stringOrArraySchema,
      "channels.defaults": createObjectSchema(channelDefaults),
    },
  },
  {
    since: "2026.6.1",
    until: "2026.8.1",
    patches: {
      canvasHost: createObjectSchema({
        enabled: booleanSchema,
        root: stringSchema,
        port: positiveIntegerSchema,
        liveReload: booleanSchema,
      }),
      "hooks.internal.handlers": {
        type: "array",
        items: {
          ...createObjectSchema({ event: stringSchema, module: stringSchema, export: stringSchema }),
          required: ["event", "module"],
        },
      },
      "channels.defaults": createObjectSchema({
        ...channelDefaults,
        contextVisibility: { type: "string", enum: ["all", "allowlist", "allowlist_quote"] },
        botLoopProtection: createObjectSchema({
          enabled: booleanSchema,
          maxEventsPerWindow: positiveIntegerSchema,
          windowSeconds: positiveIntegerSchema,
          cooldownSeconds: positiveIntegerSchema,
        }),
      }),
    },
  },
];

/** Settings that a release declares in its schema but rejects during validation, by exact version. */
export const DECLARED_BUT_REJECTED_PATHS: Readonly<Record<string, readonly string[]>> = {
  "2026.3.28": [
    "channels.twitch",
    "channels.bluebubbles.enrichGroupParticipantsFromContacts",
    "channels.bluebubbles.accounts.*.enrichGroupParticipantsFromContacts",
  ],
  "2026.7.35": ["channels.qa-channel"],
  "2026.9.6": ["channels.qa-channel"],
};

/**
 * Replacements for patterns that OpenClaw matches case-insensitively, because JSON Schema cannot express the `i` flag.
 */
export const CASE_INSENSITIVE_PATTERNS: ReadonlyMap<string, string> = new Map([
  ["^[a-z0-9_][a-z0-9_-]{0,63}$", "^\\w[\\w-]{0,63}$"],
]);
