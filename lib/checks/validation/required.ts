import type { IdentifiedText } from "../rule";

export const hasValue = (value: unknown): boolean => (typeof value === "string" ? value.trim() !== "" : Boolean(value));

export const describeRequiredWith = (other: string): IdentifiedText => ({
  messageId: "required",
  en: `Required with ${other}.`,
  zh: `设置了 ${other} 时，此项必填。`,
});
