import { Tabs } from "@/components/ui/tabs";
import { CONFIG_PAGES } from "@/lib/content/navigation";
import type { Translate } from "@/lib/i18n/localized-text";
import { SHELL_MESSAGES } from "./messages";

/** Navigation tabs for the pages of layer 1 (global config). */
export function ConfigTabs({ current, t }: { current: (typeof CONFIG_PAGES)[number]["href"]; t: Translate }) {
  const tabs = CONFIG_PAGES.map(({ href, label }) => ({ href, label: t(label), current: href === current }));
  return <Tabs label={t(SHELL_MESSAGES.configPages)} tabs={tabs} />;
}
