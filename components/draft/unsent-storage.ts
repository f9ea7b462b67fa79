import type { ChangeBatch } from "@/lib/view-models/actions/draft";

/** The maximum size of a record whose base64 encoding fits the 5 MiB quota of `localStorage`. */
const MAX_RECORD_BYTES = 3_800_000;
const AES_BLOCK_BYTES = 16;

/**
 * A text encoded as its difference from the previously serialized text, so that `before` and `after` do not store a
 * large file twice.
 */
type TextDelta = [prefixLength: number, insertedText: string, suffixLength: number];
type StoredBatch = Omit<ChangeBatch, "changes"> & { changes: Record<string, unknown>[] };

function computeDelta(before: string, after: string): TextDelta {
  const maxLength = Math.min(before.length, after.length);
  let [prefixLength, suffixLength] = [0, 0];
  while (prefixLength < maxLength && before[prefixLength] === after[prefixLength]) prefixLength++;
  while (prefixLength + suffixLength < maxLength && before.at(-1 - suffixLength) === after.at(-1 - suffixLength))
    suffixLength++;
  return [prefixLength, after.slice(prefixLength, after.length - suffixLength), suffixLength];
}

function applyDelta(base: string, [prefixLength, insertedText, suffixLength]: TextDelta): string {
  return base.slice(0, prefixLength) + insertedText + base.slice(base.length - suffixLength);
}

/** Returns `batches` with `convert` applied, in order, to the non-null `before` and `after` of each text change. */
function convertTexts(batches: readonly object[], convert: (value: never) => unknown): StoredBatch[] {
  const convertOrKeepNull = (value: unknown) => (value === null ? null : convert(value as never));
  return (batches as StoredBatch[]).map((batch) => ({
    ...batch,
    changes: batch.changes.map((change) =>
      change.kind === "text"
        ? { ...change, before: convertOrKeepNull(change.before), after: convertOrKeepNull(change.after) }
        : change,
    ),
  }));
}

function serializeBatches(batches: readonly ChangeBatch[]): Uint8Array {
  let previousText = "";
  const stored = convertTexts(batches, (text: string) => computeDelta(previousText, (previousText = text)));
  return new TextEncoder().encode(JSON.stringify(stored));
}

function deserializeBatches(bytes: ArrayBuffer): ChangeBatch[] {
  let previousText = "";
  const stored = JSON.parse(new TextDecoder().decode(bytes)) as StoredBatch[];
  return convertTexts(stored, (delta: TextDelta) => (previousText = applyDelta(previousText, delta))) as ChangeBatch[];
}

function encodeBase64(bytes: Uint8Array): string {
  let binary = "";
  for (let offset = 0; offset < bytes.length; offset += 8192)
    binary += String.fromCharCode(...bytes.subarray(offset, offset + 8192));
  return btoa(binary);
}

const decodeBase64 = (text: string) => Uint8Array.from(atob(text), (character) => character.charCodeAt(0));

/**
 * Stores the unsent change batches of a closing page until the next page sends them. The batches may contain secrets,
 * so they are encrypted with AES-CTR under `base64Key`, which only the server persists.
 */
export class UnsentStorage {
  private readonly key: Promise<CryptoKey>;
  private keystream?: { counter: Uint8Array<ArrayBuffer>; bytes: Uint8Array };

  constructor(
    private readonly storage: Pick<Storage, "getItem" | "setItem" | "removeItem">,
    private readonly storageKey: string,
    base64Key: string,
  ) {
    this.key = crypto.subtle.importKey("raw", decodeBase64(base64Key), "AES-CTR", false, ["encrypt"]);
  }

  /**
   * Precomputes the keystream for one record, because Web Crypto is asynchronous and a `pagehide` handler must be
   * synchronous.
   */
  async prepareKeystream(): Promise<void> {
    const counter = crypto.getRandomValues(new Uint8Array(AES_BLOCK_BYTES));
    this.keystream = {
      counter,
      bytes: new Uint8Array(await this.applyCipher(counter, new Uint8Array(MAX_RECORD_BYTES))),
    };
  }

  canStoreBatches(batches: readonly ChangeBatch[]): boolean {
    return batches.length === 0 || serializeBatches(batches).length <= (this.keystream?.bytes.length ?? 0);
  }

  storeBatches(batches: readonly ChangeBatch[]): void {
    const { keystream } = this;
    if (batches.length === 0 || !keystream || !this.canStoreBatches(batches)) return;
    // The keystream is discarded after one use, because reusing an AES-CTR keystream would expose the plaintext.
    this.keystream = undefined;
    const ciphertext = serializeBatches(batches).map((byte, index) => byte ^ keystream.bytes[index]!);
    const record = `${encodeBase64(keystream.counter)}.${encodeBase64(ciphertext)}`;
    this.storage.setItem(this.storageKey, JSON.stringify([...this.readRecords(), record]));
  }

  /** Decrypts and returns the stored change batches, and removes them from `storage`. */
  async takeBatches(): Promise<ChangeBatch[]> {
    const records = this.readRecords();
    const batches = await Promise.all(records.map((record) => this.decryptRecord(record)));
    // Another tab may have added a record during decryption, so the records are read again and the new ones are
    // preserved.
    const addedRecords = this.readRecords().filter((record) => typeof record === "string" && !records.includes(record));
    if (addedRecords.length > 0) this.storage.setItem(this.storageKey, JSON.stringify(addedRecords));
    else this.storage.removeItem(this.storageKey);
    return batches.flat();
  }

  /**
   * Returns the records stored under `storageKey`: encrypted strings, or the unencrypted batches that Panorama 0.1.0
   * stored.
   */
  private readRecords(): (string | ChangeBatch)[] {
    return JSON.parse(this.storage.getItem(this.storageKey) ?? "[]") as (string | ChangeBatch)[];
  }

  private async decryptRecord(record: string | ChangeBatch): Promise<ChangeBatch[]> {
    if (typeof record !== "string") return [record];
    const [counter, ciphertext] = record.split(".").map(decodeBase64);
    const plaintext = await this.applyCipher(counter!, ciphertext!);
    try {
      return deserializeBatches(plaintext);
    } catch {
      // Parsing fails when the encryption key was deleted with the data directory. The draft was deleted too, so the
      // record is discarded.
      return [];
    }
  }

  /** Encrypts or decrypts `data`, starting at `counter`. Both operations are identical in AES-CTR. */
  private async applyCipher(counter: Uint8Array<ArrayBuffer>, data: Uint8Array<ArrayBuffer>): Promise<ArrayBuffer> {
    return crypto.subtle.encrypt({ name: "AES-CTR", counter, length: 64 }, await this.key, data);
  }
}
