import { cache } from "react";
import type { Translate } from "@/lib/i18n/localized-text";
import type { PageContext } from "@/lib/view-models/page-context";
import { getUnmaskedContext } from "../request/context";
import { createPageContext } from "../request/page-context";
import { getRequestSession } from "../request/session";

export const getPageContext = cache(async (): Promise<PageContext> => createPageContext(await getUnmaskedContext()));

export async function getPageTranslator(): Promise<Translate> {
  return (await getRequestSession()).t;
}
