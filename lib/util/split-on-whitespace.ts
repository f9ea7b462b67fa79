/** Splits `text` into an array, so that long lists of names can be written compactly. */
export const splitOnWhitespace = (text: string): string[] => text.trim().split(/\s+/);
