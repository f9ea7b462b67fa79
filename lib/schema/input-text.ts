import type { SchemaNode } from "./node";

/**
 * Converts typed `text` to a value for `node`. Text that matches no other type stays a string, so that validation
 * reports it.
 */
export function parseInputText(node: SchemaNode, text: string, previous?: unknown): unknown {
  const shapes = node.anyOf ?? [node];
  const acceptsType = (...types: string[]) => shapes.some((shape) => !shape.enum && types.includes(shape.type ?? ""));
  // A Chinese input method produces full-width digits and "。" as the decimal point.
  const normalized = text.normalize("NFKC").replace("。", ".").trim();
  const choices = shapes.flatMap((shape) => shape.enum ?? (shape.type === "boolean" ? [true, false] : []));
  const choice = choices.find((choice) => String(choice) === normalized);
  if (choice !== undefined) return choice;
  // When strings are accepted, digits stay a string unless `previous` was a number, because a long ID would lose
  // precision.
  if (!acceptsType("number", "integer") || (acceptsType("string") && typeof previous !== "number")) return text;
  const number = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(normalized) ? Number(normalized) : NaN;
  return Math.abs(number) <= Number.MAX_SAFE_INTEGER ? number : text;
}

/** Formats `value` on one line, for an input or a placeholder. */
export function formatInputText(value: unknown): string {
  if (Array.isArray(value)) return value.map(formatInputText).join(", ") || "[]";
  return value === undefined ? "" : typeof value === "object" ? JSON.stringify(value) : String(value);
}
