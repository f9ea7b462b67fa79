import { basename, join } from "pathe";
import { getChildEntries } from "@/lib/formats/json-path";
import { parseJson5 } from "@/lib/formats/json5/parse";
import type { Span } from "@/lib/formats/position";
import { memoizeByInstallation, type Installation } from "@/lib/installation";
import { getEnvFile } from "@/lib/installation/paths";
import { getConfig } from "@/lib/resolve/config";
import { groupBy } from "@/lib/util/group-by";
import { memoizeByText } from "@/lib/util/memoize";
import { findLikelySecrets } from "./scan-heuristics";
import { findLiteralSpans, isSecretName } from "./names";
import { createSecret, findSecretPatterns, removeOverlaps, type Secret } from "./patterns";
import { findSecretsInDotenv } from "./scan-dotenv";
import { findInJsonStrings, findSecretsInJson } from "./scan-json";

export { isSecretName, isSecretPath } from "./names";
export type { Secret };

export type FileSyntax = "json" | "dotenv" | "prose";

export function getFileSyntax(installation: Installation, file: string): FileSyntax {
  const isBackup = file.startsWith(`${installation.configFile}.`);
  if (isBackup || /\.json[5c]?$/i.test(file) || getConfig(installation).files.includes(file)) return "json";
  return /^\.env\b|\.env$/i.test(basename(file)) ? "dotenv" : "prose";
}

/**
 * Returns the secrets in `text`, sorted by offset and non-overlapping. `text` may be another version of `file`, such as
 * one from history.
 */
export function findSecretsInFile(
  installation: Installation,
  file: string,
  text = installation.disk.read(file)?.text ?? "",
): Secret[] {
  const syntax = getFileSyntax(installation, file);
  if (syntax === "prose") return findProseSecrets(installation, text);
  const detectedSecrets = syntax === "json" ? findSecretsInJson(text) : findSecretsInDotenv(text);
  const findKnownSecrets = getKnownSecretFinder(installation);
  const knownSecrets = findKnownSecrets(text).map((span) => createSecret(text, span));
  const allSecrets = removeOverlaps(text, [...detectedSecrets, ...knownSecrets]);
  if (syntax === "dotenv" || parseJson5(text).problem) return allSecrets;
  const isUnchanged =
    allSecrets.length === detectedSecrets.length &&
    allSecrets.every((secret, index) => secret === detectedSecrets[index]);
  return isUnchanged && !text.includes("\\")
    ? detectedSecrets
    : removeOverlaps(text, [...detectedSecrets, ...findInJsonStrings(text, findKnownSecrets)]);
}

const findSecretsInProse = memoizeByText((text): Span[] => [
  ...findSecretPatterns(text, true),
  ...findLikelySecrets(text),
]);

export function findProseSecrets(installation: Installation, text: string): Secret[] {
  const spans = [...getKnownSecretFinder(installation)(text), ...findSecretsInProse(text)];
  return removeOverlaps(
    text,
    spans.map((span) => createSecret(text, span)),
  );
}

/** Returns the secret values in the config, the .env files and Panorama's process environment. */
export const getSecretValues = memoizeByInstallation((installation): Set<string> => {
  const { disk, cwd, env, unchanged } = installation;
  const readText = (file: string) => disk.read(file)?.text ?? "";
  const secrets = [
    ...getConfig(installation).files.flatMap((file) => findSecretsInJson(readText(file))),
    ...[getEnvFile(installation), join(cwd, ".env")].flatMap((file) => findSecretsInDotenv(readText(file))),
  ];
  const environmentSecrets = Object.entries(env).flatMap(([name, value = ""]) =>
    isSecretName(name) && findLiteralSpans(value).length > 0 ? [value] : [],
  );
  const values = new Set(
    [...secrets.map(({ value }) => value), ...environmentSecrets].map((value) =>
      value.replace(/^(Bearer|Basic) /, "").trim(),
    ),
  );
  // A dummy key such as "lmstudio" often equals its provider's id, which must not be masked.
  const removeConfigKeys = (value: unknown) => {
    if (typeof value !== "object") return;
    for (const [key, child] of getChildEntries(value)) {
      if (typeof key === "string" && /^[a-z-]+$/i.test(key)) values.delete(key);
      removeConfigKeys(child);
    }
  };
  if ([...values].some((value) => /^[a-z-]+$/i.test(value))) removeConfigKeys(getConfig(installation).value);
  // Include the secrets that a draft replaces: they are still active and may also appear in a note.
  return unchanged ? new Set([...values, ...getSecretValues(unchanged)]) : values;
});

/** Known secrets shorter than this are not searched for, because they would match ordinary words. */
export const MIN_KNOWN_SECRET_LENGTH = 8;

/** Returns a function that finds all known secret values in one pass over a text, by matching their prefixes. */
const getKnownSecretFinder = memoizeByInstallation((installation): ((text: string) => Span[]) => {
  const values = [...getSecretValues(installation)].filter(({ length }) => length >= MIN_KNOWN_SECRET_LENGTH);
  const valuesByPrefix = groupBy(values, (value) => value.slice(0, MIN_KNOWN_SECRET_LENGTH));
  if (valuesByPrefix.size === 0) return () => [];
  const prefixPattern = new RegExp(
    [...valuesByPrefix.keys()].map((start) => start.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")).join("|"),
    "g",
  );
  return (text) => {
    const spans: Span[] = [];
    for (let match = prefixPattern.exec(text); match; match = prefixPattern.exec(text)) {
      const start = match.index;
      const length = valuesByPrefix
        .get(match[0])!
        .reduce(
          (longest, value) => (value.length > longest && text.startsWith(value, start) ? value.length : longest),
          0,
        );
      if (length > 0) spans.push({ start, end: start + length });
      prefixPattern.lastIndex = start + Math.max(1, length);
    }
    return spans;
  };
});
