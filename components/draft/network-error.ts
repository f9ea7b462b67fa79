import type { Translate } from "@/lib/i18n/localized-text";
import type { ActionResult } from "@/lib/view-models/actions/result";

export const SERVER_UNREACHABLE_MESSAGE = {
  en: "Panorama's server is not answering. Start it again and open the new link; your draft is kept.",
  zh: "连不上 Panorama 服务。请重新启动并打开新的链接，草稿不会丢失。",
};

/** Resolves to the result of `request`, converting a rejection (an unreachable server) into a failed `ActionResult`. */
export function catchNetworkError<T>(request: Promise<ActionResult<T>>, t: Translate): Promise<ActionResult<T>> {
  return request.catch(() => ({ ok: false, message: t(SERVER_UNREACHABLE_MESSAGE) }));
}
