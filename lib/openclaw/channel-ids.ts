/** A channel's user and group ID formats, and the settings that expect each kind. */
export interface ChannelIdFormat {
  /** An optional prefix that is removed before an ID is matched against `person` or `group`. */
  prefix: RegExp;
  person: RegExp;
  group: RegExp;
  example: { person: string; group: string };
  /** Path patterns of the lists of user IDs, relative to the channel or one of its accounts. */
  personLists: readonly string[];
  groupLists: readonly string[];
  /** Path patterns of the objects whose keys are group IDs. */
  groupMaps: readonly string[];
  /**
   * The channel does not resolve names or links, so a value that matches neither `person` nor `group` has no effect.
   */
  idsOnly: boolean;
}

export const CHANNEL_ID_FORMATS: ReadonlyMap<string, ChannelIdFormat> = new Map(
  Object.entries({
    telegram: {
      prefix: /^(?:telegram|tg):/i,
      person: /^\d+$/,
      group: /^-\d+(?::topic:\d+)?$/,
      example: { person: "123456789", group: "-1001234567890" },
      personLists: ["allowFrom", "groupAllowFrom", "groups.*.allowFrom", "groups.*.topics.*.allowFrom"],
      groupLists: [],
      groupMaps: ["groups"],
      idsOnly: true,
    },
    whatsapp: {
      prefix: /^whatsapp:/i,
      person: /^\+\d[\d ()-]*$|@s\.whatsapp\.net$/,
      group: /@g\.us$/,
      example: { person: "+15555550123", group: "120363000000000000@g.us" },
      personLists: ["allowFrom", "groupAllowFrom"],
      groupLists: [],
      groupMaps: ["groups"],
      idsOnly: false,
    },
    feishu: {
      prefix: /^(?:feishu|lark):/i,
      person: /^ou_\w+$/,
      group: /^oc_/,
      example: { person: "ou_…", group: "oc_…" },
      personLists: ["allowFrom", "groupSenderAllowFrom", "groups.*.allowFrom"],
      // Feishu's `groupAllowFrom` contains group IDs. In the other channels it contains sender IDs.
      groupLists: ["groupAllowFrom"],
      groupMaps: ["groups"],
      idsOnly: false,
    },
    slack: {
      prefix: /^(?:slack|user|channel):/i,
      person: /^[UW]\d[A-Z\d]{7,}$/,
      group: /^[CG]\d[A-Z\d]{7,}$/,
      example: { person: "U012ABCDEF", group: "C012ABCDEF" },
      personLists: ["allowFrom", "dm.allowFrom", "channels.*.users"],
      groupLists: [],
      groupMaps: ["channels"],
      idsOnly: false,
    },
  }),
);
