import type { LocalizedText } from "./localized-text";

let numberFormat: Intl.NumberFormat | undefined;

export function formatNumber(value: number): string {
  numberFormat ??= new Intl.NumberFormat("en-US", { maximumFractionDigits: 20 });
  return numberFormat.format(value);
}

/** Formats `character` as in "U+200B", for invisible characters. */
export function formatCodePoint(character: string): string {
  return `U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0")}`;
}

/** Formats an English count, as in "1 file" or "2 files". */
export function formatCount(count: number, singular: string, plural = `${singular}s`): string {
  return `${formatNumber(count)} ${count === 1 ? singular : plural}`;
}

export function joinSentences(...parts: (LocalizedText | false | undefined)[]): LocalizedText {
  const presentParts = parts.filter((part) => !!part);
  return { en: presentParts.map(({ en }) => en).join(" "), zh: presentParts.map(({ zh }) => zh).join("") };
}
