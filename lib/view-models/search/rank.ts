import type { LocalizedText } from "@/lib/i18n/localized-text";

/** The fields that a query is matched against, all normalized with `normalizeSearchText`. */
export interface SearchEntry {
  /** The entry's key and labels. */
  names: readonly string[];
  /** The keys and labels of the entry's ancestors. */
  ancestorText: string;
  help: string;
  /** Bonus added to the match score, which orders equally good matches. */
  weight: number;
}

export const normalizeSearchText = (text: string): string => text.normalize("NFKC").toLowerCase();
export const normalizeLocalizedText = (localizedText: LocalizedText | undefined): string[] =>
  localizedText ? [normalizeSearchText(localizedText.en), normalizeSearchText(localizedText.zh)] : [];

const MAX_QUERY_CHARS = 200;
const WORD_SEGMENTER = new Intl.Segmenter("zh", { granularity: "word" });

/** Splits `query` into terms. Chinese has no spaces, so Han runs are split by dictionary-based segmentation. */
function tokenizeQuery(query: string): string[] {
  const tokens = query.match(/\p{sc=Han}+|[^\p{sc=Han}\s.。,、/[\]"'*]+/gu) ?? [];
  return tokens.flatMap((token) =>
    /\p{sc=Han}/u.test(token) ? [...WORD_SEGMENTER.segment(token)].map(({ segment }) => segment) : token,
  );
}

/** Score of a query term, by the field and position in which it matches. */
const SCORES = { wholeName: 10, startOfWord: 7, insideWord: 6, ancestor: 5, help: 1 };

function scoreName(name: string, term: string): number {
  const matchIndex = name.indexOf(term);
  if (matchIndex < 0) return 0;
  if (name === term || name === `${term}s`) return SCORES.wholeName;
  return matchIndex === 0 || name[matchIndex - 1] === " " ? SCORES.startOfWord : SCORES.insideWord;
}

function scoreTerm({ names, ancestorText, help }: SearchEntry, term: string): number {
  const bestNameScore = names.reduce((maxScore, name) => Math.max(maxScore, scoreName(name, term)), 0);
  if (bestNameScore > 0) return bestNameScore;
  if (ancestorText.includes(term)) return SCORES.ancestor;
  return help.includes(term) ? SCORES.help : 0;
}

/** Returns the entries that match every term of `query`, in descending order of score. */
export function rankSearchEntries<Entry extends SearchEntry>(
  indexes: readonly (readonly Entry[])[],
  query: string,
): Entry[] {
  const phrase = normalizeSearchText(query.slice(0, MAX_QUERY_CHARS)).trim();
  const terms = tokenizeQuery(phrase);
  const matches: { entry: Entry; score: number }[] = [];
  for (const entries of terms.length > 0 ? indexes : []) {
    for (const entry of entries) {
      if (!terms.every((term) => scoreTerm(entry, term) > 0)) continue;
      const averageScore = terms.reduce((sum, term) => sum + scoreTerm(entry, term), 0) / terms.length;
      matches.push({ entry, score: (entry.names.includes(phrase) ? SCORES.wholeName : averageScore) + entry.weight });
    }
  }
  return matches.sort((a, b) => b.score - a.score).map(({ entry }) => entry);
}
