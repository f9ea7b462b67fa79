import { join } from "pathe";
import * as z from "zod/mini";
import { getBundledRelease } from "@/lib/openclaw/releases";
import { readRecord, writeRecord } from "./data-directory";

export interface Preferences {
  /** The OpenClaw release selected in the header. */
  version?: string;
  /**
   * The OpenClaw version that was installed when `version` was selected, or `null` if none was installed. Older records
   * omit this field.
   */
  installedVersion?: string | null;
  /** Keys of the dismissed findings. Read them with `readDismissedKeys`, which translates legacy keys. */
  dismissed: string[];
}

const PREFERENCES_SCHEMA: z.ZodMiniType<Partial<Preferences>> = z.partial(
  z.object({ version: z.string(), installedVersion: z.nullable(z.string()), dismissed: z.array(z.string()) }),
);

const getPreferencesFile = (dataDirectory: string) => join(dataDirectory, "preferences.json");

export function readPreferences(dataDirectory: string): Preferences {
  return { dismissed: [], ...readRecord(getPreferencesFile(dataDirectory), PREFERENCES_SCHEMA) };
}

/**
 * Returns the version selected in `preferences`, or `undefined` if `installedVersion` was installed after that
 * selection and therefore supersedes it.
 */
export function getChosenVersion(preferences: Preferences, installedVersion: string | undefined): string | undefined {
  const { version } = preferences;
  if (version === undefined || installedVersion === undefined) return version;
  const isSuperseded =
    preferences.installedVersion === undefined
      ? getBundledRelease(version) === getBundledRelease(installedVersion)
      : preferences.installedVersion !== installedVersion;
  return isSuperseded ? undefined : version;
}

export function updatePreferences(dataDirectory: string, update: Partial<Preferences>): void {
  writeRecord(getPreferencesFile(dataDirectory), { ...readPreferences(dataDirectory), ...update });
}
