/** Splits `text` at ASCII or Chinese commas and semicolons and at line breaks, dropping empty items. */
export function splitList(text: string): string[] {
  return text
    .split(/[,;，；、\n]/)
    .map((item) => item.trim())
    .filter(Boolean);
}

/** Splits `text` at ASCII or Chinese commas only, for items that may contain a semicolon. */
export function splitAtCommas(text: string): string[] {
  return text.split(/[,，、]/).flatMap((item) => item.trim() || []);
}
