import { getNumberAtPath, getObjectAtPath, getStringAtPath, getValueAtPath } from "@/lib/formats/json-path";
import { getMentionChannels } from "@/lib/openclaw/migrations/agents";
import type { MigrationMatch } from "../migration-matches";
import type { ConfigRewriter } from "../rewriter";

const DAEMON_KEYS = [
  "httpHost",
  "httpPort",
  "cliPath",
  "configPath",
  "startupTimeoutMs",
  "receiveMode",
  "ignoreStories",
];

/** Moves the flat Signal keys into `transport`. `transport.kind` depends on whether OpenClaw started signal-cli. */
export function rewriteSignalTransport(rewriter: ConfigRewriter, { scope, to = [] }: MigrationMatch): void {
  const legacySettings = {
    ...getObjectAtPath(rewriter.value, scope.slice(0, 2)),
    ...getObjectAtPath(rewriter.value, scope),
  };
  const isManaged = legacySettings.apiMode !== "container" && (legacySettings.autoStart ?? !legacySettings.httpUrl);
  const moveToTransport = (key: string, name = key) => {
    if (rewriter.get([...scope, key]) !== undefined) rewriter.moveAndMerge([...scope, key], [...to, name]);
    else if (legacySettings[key] !== undefined) rewriter.setIfAbsent([...to, name], legacySettings[key]);
  };
  if (rewriter.get(to) === undefined) {
    const externalKind = legacySettings.apiMode === "container" ? "container" : "external-native";
    rewriter.set([...to, "kind"], isManaged ? "managed-native" : externalKind);
    moveToTransport("httpUrl", "url");
    if (isManaged) DAEMON_KEYS.forEach((key) => moveToTransport(key));
    else
      rewriter.setIfAbsent(
        [...to, "url"],
        `http://${getStringAtPath(legacySettings, ["httpHost"]) ?? "127.0.0.1"}:${getNumberAtPath(legacySettings, ["httpPort"]) ?? 8080}`,
      );
  }
  for (const key of [...DAEMON_KEYS, "httpUrl", "apiMode", "autoStart"]) rewriter.unset([...scope, key]);
}

/**
 * `ackReactionScope` values, indexed by the old `direct` flag and then the old `group` mode. The default combination
 * has no equivalent.
 */
const ACK_SCOPES = {
  true: { always: "all", never: "direct" },
  false: { always: "group-all", mentions: "group-mentions", never: "off" },
};

export function rewriteAckReaction(rewriter: ConfigRewriter, { path, to = [], value }: MigrationMatch): void {
  if (!getStringAtPath(value, ["emoji"])) return;
  rewriter.moveAndMerge([...path, "emoji"], to);
  const direct = String(getValueAtPath(value, ["direct"]) !== false);
  const scope = getValueAtPath(ACK_SCOPES, [direct, getStringAtPath(value, ["group"]) ?? "mentions"]);
  if (scope) rewriter.setIfAbsent(["messages", "ackReactionScope"], scope);
}

/**
 * Moves the global `requireMention` value at `path` to `groups["*"].requireMention` of each configured channel that
 * does not set it.
 */
export function moveRequireMention(rewriter: ConfigRewriter, { path, value }: MigrationMatch): void {
  const targets = getMentionChannels(rewriter.value).map((id) => ["channels", id, "groups", "*", "requireMention"]);
  rewriter.moveAndMerge(path, targets[0]!);
  for (const target of targets) rewriter.setIfAbsent(target, value);
}

/** Moves a flat `talk` key under the selected provider. Configs that predate `talk.provider` used ElevenLabs. */
export function rewriteTalkProvider(rewriter: ConfigRewriter, { scope, path }: MigrationMatch): void {
  const [first = "elevenlabs"] = Object.keys(getObjectAtPath(rewriter.value, [...scope, "providers"]));
  const provider = getStringAtPath(rewriter.value, [...scope, "provider"]) ?? first;
  rewriter.setIfAbsent([...scope, "provider"], provider);
  rewriter.moveAndMerge(path, [...scope, "providers", provider, path.at(-1)!]);
}
