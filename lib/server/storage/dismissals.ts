import type { Finding } from "@/lib/checks/rule";
import { getFindings } from "@/lib/checks/run";
import { memoizeByInstallation, type Installation } from "@/lib/installation";
import { addToGroup } from "@/lib/util/group-by";
import { computeSha256 } from "./data-directory";
import { isLegacyFindingKey, listLegacyFindingKeys } from "./format-1/finding-keys";
import { readPreferences, updatePreferences } from "./preferences";

/** Public keys differ in length from format 1 keys, so that one stored list can contain both kinds. */
const KEY_LENGTH = 24;

/** A finding's `key` may contain user data, so the browser and the preferences receive only its hash. */
export function getPublicFindingKey({ key }: Finding): string {
  return computeSha256(key).slice(0, KEY_LENGTH);
}

/** One legacy key can match several findings, such as two at the same path. */
const getKeysByLegacyKey = memoizeByInstallation((installation): Map<string, string[]> => {
  const keysByLegacyKey = new Map<string, string[]>();
  for (const finding of getFindings(installation)) {
    for (const legacyKey of listLegacyFindingKeys(installation, finding))
      addToGroup(keysByLegacyKey, legacyKey, getPublicFindingKey(finding));
  }
  return keysByLegacyKey;
});

/**
 * Returns the public keys of the dismissed findings, with legacy keys translated. A legacy key that matches no finding
 * of `installations` is returned unchanged, because its finding may appear again.
 */
export function readDismissedKeys(dataDirectory: string, installations: Installation[]): Set<string> {
  const migrateKey = (key: string) => {
    const keys = installations.flatMap((installation) => getKeysByLegacyKey(installation).get(key) ?? []);
    return keys.length > 0 ? keys : key;
  };
  return new Set(
    readPreferences(dataDirectory).dismissed.flatMap((key) => (isLegacyFindingKey(key) ? migrateKey(key) : key)),
  );
}

/** Adds or removes `publicKey`, and stores the translations of the legacy keys that match in `installations`. */
export function updateDismissedKeys(
  dataDirectory: string,
  installations: Installation[],
  publicKey: string,
  isDismissed: boolean,
): void {
  const keys = readDismissedKeys(dataDirectory, installations);
  if (isDismissed) keys.add(publicKey);
  else keys.delete(publicKey);
  updatePreferences(dataDirectory, { dismissed: [...keys] });
}
