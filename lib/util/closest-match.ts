import { distance } from "fastest-levenshtein";

/** Normalizes letter case and character width, and removes separators and invisible characters. */
export function normalizeName(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_\p{Cf}-]/gu, "");
}

const sortCharacters = (text: string) => [...text].sort().join("");

/** The Levenshtein distance, except that two swapped characters count as one edit. */
function getTypoDistance(a: string, b: string): number {
  const edits = distance(a, b);
  return edits === 2 && sortCharacters(a) === sortCharacters(b) ? 1 : edits;
}

/** Returns the candidate closest to `name`, or `undefined` when none is within a length-dependent edit distance. */
export function findClosestMatch(name: string, candidates: Iterable<string>): string | undefined {
  const normalizedName = normalizeName(name);
  let best: string | undefined;
  let bestDistance = Math.min(3, Math.floor((normalizedName.length + 1) / 4)) + 1;
  for (const candidate of candidates) {
    const normalizedCandidate = normalizeName(candidate);
    if (Math.abs(normalizedCandidate.length - normalizedName.length) >= bestDistance) continue;
    const typoDistance = getTypoDistance(normalizedName, normalizedCandidate);
    if (typoDistance < bestDistance) [best, bestDistance] = [candidate, typoDistance];
  }
  return best;
}
