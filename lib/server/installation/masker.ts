import { createHmac, hkdfSync, randomBytes } from "node:crypto";
import { join } from "pathe";
import * as z from "zod/mini";
import { createMasker } from "@/lib/secrets/masking";
import { isExpectedError } from "../errors";
import { readRecord, writeRecord } from "../storage/data-directory";

export type Masker = ReturnType<typeof createMasker> & {
  /**
   * The base64 key that encrypts the edits that a closing tab could not send. The key has the same lifetime as the
   * masks in those edits.
   */
  unsentEditsKey: string;
};

const MASK_KEY_SCHEMA = z.object({ key: z.string().check(z.regex(/^[0-9a-f]{64}$/)) });

const generateKey = () => randomBytes(32).toString("hex");

/** Masks are HMACs under `key`, so a mask cannot be used to test guesses of its secret. */
export function createKeyedMasker(key: string = generateKey()): Masker {
  return {
    ...createMasker((secret) => createHmac("sha256", key).update(secret).digest("hex").slice(0, 8)),
    unsentEditsKey: Buffer.from(hkdfSync("sha256", key, "", "unsent-edits", 32)).toString("base64"),
  };
}

/** Stores the key in `dataDirectory`, so that the masks in an open editor stay valid after a server restart. */
export function createPersistentMasker(dataDirectory: string): Masker {
  const file = join(dataDirectory, "mask-key.json");
  try {
    const stored = readRecord(file, MASK_KEY_SCHEMA)?.key;
    const key = stored ?? generateKey();
    if (!stored) writeRecord(file, { key }, { fsync: false });
    return createKeyedMasker(key);
  } catch (error) {
    if (!isExpectedError(error)) throw error;
    return createKeyedMasker();
  }
}
