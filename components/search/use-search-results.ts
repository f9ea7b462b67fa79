import { useEffect, useState } from "react";
import type { ActionResult } from "@/lib/view-models/actions/result";
import type { SearchResult } from "@/lib/view-models/search";

export type SearchAction = (query: string) => Promise<ActionResult<SearchResult[]>>;

export interface SearchResponse {
  query?: string;
  /** Undefined when the search request failed. */
  results?: SearchResult[];
}

// Server actions run sequentially, so keystrokes are debounced into a single request.
const SEARCH_DEBOUNCE_MS = 40;

/** Returns the most recent response, whose `query` may be older than the `query` argument. */
export function useSearchResults(search: SearchAction, query: string): SearchResponse {
  const [response, setResponse] = useState<SearchResponse>({ results: [] });
  useEffect(() => {
    let isCurrent = true;
    const timer = setTimeout(async () => {
      const result = await search(query).catch(() => undefined);
      if (isCurrent) setResponse({ query, results: result?.ok ? result.value : undefined });
    }, SEARCH_DEBOUNCE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [search, query]);
  return response;
}
