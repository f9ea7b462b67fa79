import { prefixTableKeys } from "@/lib/formats/pattern-table";
import type { SettingHelpTable } from "./types";

export const TOOLS_WEB_HELP: SettingHelpTable = prefixTableKeys(["tools.web"], {
  "": {
    label: { en: "Web search and fetch", zh: "网络搜索与抓取" },
    help: { en: "How the agent searches the web and reads pages.", zh: "agent 如何搜索网络、读取网页。" },
    common: true,
  },
  search: {
    label: { en: "Search (web_search)", zh: "搜索（web_search）" },
    help: {
      en: "Which service answers searches, and how much it returns.",
      zh: "由哪家服务提供搜索，以及返回多少结果。",
    },
    common: true,
  },
  "search.enabled": {
    label: { en: "Offer web search", zh: "提供网络搜索" },
    help: { en: "When off, no agent has the web_search tool.", zh: "关闭后，所有 agent 都没有 web_search 工具。" },
    common: true,
  },
  "search.provider": {
    label: { en: "Search provider", zh: "搜索供应商" },
    help: {
      en: "Its key is kept with its plugin, not in this block.",
      zh: "供应商的密钥保存在对应插件的配置里，不在此处。",
    },
    common: true,
  },
  "search.maxResults": {
    label: { en: "Results per search", zh: "每次搜索的结果数" },
    help: { en: "More results cost more tokens.", zh: "结果越多，消耗的 token 越多。" },
    common: true,
  },
  "search.timeoutSeconds": {
    label: { en: "Search timeout", zh: "搜索超时" },
    help: { en: "A search that takes longer fails.", zh: "超过这个时间，搜索即告失败。" },
    unit: "s",
    common: true,
  },
  "search.cacheTtlMinutes": {
    label: { en: "Reuse results for", zh: "搜索结果缓存时间" },
    help: {
      en: "The same query within this time is answered from the cache.",
      zh: "在这段时间内，相同的查询直接使用缓存。",
    },
    unit: "min",
    common: true,
  },
  "search.apiKey": {
    label: { en: "Search key (old place)", zh: "搜索密钥（旧位置）" },
    help: {
      en: "Early versions kept the Brave key here. It now belongs under plugins.entries.brave.config.webSearch.",
      zh: "早期版本把 Brave 密钥放在这里，现在应放到 plugins.entries.brave.config.webSearch 下。",
    },
  },
  "search.gemini": {
    label: { en: "Gemini search (old place)", zh: "Gemini 搜索（旧位置）" },
    help: {
      en: "These settings now belong under plugins.entries.google.config.webSearch.",
      zh: "这些设置现在应放到 plugins.entries.google.config.webSearch 下。",
    },
  },
  "search.gemini.apiKey": {
    label: { en: "Gemini key (old place)", zh: "Gemini 密钥（旧位置）" },
    help: {
      en: "Move it to the google plugin, or set GEMINI_API_KEY.",
      zh: "请移到 google 插件下，或设置 GEMINI_API_KEY。",
    },
  },
  "search.openaiCodex": {
    label: { en: "Codex's own search", zh: "Codex 原生搜索" },
    help: {
      en: "Lets Codex models search through OpenAI instead of the provider above.",
      zh: "让 Codex 模型直接通过 OpenAI 搜索，而不经过上面的供应商。",
    },
  },
  fetch: {
    label: { en: "Fetch (web_fetch)", zh: "抓取（web_fetch）" },
    help: {
      en: "How a page is downloaded, and how much of it the model sees.",
      zh: "如何下载网页，以及模型能看到其中多少内容。",
    },
    common: true,
  },
  "fetch.enabled": {
    label: { en: "Offer web fetch", zh: "提供网页抓取" },
    help: { en: "When off, no agent has the web_fetch tool.", zh: "关闭后，所有 agent 都没有 web_fetch 工具。" },
    common: true,
  },
  "fetch.provider": {
    label: { en: "Fetch provider", zh: "抓取供应商" },
    help: {
      en: "The service that is asked when OpenClaw cannot extract a page itself. Unset picks one that has a key.",
      zh: "OpenClaw 自己提取不了网页时改用的服务。未设置时自动选用已有密钥的服务。",
    },
    common: true,
  },
  "fetch.maxChars": {
    label: { en: "Characters per page", zh: "每个网页的字符数" },
    help: {
      en: "The page's text is cut here. It never exceeds the ceiling, so raise both together.",
      zh: "网页正文在此处截断。它不会超过字符数上限，调大时两项要一起改。",
    },
    unit: "chars",
    common: true,
  },
  "fetch.maxCharsCap": {
    label: { en: "Ceiling on characters", zh: "字符数上限" },
    help: {
      en: "The most that a fetch may return, even if the agent asks for more.",
      zh: "一次抓取最多返回的字符数，agent 要求更多也不会超过。",
    },
    unit: "chars",
    common: true,
  },
  "fetch.maxResponseBytes": {
    label: { en: "Download limit", zh: "下载大小上限" },
    help: {
      en: "The download stops here, before any text is extracted.",
      zh: "下载到这个大小即停止，之后才提取正文。",
    },
    unit: "bytes",
    common: true,
  },
  "fetch.timeoutSeconds": {
    label: { en: "Fetch timeout", zh: "抓取超时" },
    help: { en: "A page that takes longer fails.", zh: "超过这个时间，抓取即告失败。" },
    unit: "s",
    common: true,
  },
  "fetch.cacheTtlMinutes": {
    label: { en: "Reuse pages for", zh: "网页缓存时间" },
    help: {
      en: "The same address within this time is not downloaded again.",
      zh: "在这段时间内，同一网址不会重复下载。",
    },
    unit: "min",
    common: true,
  },
  "fetch.maxRedirects": {
    label: { en: "Redirects to follow", zh: "最多跟随的重定向次数" },
    help: { en: "A longer chain of redirects fails.", zh: "重定向次数更多时，抓取失败。" },
    common: true,
  },
  "fetch.readability": {
    label: { en: "Keep only the main text", zh: "只提取正文" },
    help: { en: "Drops menus, adverts and footers from the page.", zh: "去掉网页中的菜单、广告和页脚。" },
    common: true,
  },
  "fetch.userAgent": {
    label: { en: "User-Agent", zh: "User-Agent" },
    help: { en: "How OpenClaw introduces itself to websites.", zh: "OpenClaw 访问网站时使用的身份标识。" },
    common: true,
  },
  "fetch.headers": {
    label: { en: "Extra request headers", zh: "附加请求头" },
    help: {
      en: "Sent to every site that the agent fetches, so keep credentials out.",
      zh: "agent 抓取任何网站时都会带上，不要放入凭据。",
    },
  },
  "fetch.useTrustedEnvProxy": {
    label: { en: "Trust the proxy in the environment", zh: "信任环境变量中的代理" },
    help: {
      en: "Fetches through HTTP(S)_PROXY and lets the proxy resolve names.",
      zh: "通过 HTTP(S)_PROXY 抓取，并由代理解析域名。",
    },
  },
  "fetch.ssrfPolicy": {
    label: { en: "Private addresses", zh: "内网地址访问" },
    help: {
      en: "Exceptions to the rule that the agent may not fetch from your own network.",
      zh: "agent 默认不能抓取内网地址，这里设置例外。",
    },
  },
  "fetch.ssrfPolicy.allowRfc2544BenchmarkRange": {
    label: { en: "Allow 198.18.0.0/15", zh: "允许 198.18.0.0/15" },
    help: {
      en: "Needed behind a fake-IP proxy such as Clash or Surge.",
      zh: "使用 Clash、Surge 等代理的 fake-IP 模式时需要开启。",
    },
  },
});
