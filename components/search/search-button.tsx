"use client";
import { Search } from "lucide";
import { lazy, Suspense, useEffect, useState } from "react";
import { Button } from "@/components/ui/button";
import { useTranslator } from "@/components/ui/locale";
import { SEARCH_MESSAGES } from "./messages";
import type { SearchAction } from "./use-search-results";

const loadSearchDialog = () => import("./search-dialog");
const SearchDialog = lazy(loadSearchDialog);

/** Opens the search dialog on click or on Ctrl/Cmd+K. */
export function SearchButton({ search }: { search: SearchAction }) {
  const t = useTranslator();
  const [isOpen, setOpen] = useState(false);

  useEffect(() => {
    const handleKeyDown = (event: KeyboardEvent) => {
      if (!event.ctrlKey && !event.metaKey) return;
      // Preload the dialog when the modifier key is pressed, so that the first characters of the query are not lost.
      void loadSearchDialog();
      if (event.key.toLowerCase() !== "k" || event.shiftKey || event.altKey) return;
      event.preventDefault();
      // Monaco would otherwise treat Ctrl/Cmd+K as the start of a key chord.
      event.stopPropagation();
      setOpen((wasOpen) => !wasOpen);
    };
    addEventListener("keydown", handleKeyDown, true);
    return () => removeEventListener("keydown", handleKeyDown, true);
  }, []);

  return (
    <>
      <Button
        small
        icon={Search}
        aria-label={t(SEARCH_MESSAGES.title)}
        aria-keyshortcuts="Control+K Meta+K"
        onPointerEnter={loadSearchDialog}
        onClick={() => setOpen(true)}
      >
        <span className="max-sm:hidden">{t(SEARCH_MESSAGES.title)}</span>
        <kbd className="font-sans text-muted max-lg:hidden">Ctrl/⌘ K</kbd>
      </Button>
      <Suspense>{isOpen && <SearchDialog search={search} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
