import { join } from "pathe";
import { getStringAtPath, type JsonPath } from "@/lib/formats/json-path";
import { memoizeByInstallation } from "@/lib/installation";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import {
  DEFAULT_IDENTITY,
  MAX_EMOJI_LENGTH,
  MAX_NAME_LENGTH,
  parseIdentityFile,
  type IdentitySource,
} from "@/lib/openclaw/identity";
import { createHeadSegment } from "@/lib/openclaw/injection/segments";
import { getAgent } from "@/lib/resolve/agents";
import { getEffectiveConfig } from "@/lib/resolve/variables";

export type IdentityField = "name" | "emoji" | "avatar";

export interface IdentityCandidate {
  source: IdentitySource;
  /** The field that is read from `source`. An emoji can serve as the avatar, and an avatar as the emoji. */
  key: IdentityField;
  /**
   * The config path of the value. Undefined for IDENTITY.md, for OpenClaw's default and for an agent without a config
   * entry.
   */
  path?: JsonPath;
  rawValue?: string;
  state: "wins" | "overridden" | "unusable" | "unset";
}

export interface ResolvedIdentityField {
  value?: string;
  /** The candidates, highest precedence first. */
  candidates: IdentityCandidate[];
}

export interface AgentIdentity extends Record<IdentityField, ResolvedIdentityField> {
  name: ResolvedIdentityField & { value: string };
  file: string;
}

const isUrl = (value: string) => /^(https?:\/\/|data:image\/)/i.test(value);
const hasOtherScheme = (value: string) => /^[a-z][a-z\d+.-]*:/i.test(value) && !/^[a-z]:[\\/]/i.test(value);
const isPath = (value: string) => /[\\/]|\.(png|jpe?g|gif|webp|svg|ico)$/i.test(value);

export function getAvatarKind(avatar: string): "inline" | "remote" | "file" | "text" {
  if (isUrl(avatar)) return /^data:/i.test(avatar) ? "inline" : "remote";
  return isPath(avatar) ? "file" : "text";
}

/** Returns `rawValue` as the gateway would use it for `field`, or `undefined` when the gateway ignores it. */
function normalizeValue(field: IdentityField, rawValue: string, version: string): string | undefined {
  const { maxAvatarLength, isStrict } = getReleaseFacts(version).identity;
  const truncateValue = (max: number) => (isStrict ? createHeadSegment(rawValue, max).text : rawValue.slice(0, max));
  if (field === "name") return truncateValue(MAX_NAME_LENGTH);
  const value = truncateValue(field === "emoji" ? MAX_EMOJI_LENGTH : maxAvatarLength).trim();
  if (isStrict && !isUrl(value) && hasOtherScheme(value)) return undefined;
  const isImage = getAvatarKind(value) !== "text";
  if (field === "emoji") return !isImage && /\P{ASCII}/u.test(value) ? value : undefined;
  if (isStrict && rawValue.length > maxAvatarLength) return undefined;
  return isImage || /^\S{1,4}$/.test(value) ? value : undefined;
}

/**
 * Returns the name, emoji and avatar that the gateway displays for `agentId`, each with all of its candidate sources.
 */
export const getAgentIdentity = memoizeByInstallation((installation, agentId: string | undefined): AgentIdentity => {
  const { version, disk } = installation;
  const agent = getAgent(installation, agentId);
  const file = join(agent.workspace, "IDENTITY.md");
  const fileValues = parseIdentityFile(disk.read(file)?.text ?? "", getReleaseFacts(version).identity);
  const sources = getReleaseFacts(version).identity[agent.isDefault ? "defaultAgent" : "otherAgents"];

  const readCandidate = (source: IdentitySource, key: IdentityField): Omit<IdentityCandidate, "state"> => {
    if (source === "file") return { source, key, rawValue: fileValues[key] };
    if (source === "default") return { source, key, rawValue: getStringAtPath(DEFAULT_IDENTITY, [key]) };
    const path = source === "ui" ? ["ui", "assistant", key] : agent.path && [...agent.path, "identity", key];
    return {
      source,
      key,
      path,
      rawValue: (path && getStringAtPath(getEffectiveConfig(installation), path)?.trim()) || undefined,
    };
  };
  const resolveField = (field: IdentityField, sourceKeys: [IdentitySource, IdentityField][]): ResolvedIdentityField => {
    const candidates = sourceKeys.map(([source, key]) => readCandidate(source, key));
    const values = candidates.map(({ rawValue }) => rawValue && normalizeValue(field, rawValue, version));
    const selectedIndex = values.findIndex(Boolean);
    const getState = (index: number): IdentityCandidate["state"] => {
      if (!candidates[index]?.rawValue) return "unset";
      if (!values[index]) return "unusable";
      return index === selectedIndex ? "wins" : "overridden";
    };
    return {
      value: values[selectedIndex],
      candidates: candidates.map((candidate, index) => ({ ...candidate, state: getState(index) })),
    };
  };
  const listSourceKeys = (sourceOrder: readonly IdentitySource[], ...keys: IdentityField[]) =>
    sourceOrder.flatMap((source) =>
      (source === "agent" || source === "file" ? keys : keys.slice(0, 1)).map(
        (key): [IdentitySource, IdentityField] => [source, key],
      ),
    );

  const name = resolveField("name", listSourceKeys([...sources, "default"], "name"));
  return {
    file,
    name: { ...name, value: name.value ?? DEFAULT_IDENTITY.name },
    emoji: resolveField("emoji", [
      ...listSourceKeys(["agent", "file"], "emoji"),
      ...listSourceKeys(["agent", "file"], "avatar"),
    ]),
    avatar: resolveField("avatar", listSourceKeys([...sources, "default"], "avatar", "emoji")),
  };
});
