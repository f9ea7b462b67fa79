import { isAbsolute } from "pathe";
import { parseByteSize } from "@/lib/formats/byte-size";
import { parseDuration } from "@/lib/formats/duration";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import type { ValueFormat } from "@/lib/openclaw/value-formats";

interface FormatValidator extends LocalizedText {
  accepts(text: string): boolean;
  /** Validates a numeric value. Types other than string and number are left to schema validation. */
  acceptsNumber?(value: number): boolean;
}

const parseHttpUrl = (text: string): URL | undefined =>
  URL.canParse(text) && /^\s*https?:/i.test(text) ? new URL(text) : undefined;
const isOrigin = (text: string): boolean => parseHttpUrl(text)?.href === `${parseHttpUrl(text)?.origin}/`;

export const INVALID_DURATION_MESSAGE: LocalizedText = {
  en: 'Must be a duration such as "30m" or "1h30m". The units are ms, s, m, h and d.',
  zh: '必须是时长，例如 "30m" 或 "1h30m"。可用的单位有 ms、s、m、h、d。',
};

export const FORMAT_VALIDATORS: Record<ValueFormat, FormatValidator> = {
  duration: {
    ...INVALID_DURATION_MESSAGE,
    accepts: (text) => parseDuration(text) !== undefined,
    acceptsNumber: (value) => value >= 0,
  },
  positiveDuration: {
    en: 'Must be a duration above zero, such as "30d" or "12h".',
    zh: '必须是大于零的时长，例如 "30d" 或 "12h"。',
    accepts: (text) => Boolean(parseDuration(text, "d")),
    acceptsNumber: (value) => value > 0,
  },
  byteSize: {
    en: 'Must be a size such as "500kb" or "2gb", with no space.',
    zh: '必须是大小，例如 "500kb" 或 "2gb"，中间不能有空格。',
    accepts: (text) => parseByteSize(text) !== undefined,
    acceptsNumber: (value) => value >= 0,
  },
  text: {
    en: "Must be in quotes, because a long ID loses digits as a number.",
    zh: "必须加上引号，否则较长的 ID 会因当作数字而丢失位数。",
    accepts: () => true,
    acceptsNumber: () => false,
  },
  notBlank: { en: "Must not be blank.", zh: "不能是空白。", accepts: (text) => text.trim() !== "" },
  httpUrl: {
    en: "Must be a URL that starts with http:// or https://.",
    zh: "必须是以 http:// 或 https:// 开头的网址。",
    accepts: (text) => parseHttpUrl(text) !== undefined,
  },
  httpsUrl: {
    en: "Must be a URL that starts with https://.",
    zh: "必须是以 https:// 开头的网址。",
    accepts: (text) => parseHttpUrl(text)?.protocol === "https:",
  },
  hostName: {
    en: "Must be a host name alone, such as api.example.com.",
    zh: "只能写主机名，例如 api.example.com。",
    accepts: (text) => /^[\p{L}\d][\p{L}\d.-]*$|^\[?[\da-f]{0,4}:[\da-f]{0,4}:[\da-f:.]*\]?$/iu.test(text.trim()),
  },
  homePath: {
    en: 'Must be an absolute path, or start with "~/".',
    zh: '必须是绝对路径，或以 "~/" 开头。',
    accepts: (text) => isAbsolute(text.trim().replace(/^~(?=$|[\\/])/, "/")),
  },
  cssWidth: {
    en: 'Must be a CSS width such as "960px" or "min(1280px, 82%)".',
    zh: '必须是 CSS 宽度，例如 "960px" 或 "min(1280px, 82%)"。',
    accepts: (text) =>
      /^(none|(min|max)-content|[\d.]+([a-z]+|%)|(calc|clamp|min|max|fit-content)\(.+\))$/i.test(text.trim()),
  },
  origin: {
    en: "Must be an http or https address with no path, such as https://example.com.",
    zh: "必须是不带路径的 http 或 https 地址，例如 https://example.com。",
    accepts: isOrigin,
  },
  secureOrigin: {
    en: "Must be an https address with no path. Only localhost may use http.",
    zh: "必须是不带路径的 https 地址，只有本机地址可以用 http。",
    accepts: (text) =>
      isOrigin(text) && /^(https:|http:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/])/.test(new URL(text).href),
  },
  absolutePath: { en: "Must be an absolute path.", zh: "必须是绝对路径。", accepts: (text) => isAbsolute(text.trim()) },
  executable: {
    en: "Must be a program's name or path alone, with no arguments, quotes or shell characters.",
    zh: "只能写程序的名称或路径，不能带参数、引号或 shell 特殊字符。",
    accepts: (text) => !/[\0\r\n;&|`$<>"']/.test(text.trim()) && /^[.~]|[\\/]|^[\w+][\w.+-]*$/.test(text.trim()),
  },
  relativeModule: {
    en: 'Must be a relative path that does not use "..", "~" or ":".',
    zh: "必须是相对路径，且不能使用“..”“~”或“:”。",
    accepts: (text) => !/^$|^[/~]|:|(^|[\\/])\.\.($|[\\/])/.test(text.trim()),
  },
  modelRef: {
    en: 'Must be "provider/model", or empty.',
    zh: '必须写成 "供应商/模型"，或者留空。',
    accepts: (text) => /^$|^[^/]+\/./.test(text.trim()),
  },
  mount: {
    en: 'Must start with an absolute path on the host, such as "/srv/data:/data:ro".',
    zh: '必须以宿主机上的绝对路径开头，例如 "/srv/data:/data:ro"。',
    accepts: (text) => isAbsolute(text.trim()),
  },
};
