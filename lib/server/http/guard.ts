import { createHash, createHmac, timingSafeEqual } from "node:crypto";
import { parseCookie } from "cookie";
import { WRITE_KEY_HEADER } from "@/lib/view-models/actions/write-key";

type HeaderGetter = (name: string) => string | null | undefined;

// Any port is accepted, because an SSH tunnel may use a different local port.
const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d{1,5})?$/i;

export const BROWSER_COOKIE = "panorama-browser";

/** Cookies are not scoped by port, so the name includes the port to separate dashboards on one machine. */
export function getCookieName(purpose: string, host: string): string {
  return `panorama-${purpose}-${/:(\d+)$/.exec(host)?.[1] ?? "80"}`;
}

export function matchesToken(candidate: string | null | undefined, token: string): boolean {
  const digest = (text: string) => createHash("sha256").update(text).digest();
  return timingSafeEqual(digest(candidate ?? ""), digest(token));
}

/**
 * Rejects a non-loopback `Host` (DNS rebinding), and a foreign `Origin` or a write without one (cross-site request).
 */
export function isSameOriginRequest(getHeader: HeaderGetter, isWrite: boolean): boolean {
  const [host, origin] = [getHeader("host") ?? "", getHeader("origin")];
  return LOOPBACK_HOST.test(host) && (origin ? origin === `http://${host}` : !isWrite);
}

/**
 * Derives the credential for `purpose` as an HMAC under `token`, so that neither the other credential nor `token` can
 * be computed from it.
 */
export function deriveCredential(token: string, purpose: "cookie" | "write-key"): string {
  return createHmac("sha256", token).update(purpose).digest("base64url");
}

/**
 * Returns whether the request has a valid session cookie. Browsers send the cookie to every port of the host, so it
 * authorizes only reading masked pages.
 */
export function hasSessionCookie(getHeader: HeaderGetter, token: string): boolean {
  const cookie = parseCookie(getHeader("cookie") ?? "")[getCookieName("token", getHeader("host") ?? "")];
  return matchesToken(cookie, deriveCredential(token, "cookie"));
}

export function hasWriteKey(getHeader: HeaderGetter, token: string): boolean {
  return matchesToken(getHeader(WRITE_KEY_HEADER), deriveCredential(token, "write-key"));
}

export function buildContentSecurityPolicy(nonce: string, allowEval: boolean): string {
  return [
    "default-src 'self'",
    `script-src 'self' 'nonce-${nonce}'${allowEval ? " 'unsafe-eval'" : ""}`,
    // Monaco inserts inline `<style>` elements.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "font-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");
}
