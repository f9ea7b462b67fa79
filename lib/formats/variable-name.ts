export const isVariableName = (text: string): boolean => /^[A-Z_][A-Z\d_]*$/.test(text);

/**
 * Returns whether `text` contains a long alphanumeric run, which is typical of generated keys and not of variable
 * names.
 */
export function hasRandomSegment(text: string): boolean {
  return text.split(/[^A-Za-z\d]/).some((segment) => segment.length >= (/\d/.test(segment) ? 16 : 24));
}

const MAX_WORD_LENGTH = 6;
const NAME_SEGMENT = /^(?:[A-Z\d]*|[A-Z]?[a-z]*\d{0,2})$/;

/**
 * Returns whether `text`, entered as a variable name, may be a secret. A name in lower or mixed case, such as "my_key",
 * is not a secret.
 */
export function isPossibleSecret(text: string): boolean {
  if (hasRandomSegment(text)) return true;
  if (isVariableName(text)) return false;
  const segments = text.split("_");
  if (segments.length === 1) return text.length > MAX_WORD_LENGTH || !/^[A-Za-z]*$/.test(text);
  return !segments.every((segment) => NAME_SEGMENT.test(segment));
}

/**
 * Extracts a secret from `text`, the content of an input in which the secret was pasted over, before or after the
 * variable `name`, or as `name=secret`.
 */
export function extractPastedSecret(text: string, name: string): string {
  const trimmed = text.trim();
  if (name && trimmed.startsWith(name)) return trimmed.slice(name.length).replace(/^\s*=\s*/, "");
  return name && trimmed.endsWith(name) ? trimmed.slice(0, -name.length) : trimmed;
}
