export const PAGE_LABELS = {
  panorama: { en: "Panorama", zh: "全景图" },
  problems: { en: "Problems", zh: "问题" },
  upgrade: { en: "Upgrade", zh: "升级" },
  history: { en: "History", zh: "历史记录" },
  tour: { en: "Walkthrough", zh: "导览" },
};

export const CONFIG_PAGES = [
  { href: "/settings", label: { en: "All settings", zh: "全部设置" } },
  { href: "/models", label: { en: "Models", zh: "模型" } },
  { href: "/channels", label: { en: "Channels", zh: "渠道" } },
  { href: "/settings/tools", label: { en: "Tools", zh: "工具" } },
  { href: "/gateway", label: { en: "Gateway", zh: "网关" } },
  { href: "/env", label: { en: "Variables", zh: "环境变量" } },
  { href: "/files", label: { en: "Source", zh: "源文件" } },
] as const;
