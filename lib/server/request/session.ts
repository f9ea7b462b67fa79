import Negotiator from "negotiator";
import { cookies, headers } from "next/headers";
import { createTranslator, LOCALES, type Locale, type Translate } from "@/lib/i18n/localized-text";
import { BROWSER_COOKIE, getCookieName, hasSessionCookie, hasWriteKey, isSameOriginRequest } from "../http/guard";
import { getServerRuntime } from "../runtime";
import { getPracticeDashboard, getUserDashboard, markPagesStale, type DashboardService } from "./dashboard-service";

export const LOCALE_COOKIE = "panorama-language";
export const THEME_COOKIE = "panorama-theme";

/** An authenticated request from one browser. */
export interface RequestSession {
  dashboard: DashboardService;
  /** Identifies this browser's draft. */
  browserId: string;
  t: Translate;
  readOnly: boolean;
  /**
   * Whether the request includes the write key, which writing and revealing secrets require in addition to the session
   * cookie.
   */
  canWrite: boolean;
}

/** Called by every page and server action. It repeats the checks of `authorizeRequest` as a second line of defense. */
export async function getRequestSession(kind: "page" | "action" = "page"): Promise<RequestSession> {
  const [requestHeaders, cookieStore] = await Promise.all([headers(), cookies()]);
  const getHeader = (name: string) => requestHeaders.get(name);
  const { token, readOnly } = getServerRuntime();
  if (!isSameOriginRequest(getHeader, kind === "action") || !hasSessionCookie(getHeader, token))
    throw new Error(`Forbidden: the ${kind} request failed the Host, Origin or credential check`);
  const dashboard = cookieStore.get(getCookieName("practice", getHeader("host") ?? ""))?.value
    ? getPracticeDashboard()
    : getUserDashboard();
  const locale = negotiateLocale(cookieStore.get(LOCALE_COOKIE)?.value, getHeader("accept-language") ?? "");
  return {
    dashboard,
    browserId: cookieStore.get(BROWSER_COOKIE)?.value ?? "",
    t: createTranslator(locale),
    readOnly,
    canWrite: hasWriteKey(getHeader, token),
  };
}

function negotiateLocale(selected: string | undefined, acceptLanguage: string): Locale {
  const preferredTags = [selected, ...new Negotiator({ headers: { "accept-language": acceptLanguage } }).languages()];
  return (
    preferredTags.flatMap((tag) => LOCALES.filter((locale) => tag?.toLowerCase().split("-")[0] === locale))[0] ?? "en"
  );
}

/** Switches this browser to or from the practice copy. Sets a cookie, so it may be called only from a server action. */
export async function setPracticeMode(isEnabled: boolean): Promise<void> {
  const name = getCookieName("practice", (await headers()).get("host") ?? "");
  const cookieStore = await cookies();
  if (isEnabled) cookieStore.set(name, "1", { httpOnly: true, sameSite: "strict" });
  else cookieStore.delete(name);
  // The cookie also applies to this browser's other tabs, so they must re-render.
  markPagesStale();
}
