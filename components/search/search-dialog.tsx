import type { BaseUIEvent } from "@base-ui/react/types";
import { useState, type ComponentProps, type KeyboardEvent } from "react";
import { useDeferredBehavior } from "@/components/ui/deferred-behavior";
import { Dialog } from "@/components/ui/dialog";
import { isImeKey } from "@/components/ui/ime";
import { Input } from "@/components/ui/input";
import { useTranslator } from "@/components/ui/locale";
import { SEARCH_MESSAGES } from "./messages";
import { useSearchResults, type SearchAction } from "./use-search-results";

// The result list is a separate chunk, so that the search input renders before Base UI has loaded.
const importResultList = () => import("./search-result-list");

export default function SearchDialog({ search, onClose }: { search: SearchAction; onClose(): void }) {
  const t = useTranslator();
  const { loaded, load, renderElement } = useDeferredBehavior(importResultList);
  const [query, setQuery] = useState("");
  const [isOpenRequested, setOpenRequested] = useState(false);
  const response = useSearchResults(search, query);
  const { results = [] } = response;
  const isResponseCurrent = response.query === query;

  const updateQuery = (text: string) => {
    setQuery(text);
    setOpenRequested(false);
  };
  const inputProps: ComponentProps<"input"> = {
    role: "combobox",
    "aria-label": t(SEARCH_MESSAGES.prompt),
    ...(!loaded && { "aria-expanded": false }),
    placeholder: t(SEARCH_MESSAGES.prompt),
    enterKeyHint: "go",
    onFocus: ({ currentTarget }) => load(currentTarget),
    onChange: ({ target, nativeEvent }) => (nativeEvent as InputEvent).isComposing || updateQuery(target.value),
    onCompositionEnd: ({ currentTarget }) => updateQuery(currentTarget.value),
    onKeyDown(event) {
      if (isImeKey(event) || event.key === "Enter")
        (event as BaseUIEvent<KeyboardEvent<HTMLInputElement>>).preventBaseUIHandler();
      if (isImeKey(event) || event.key !== "Enter") return;
      event.preventDefault();
      setOpenRequested(true);
    },
  };

  const resultSummary = results.length > 0 ? SEARCH_MESSAGES.count(results.length) : SEARCH_MESSAGES.noResults;
  const status = response.results ? resultSummary : SEARCH_MESSAGES.failed;
  return (
    <Dialog wide title={t(SEARCH_MESSAGES.title)} onClose={onClose}>
      {renderElement(Input, inputProps)}
      <div
        aria-busy={!loaded || !isResponseCurrent}
        className="-mx-2 h-[min(28rem,50dvh)] *:max-h-full *:overflow-y-auto"
      >
        {loaded && (
          <loaded.module.SearchResultList
            target={loaded.target}
            query={query}
            results={results}
            // Enter may be pressed before the response arrives, and must not open a result of the previous query.
            opensHighlighted={isOpenRequested && isResponseCurrent}
            onOpen={onClose}
          />
        )}
      </div>
      <p className="flex min-h-4 justify-between gap-4 text-xs text-muted">
        <span role="status">{response.query !== undefined && t(status)}</span>
        <span className="shrink-0 max-sm:hidden">{t(SEARCH_MESSAGES.keyboardHint)}</span>
      </p>
    </Dialog>
  );
}
