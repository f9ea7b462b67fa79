import { Link } from "@/components/ui/link";
import type { JsonPath } from "@/lib/formats/json-path";
import type { Translate } from "@/lib/i18n/localized-text";
import { getSettingsHref } from "@/lib/view-models/links";
import { SETTINGS_PAGE_MESSAGES } from "./messages";

/** Renders `path` as breadcrumbs, with each segment linking to its settings form. */
export function Breadcrumbs({ path, t }: { path: JsonPath; t: Translate }) {
  return (
    <nav
      aria-label={t(SETTINGS_PAGE_MESSAGES.breadcrumbs)}
      className="flex flex-wrap gap-x-1.5 font-mono text-[0.8125rem] text-muted"
    >
      <Link href={getSettingsHref([])} className="link">
        openclaw.json
      </Link>
      {path.map((segment, index) => (
        <span key={index} className="min-w-0 wrap-anywhere before:mr-1.5 before:content-['›']">
          <Link
            href={getSettingsHref(path.slice(0, index + 1))}
            aria-current={index === path.length - 1 ? "page" : undefined}
            className="link aria-[current]:text-ink aria-[current]:no-underline"
          >
            {segment}
          </Link>
        </span>
      ))}
    </nav>
  );
}
