import type { Span } from "./position";

/**
 * Matches a secret's placeholder, such as ‹•1a2b3c4d•›. Group 1 is the id. A mask can carry its secret's length: extra
 * dots pad it to that length, and the length of a secret shorter than a mask is written out, as in ‹•1a2b3c4d•8•›.
 */
export const MASK = /‹•([0-9a-f]{8})(?:•\d\d?)?•+›/g;

const SHORT_SECRET_MASK = /‹•[0-9a-f]{8}•(\d\d?)•›/g;

/** Matches either end of a mask, which remains after a mask is partly deleted. */
export const MASK_FRAGMENT = /‹•|•›|‹[0-9a-f]{8}•|•[0-9a-f]{8}[•›]/g;

export function formatMask(id: string, length = 0): string {
  const prefix = `‹•${id}•`;
  return length > 0 && length <= prefix.length ? `${prefix}${length}•›` : `${prefix.padEnd(length - 1, "•")}›`;
}

/** Returns the masks in `text` that are longer than their secrets, each with its secret's length. */
export function findShortSecretMasks(text: string): (Span & { secretLength: number })[] {
  return Array.from(text.matchAll(SHORT_SECRET_MASK), ({ 0: mask, 1: length, index }) => ({
    start: index,
    end: index + mask.length,
    secretLength: Number(length),
  }));
}

/** True when `text` contains a mask or a fragment of one. */
export function containsMask(text: string): boolean {
  return text.search(MASK_FRAGMENT) >= 0;
}

export function hasDamagedMask(text: string): boolean {
  return text.split(MASK).some((part, index) => index % 2 === 0 && containsMask(part));
}
