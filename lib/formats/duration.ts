const UNIT_MS = { ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };
export type DurationUnit = keyof typeof UNIT_MS;

/**
 * Parses "30m" or "1h30m" into milliseconds; a bare number is in `defaultUnit`. Returns `undefined` when OpenClaw
 * rejects `text`.
 */
export function parseDuration(text: string, defaultUnit: DurationUnit = "ms"): number | undefined {
  const lower = text.trim().toLowerCase();
  const textWithUnit = /^\d+(\.\d+)?$/.test(lower) ? lower + defaultUnit : lower;
  let total = 0;
  let consumedLength = 0;
  for (const [part, amount, unit] of textWithUnit.matchAll(/(\d+(?:\.\d+)?)(ms|s|m|h|d)/gy)) {
    total += Number(amount) * UNIT_MS[unit as DurationUnit];
    consumedLength += part.length;
  }
  return consumedLength > 0 && consumedLength === textWithUnit.length && Number.isSafeInteger(Math.round(total))
    ? Math.round(total)
    : undefined;
}
