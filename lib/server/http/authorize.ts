import { randomBytes } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { parseCookie, stringifySetCookie } from "cookie";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import { WRITE_KEY_FRAGMENT, WRITE_KEY_HEADER } from "@/lib/view-models/actions/write-key";
import type { ServerRuntime } from "../runtime";
import {
  BROWSER_COOKIE,
  buildContentSecurityPolicy,
  deriveCredential,
  getCookieName,
  hasSessionCookie,
  hasWriteKey,
  isSameOriginRequest,
  matchesToken,
} from "./guard";
import type { OneTimeCode } from "./one-time-code";

export const YEAR_SECONDS = 365 * 24 * 60 * 60;

const FOREIGN_ORIGIN = {
  en: "Panorama answers only its own pages, on 127.0.0.1 or localhost.",
  zh: "Panorama 只接受自身页面通过 127.0.0.1 或 localhost 发出的请求。",
};
const NO_TOKEN = {
  en: "Open the link that openclaw-panorama printed in your terminal. It changes at each start.",
  zh: "请打开 openclaw-panorama 在终端里打印的链接。每次启动，链接都会变化。",
};

function sendRejection(response: ServerResponse, status: number, { en, zh }: LocalizedText): false {
  response.writeHead(status, { "content-type": "text/plain; charset=utf-8" }).end(`${en}\n\n${zh}\n`);
  return false;
}

/** Runs before every request. Returns `true` when the request may proceed; otherwise `response` has been sent. */
export function authorizeRequest(
  request: IncomingMessage,
  response: ServerResponse,
  { token }: ServerRuntime,
  oneTimeCode: OneTimeCode,
  isDev: boolean,
): boolean {
  const getHeader = (name: string) => request.headers[name]?.toString();
  const policy = buildContentSecurityPolicy(randomBytes(16).toString("base64"), isDev);
  // Next reads the nonce for its script tags from this request header.
  request.headers["content-security-policy"] = policy;
  response.setHeader("content-security-policy", policy);
  response.setHeader("x-content-type-options", "nosniff");
  response.setHeader("referrer-policy", "same-origin");
  response.setHeader("cross-origin-resource-policy", "same-origin");

  const isWrite = request.method !== "GET" && request.method !== "HEAD";
  if (!isSameOriginRequest(getHeader, isWrite) || !request.url?.startsWith("/"))
    return sendRejection(response, 403, FOREIGN_ORIGIN);

  const url = new URL(`http://127.0.0.1${request.url}`);
  if (
    !isWrite &&
    (matchesToken(url.searchParams.get("token"), token) || oneTimeCode.redeemCode(url.searchParams.get("code")))
  ) {
    const options = { httpOnly: true, sameSite: "strict", path: "/" } as const;
    const browser = parseCookie(getHeader("cookie") ?? "")[BROWSER_COOKIE] ?? randomBytes(12).toString("hex");
    url.searchParams.delete("token");
    url.searchParams.delete("code");
    response.setHeader("set-cookie", [
      stringifySetCookie(getCookieName("token", getHeader("host") ?? ""), deriveCredential(token, "cookie"), options),
      stringifySetCookie(BROWSER_COOKIE, browser, { ...options, maxAge: YEAR_SECONDS }),
    ]);
    // This redirect is the only response that contains the write key. The key is in the URL fragment, which browsers
    // never send in requests.
    const fragment = WRITE_KEY_FRAGMENT + deriveCredential(token, "write-key");
    const location = url.pathname.replace(/^\/+/, "/") + url.search + fragment;
    response.writeHead(303, { location, "cache-control": "no-store" }).end();
    return false;
  }
  // A write key from a previous server start results in status 401, which makes the tab retry its edits until the user
  // opens the new launch link.
  const hasStaleWriteKey = getHeader(WRITE_KEY_HEADER) !== undefined && !hasWriteKey(getHeader, token);
  return (hasSessionCookie(getHeader, token) && !hasStaleWriteKey) || sendRejection(response, 401, NO_TOKEN);
}
