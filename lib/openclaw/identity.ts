import { trimEdges } from "@/lib/formats/markdown/lines";

const IDENTITY_KEYS = ["name", "creature", "vibe", "theme", "emoji", "avatar"] as const;
export type IdentityKey = (typeof IDENTITY_KEYS)[number];

/** The source of an identity value: `ui.assistant`, the agent's `identity`, IDENTITY.md or OpenClaw's default. */
export type IdentitySource = "ui" | "agent" | "file" | "default";

export const DEFAULT_IDENTITY = { name: "Assistant", avatar: "A" };
export const MAX_NAME_LENGTH = 50;
export const MAX_EMOJI_LENGTH = 16;

/** Holds no `RegExp`, so that it can be passed to a client component. */
export interface IdentityRules {
  /** The sources in precedence order. The first source that has a value is used. */
  defaultAgent: readonly IdentitySource[];
  otherAgents: readonly IdentitySource[];
  /**
   * Patterns of the Markdown characters that OpenClaw strips from a label (`labelMarkup`) and from both ends of a
   * value (`valueMarkup`).
   */
  labelMarkup: string;
  valueMarkup: string;
  /** Placeholder texts from the starter template, which OpenClaw treats as unset. */
  placeholders: readonly string[];
  maxAvatarLength: number;
  /**
   * Whether an avatar that exceeds `maxAvatarLength` or has an unknown URI scheme is skipped, and truncation never
   * splits an emoji.
   */
  isStrict: boolean;
}

/** Parses one line of IDENTITY.md as OpenClaw does. Only an English label followed by an ASCII colon is recognized. */
export function parseIdentityLine(line: string, rules: IdentityRules): [IdentityKey, string] | undefined {
  const { labelMarkup, valueMarkup, placeholders } = rules;
  const entry = line.trim().replace(/^-/, "");
  const colonIndex = entry.indexOf(":");
  const label = entry.slice(0, Math.max(0, colonIndex)).replace(new RegExp(labelMarkup, "g"), "").trim().toLowerCase();
  const key = IDENTITY_KEYS.find((candidate) => candidate === label);
  if (!key) return undefined;
  const trimMarkup = (text: string) => trimEdges(text, new RegExp(valueMarkup)).trim();
  const value = trimMarkup(entry.slice(colonIndex + 1));
  const unwrappedValue = trimMarkup(value).replace(/^\((.*)\)$/s, "$1");
  const normalizedValue = unwrappedValue.trim().replace(/[–—]/g, "-").replace(/\s+/g, " ").toLowerCase();
  return value && !placeholders.includes(normalizedValue) ? [key, value] : undefined;
}

/** Parses IDENTITY.md. When a key occurs on several lines, the last valid line takes precedence. */
export function parseIdentityFile(text: string, rules: IdentityRules): Partial<Record<IdentityKey, string>> {
  const entries = text.split("\n").map((line) => parseIdentityLine(line, rules));
  return Object.fromEntries(entries.filter((entry) => entry !== undefined));
}
