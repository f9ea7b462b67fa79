import { scanDotenv, type DotenvEntry } from "@/lib/formats/dotenv";
import type { Span } from "@/lib/formats/position";
import { memoizeByText } from "@/lib/util/memoize";
import { findRandomTokens } from "./entropy";
import { findLikelySecrets } from "./scan-heuristics";
import { findLiteralSpans, isSafeToDisplay } from "./names";
import {
  createSecret,
  findPrivateKeys,
  findSecretPatterns,
  findUnstructuredSecrets,
  removeOverlaps,
  type Secret,
} from "./patterns";

/** Finds every value in a .env `text` that is not known to be safe, including values in lines that dotenv ignores. */
export const findSecretsInDotenv = memoizeByText((text): Secret[] => {
  const { entries } = scanDotenv(text);
  const secrets = entries.flatMap((entry) => findSecretsInEntry(text, entry));
  // Scan the text between the parsed entries, which contains the comments and malformed lines.
  const gapStarts = [0, ...entries.map(({ valueSpan }) => valueSpan.end)];
  const unparsedSecrets = gapStarts.flatMap((start, index) => {
    const gapText = text.slice(start, entries[index]?.span.start);
    return [...gapText.matchAll(/.+/g)].flatMap(({ 0: line, index: lineOffset }) =>
      findSecretsInLine(line, index > 0 && lineOffset === 0).map((span) =>
        createSecret(line, span, start + lineOffset),
      ),
    );
  });
  // A base64 line that ends in "=" is parsed as a variable name, so variable names are also scanned for random tokens.
  const misreadNames = entries.flatMap(({ span, valueSpan }) => {
    const prefix = text.slice(span.start, valueSpan.start);
    return findRandomTokens(prefix.replace("=", " ")).map((part) => createSecret(prefix, part, span.start));
  });
  const privateKeys = findPrivateKeys(text).map((span) => createSecret(text, span));
  return removeOverlaps(text, [...secrets, ...unparsedSecrets, ...misreadNames, ...privateKeys]);
});

const findSecretsInHarmlessValue = (text: string): Span[] => [...findSecretPatterns(text), ...findLikelySecrets(text)];

function findSecretsInEntry(text: string, { name, value, valueSpan }: DotenvEntry): Secret[] {
  const source = text.slice(valueSpan.start, valueSpan.end);
  const quoteLength = Number(/^(["'`])[^]*\1$/.test(source));
  const span = { start: valueSpan.start + quoteLength, end: valueSpan.end - quoteLength };
  if (findLiteralSpans(value).length === 0) return [];
  if (!isSafeToDisplay(name, value)) return [{ span, path: [name], value }];
  return findSecretsInHarmlessValue(source).map((part) => ({
    ...createSecret(source, part, valueSpan.start),
    path: [name],
  }));
}

const LOOSE_ASSIGNMENT_PATTERN = /^[\s#/;]*(?:(?:export|setx?)\s+|\$env:)?([^\s=＝：#/;]+)\s*[=＝]\s*["'“]?/i;
const LOOSE_KEY_VALUE_PATTERN = /^[\s#/;]*([A-Z][A-Z0-9_]+)(?:\s*[:：]\s*|\s+(?=\S+$))["'“]?/;

function findSecretsInLine(line: string, followsValue: boolean): Span[] {
  const content = line.trim();
  const readValueFrom = (start: number) => {
    const value = line
      .slice(start)
      .trimEnd()
      .replace(/["'”]$/, "");
    return { value, spans: findLiteralSpans(value).length > 0 ? [{ start, end: start + value.length }] : [] };
  };
  // In an unquoted value, # starts a comment, so the text after it may be the rest of the secret.
  if (followsValue && /^#\S/.test(line)) return readValueFrom(1).spans;
  const isComment = /^(#|\/\/)/.test(content);
  const [prefix, name] =
    LOOSE_ASSIGNMENT_PATTERN.exec(line) ??
    (isComment && !line.includes("_") ? null : LOOSE_KEY_VALUE_PATTERN.exec(line)) ??
    [];
  if (prefix) {
    const { value, spans } = readValueFrom(prefix.length);
    return [
      ...findUnstructuredSecrets(prefix),
      ...(isSafeToDisplay(name!, value) ? findSecretsInHarmlessValue(line) : spans),
    ];
  }
  if (isComment || !content) return findUnstructuredSecrets(line);
  // An unparsable line is often a key that was pasted or wrapped onto its own line.
  const valueStart = line.search(/(?<=[=＝：])/);
  return valueStart < 0 && /\s/.test(content)
    ? findUnstructuredSecrets(line)
    : readValueFrom(valueStart < 0 ? line.indexOf(content) : valueStart).spans;
}
