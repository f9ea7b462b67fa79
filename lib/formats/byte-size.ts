/** Parses "512kb" or "1.5g" (powers of 1,024) into bytes. Returns `undefined` when OpenClaw rejects `text`. */
export function parseByteSize(text: string): number | undefined {
  const match = /^(\d+(?:\.\d+)?)([kmgt])?b?$/.exec(text.trim().toLowerCase());
  if (!match) return undefined;
  const bytes = Math.round(Number(match[1]) * 1024 ** " kmgt".indexOf(match[2] ?? " "));
  return Number.isSafeInteger(bytes) ? bytes : undefined;
}
