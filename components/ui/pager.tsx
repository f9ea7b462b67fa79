import type { Translate } from "@/lib/i18n/localized-text";
import { parseNonNegativeInteger } from "@/lib/view-models/query";
import { LinkButton } from "./button";

export interface ListPage<T> {
  items: T[];
  start: number;
  size: number;
  total: number;
}

/**
 * Returns up to `size` items starting at `from`, the raw search param. An invalid or out-of-range offset selects the
 * first page.
 */
export function paginateItems<T>(items: readonly T[], from: string | undefined, size: number): ListPage<T> {
  const requestedOffset = parseNonNegativeInteger(from) ?? 0;
  const start = requestedOffset < items.length ? requestedOffset : 0;
  return { items: items.slice(start, start + size), start, size, total: items.length };
}

/** Previous and next links for `page`. `preservedParams` holds the other search params to include in each link. */
export function Pager({
  page: { start, size, total },
  preservedParams,
  t,
}: {
  page: ListPage<unknown>;
  preservedParams?: Record<string, string>;
  t: Translate;
}) {
  if (total <= size && start === 0) return null;
  const getPageHref = (from: number) =>
    `?${new URLSearchParams({ ...preservedParams, from: String(Math.max(0, from)) })}`;
  return (
    <div className="flex items-center justify-end gap-2 text-xs text-muted">
      {`${start + 1}–${Math.min(total, start + size)} / ${total}`}
      {start > 0 && (
        <LinkButton small scroll={false} href={getPageHref(start - size)}>
          {t({ en: "Previous", zh: "上一页" })}
        </LinkButton>
      )}
      {start + size < total && (
        <LinkButton small scroll={false} href={getPageHref(start + size)}>
          {t({ en: "Next", zh: "下一页" })}
        </LinkButton>
      )}
    </div>
  );
}
