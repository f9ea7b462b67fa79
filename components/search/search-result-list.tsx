import { Autocomplete } from "@base-ui/react/autocomplete";
import { FileText, LayoutGrid, SlidersHorizontal, Sparkles } from "lucide";
import { useEffect, useRef, useState } from "react";
import { Badge } from "@/components/ui/badge";
import type { BehaviorTarget } from "@/components/ui/deferred-behavior";
import { createPropsForwarder } from "@/components/ui/forward-props";
import { Icon } from "@/components/ui/icon";
import { Link, type LinkProps } from "@/components/ui/link";
import { useTranslator } from "@/components/ui/locale";
import type { SearchResult } from "@/lib/view-models/search";
import { RESULT_KIND_LABELS, SEARCH_MESSAGES } from "./messages";

const RESULT_ICONS = { page: LayoutGrid, setting: SlidersHorizontal, file: FileText, skill: Sparkles };

interface SearchResultListProps {
  /** The `<input>` element that controls this result list. */
  target: BehaviorTarget;
  query: string;
  results: SearchResult[];
  /** When true, the highlighted result is opened as soon as there is one. */
  opensHighlighted: boolean;
  onOpen(): void;
}

export function SearchResultList({ target, query, results, opensHighlighted, onOpen }: SearchResultListProps) {
  const t = useTranslator();
  const listRef = useRef<HTMLDivElement>(null);
  const [highlightedResult, setHighlightedResult] = useState<SearchResult>();
  useEffect(() => {
    if (opensHighlighted) listRef.current?.querySelector<HTMLElement>("[data-highlighted]")?.click();
  }, [opensHighlighted, highlightedResult]);

  return (
    <Autocomplete.Root
      inline
      open={results.length > 0}
      items={results}
      itemToStringValue={({ title }) => title}
      filter={null}
      value={query}
      autoHighlight="always"
      keepHighlight
      onItemHighlighted={setHighlightedResult}
    >
      <Autocomplete.Input render={createPropsForwarder(target)} />
      <Autocomplete.List ref={listRef} aria-label={t(SEARCH_MESSAGES.results)}>
        {(result: SearchResult, index) => (
          <Autocomplete.Item
            key={index}
            value={result}
            onClick={onOpen}
            render={(props, { highlighted }) => (
              <SearchResultOption {...props} result={result} tabIndex={-1} aria-selected={highlighted} />
            )}
          />
        )}
      </Autocomplete.List>
    </Autocomplete.Root>
  );
}

function SearchResultOption({
  result: { kind, title, locationLabel, summary, href, isSet },
  ...props
}: { result: SearchResult } & LinkProps) {
  const t = useTranslator();
  return (
    <Link href={href} className="flex items-start gap-3 rounded-lg px-2.5 py-2 aria-selected:bg-sunken" {...props}>
      <Icon icon={RESULT_ICONS[kind]} className="h-[1lh] text-muted" />
      <span className="grid min-w-0 flex-1 gap-0.5">
        <span className="flex flex-wrap items-baseline gap-x-2">
          <span className="font-medium wrap-anywhere">{title}</span>
          {locationLabel !== title && <code className="text-xs text-muted wrap-anywhere">{locationLabel}</code>}
        </span>
        {summary && <span className="truncate text-xs text-muted">{summary}</span>}
      </span>
      {isSet && <Badge tone="good">{t(SEARCH_MESSAGES.isSet)}</Badge>}
      <span className="shrink-0 text-xs leading-5 text-muted">{t(RESULT_KIND_LABELS[kind])}</span>
    </Link>
  );
}
