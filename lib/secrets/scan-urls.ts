import type { Span } from "@/lib/formats/position";
import { isRandomString, UUID } from "./entropy";
import { isSecretPlaceholder } from "./labeled-values";
import { findMatchingSpans } from "./matches";

const URL_TAIL = /:\/\/([^\s/?#"'`<>\\\u0080-\uffff]*)([^\s"'`<>()[\]\\\u0080-\uffff]*)/g;
const URL_PART = /([/?&#;])(?:([\w.-]{1,40})=(?![=/&]|$))?([^/?&#;]+)/g;
const MIN_PART_LENGTH = 12;

/** Matches the URL path segments that are followed by the public id of a resource, such as "commit" or "issues". */
const RESOURCE_SEGMENT =
  /^(?:commits?|blob|tree|raw|compare|archive|resolve|blame|gists?|d|e|folders|files?|docx?|docs|wiki|sheets|base|drive|assets|attachments|images?|img|static|media|videos?|channel|playlist|track|album|episode|status|posts?|articles?|p|items?|dp|abs|papers?|pages?|issues|pull|questions|answer|accounts|zones|projects|users?|archives|sha256|packages|deployments|models)$/i;
const PUBLIC_HOST =
  /(?:^|\.)(?:github(?:usercontent)?\.com|notion\.(?:so|site)|medium\.com|youtube\.com|youtu\.be|bilibili\.com|chromewebstore\.google\.com|huggingface\.co|wikipedia\.org|mp\.weixin\.qq\.com)$/i;
const PUBLIC_PARAMETER = /^(?:utm_\w+|v|q|ref|rev|sha|hash|commit|list|model|version|page|spm|\w*id)$/i;
const SECRET_PARAMETER = /^(?:ak|sk|k|appid|\w*key|\w*auth)$/i;
/**
 * Matches URLs that trigger an action, such as webhooks. A UUID counts as a secret in such a URL, and as a resource id
 * in other URLs.
 */
const ENDPOINT = /hook|mcp|sse\b|ping|push|notify|trigger|bot|send|sub(?:scri|\/)|feed|secret|private|token|key/i;
const PUBLIC_FILE = /\.(?:png|jpe?g|gif|webp|svg|ico|css|m?js|html?|md|pdf|zip|t?gz|whl|mp[34]|woff2?)$/i;
/** Matches a URL slug that ends with a hexadecimal id, such as "my-article-title-3f2a9c1b7d4e". */
const SLUG_WITH_ID = /^(?:[a-z]+-){3,}[\da-f]+$/i;

function findSecretsInUrl(host: string, tail: string, offset: number): Span[] {
  const isPublicHost = PUBLIC_HOST.test(host);
  const isEndpoint = ENDPOINT.test(host + tail);
  const spans: Span[] = [];
  let previousSegment = "";
  for (const { 0: part, 1: separator, 2: name = "", 3: rawValue = "", index } of tail.matchAll(URL_PART)) {
    const value = rawValue.replace(/(?:\.[a-z]{2,5})?[.,:!*]{0,3}$/, "");
    const isPublic =
      isPublicHost ||
      (name ? PUBLIC_PARAMETER.test(name) : separator === "/" && RESOURCE_SEGMENT.test(previousSegment)) ||
      PUBLIC_FILE.test(rawValue) ||
      SLUG_WITH_ID.test(value) ||
      /%[89a-f]|\$\{/i.test(value);
    const isSecret = SECRET_PARAMETER.test(name)
      ? isRandomString(value, 8) || UUID.test(value)
      : !isPublic &&
        (UUID.test(value)
          ? isEndpoint
          : isRandomString(value.replace(/%[\da-f]{2}/gi, "/"), /^[a-z-]+$/.test(value) ? 20 : MIN_PART_LENGTH));
    const start = offset + index + part.length - rawValue.length;
    if (isSecret) spans.push({ start, end: start + value.length });
    previousSegment = value;
  }
  return spans;
}

/**
 * Matches a URL password that contains an unescaped slash. Digits alone before the slash are excluded, because they are
 * a port number.
 */
const PASSWORD_WITH_SLASH = /:\/\/[\w.%-]{0,64}:(?!\d{1,5}[/?]|\$)([^\s@"'<>/]{0,200}\/[^\s@"'<>]{0,200})@[\w[]/dg;
/**
 * Matches a password in a connection string without `://`: Go's `user:password@tcp(host)`, Oracle's
 * `user/password@host`, or a proxy's `user:password@host:port`.
 */
const PASSWORD_WITHOUT_SCHEME =
  /(?<![\w.:/@-])[\w.-]{1,64}:([^\s"'<>/]{1,200})@(?:(?:tcp|unix)\(|[\w.-]{1,200}:\d{2,5}\b)|\bjdbc:\w{1,20}:\w{1,20}:\w{1,64}\/([^\s@]{1,200})@/dg;

/**
 * Matches a proxy share link, such as a `vmess://` URL, which encodes its credentials in the host or user component.
 */
const PROXY_LINK = /\b(?:vmess|vless|ssr?|trojan|hysteria2?|hy2|tuic):\/\/([\w+/=%:-]{6,4096})/dg;

/**
 * Scans the URLs in `text`. Returns `secrets`, the spans of their tokens and passwords, and `urls`, the span of each
 * URL without its scheme name.
 */
export function scanUrls(text: string): { secrets: Span[]; urls: Span[] } {
  const urls = [...text.matchAll(URL_TAIL)];
  const isPassword = (value: string) => !isSecretPlaceholder(value);
  const passwords = text.includes("@")
    ? [PASSWORD_WITH_SLASH, PASSWORD_WITHOUT_SCHEME].flatMap((pattern) => findMatchingSpans(text, pattern, isPassword))
    : [];
  return {
    secrets: [
      ...passwords,
      ...findMatchingSpans(text, PROXY_LINK, isPassword),
      ...urls.flatMap(({ 1: host = "", 2: tail = "", index }) => findSecretsInUrl(host, tail, index + 3 + host.length)),
    ],
    urls: urls.map(({ 0: url, index }) => ({ start: index, end: index + url.length })),
  };
}
