import type { LocalizedText } from "@/lib/i18n/localized-text";

const INVALID_ID = {
  en: "Name the provider with letters, digits and dashes, such as my-server.",
  zh: "供应商名称请使用字母、数字和连字符，如 my-server。",
};
const INVALID_BASE_URL = {
  en: "The API address must be a full address that starts with https:// or http://.",
  zh: "API 地址须是以 https:// 或 http:// 开头的完整地址。",
};
const MISSING_MODELS = { en: "Name at least one model.", zh: "请至少填写一个模型。" };

/** Returns a message for each invalid field of a new provider. It needs no installation, so the form calls it too. */
export function validateProviderFields(
  id: string,
  baseUrl: string,
  modelIds: readonly string[],
): Record<string, LocalizedText> {
  return {
    ...(!/^[a-z0-9][\w.-]*$/i.test(id.trim()) && { id: INVALID_ID }),
    ...(!(/^https?:\/\//i.test(baseUrl.trim()) && URL.canParse(baseUrl)) && { baseUrl: INVALID_BASE_URL }),
    ...(modelIds.length === 0 && { models: MISSING_MODELS }),
  };
}
