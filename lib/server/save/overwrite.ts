import { chmodSync, closeSync, fsyncSync, ftruncateSync, openSync, statSync, writeFileSync } from "node:fs";

const OWNER_WRITE = 0o200;
const PERMISSION_BITS = 0o777;
const PADDING_BYTE = 0x0a;

function setMode(file: string, mode: number): void {
  if ((statSync(file).mode & PERMISSION_BITS) !== (mode & PERMISSION_BITS)) chmodSync(file, mode);
}

/**
 * Overwrites `file` with `text` in place, which preserves its inode and therefore its owner, hard links and bind
 * mounts.
 */
export function overwriteFile(file: string, text: string, mode: number): void {
  setMode(file, mode | OWNER_WRITE);
  const descriptor = openSync(file, "r+");
  try {
    const bytes = Buffer.from(text);
    // The new text is padded with newlines to the old size, so that the file remains parsable between the write and the
    // truncation.
    const padded = Buffer.alloc(Math.max(bytes.length, statSync(file).size), PADDING_BYTE);
    bytes.copy(padded);
    writeFileSync(descriptor, padded);
    ftruncateSync(descriptor, bytes.length);
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
    setMode(file, mode);
  }
}

/**
 * Returns whether `bytes` can result from an interrupted `overwriteFile` from `firstText` to `secondText`, or the
 * reverse.
 */
export function isPartialOverwrite(bytes: Buffer, firstText: string, secondText: string): boolean {
  const [first, second] = [Buffer.from(firstText), Buffer.from(secondText)];
  const [minLength, maxLength] = [Math.min(first.length, second.length), Math.max(first.length, second.length)];
  return (
    bytes.length >= minLength &&
    bytes.length <= maxLength &&
    bytes.every((byte, index) => byte === (first[index] ?? PADDING_BYTE) || byte === (second[index] ?? PADDING_BYTE))
  );
}
