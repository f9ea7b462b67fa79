/**
 * Each pattern matches a group of quote characters that input methods substitute for one another, including the ASCII
 * quote.
 */
const QUOTE_GROUPS = [/[“”＂"]/g, /[‘’＇']/g, /[「」"]/g];

const ENDS_STRING = /^\s*(?:$|[,，、;；:：}｝\]］】]|\/[/*]|#)/;
const STARTS_STRING = /(?:[:：,，、[［【{｛]\s*$)|\/[/*]/;

const countOccurrences = (text: string, character: string) => text.split(character).length - 1;

/**
 * Returns whether the paired quotation marks in `content` are balanced. Single quotes are ignored because they may be
 * apostrophes.
 */
export function hasBalancedQuotes(content: string): boolean {
  return ["“”", "「」"].every(
    ([open, close]) => countOccurrences(content, open!) === countOccurrences(content, close!),
  );
}

/**
 * Converts the curly-quoted string at the start of `line` to a JSON5 `literal`, and returns it with the `length` of the
 * replaced text. Quotes and apostrophes inside the string are preserved. Returns `undefined` if the closing quote
 * cannot be identified.
 */
export function straightenQuotes(line: string): { length: number; literal: string } | undefined {
  const quoteGroup = QUOTE_GROUPS.find((quotes) => line.search(quotes) === 0);
  const indexes = quoteGroup ? Array.from(line.matchAll(quoteGroup), ({ index }) => index).slice(1) : [];
  const closerIndex = indexes.find((index, order) => {
    const nextIndex = indexes[order + 1];
    const following = line.slice(index + 1, nextIndex === undefined ? undefined : nextIndex + 1);
    if (!ENDS_STRING.test(following)) return false;
    return nextIndex === undefined || STARTS_STRING.test(following.slice(0, -1));
  });
  if (closerIndex === undefined) return undefined;
  const content = line.slice(1, closerIndex);
  // A string with a backslash is not converted, because the backslash may be either an escape character or a path
  // separator.
  if (content.includes("\\") || !hasBalancedQuotes(content)) return undefined;
  // If `content` contains the start of another member, the string's closing quote is missing, so no replacement is
  // returned.
  if (/[,，]\s*[\w$]+[:：]\s*["“]/.test(content)) return undefined;
  return { length: closerIndex + 1, literal: `"${content.replaceAll('"', '\\"')}"` };
}
