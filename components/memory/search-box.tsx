"use client";
import { useRouter } from "next/navigation";
import { useEffect, useRef, useTransition } from "react";
import { Input } from "@/components/ui/input";
import { useTranslator } from "@/components/ui/locale";
import { MEMORY_MESSAGES } from "./messages";

const SEARCH_DEBOUNCE_MS = 150;

/** Writes the typed query to the `searchText` search param after a debounce. The server renders the results. */
export function NoteSearchInput({ query, agentId }: { query: string; agentId: string }) {
  const t = useTranslator();
  const router = useRouter();
  const [isPending, startTransition] = useTransition();
  const inputRef = useRef<HTMLInputElement>(null);
  const timerRef = useRef<ReturnType<typeof setTimeout>>(undefined);

  useEffect(() => () => clearTimeout(timerRef.current), []);
  useEffect(() => {
    if (inputRef.current && inputRef.current !== document.activeElement) inputRef.current.value = query;
  }, [query]);

  function scheduleSearch(searchText: string) {
    const href = `?${new URLSearchParams({ agent: agentId, ...(searchText.trim() && { q: searchText }) })}`;
    clearTimeout(timerRef.current);
    timerRef.current = setTimeout(
      () => startTransition(() => router.replace(href, { scroll: false })),
      SEARCH_DEBOUNCE_MS,
    );
  }

  return (
    <Input
      ref={inputRef}
      type="search"
      defaultValue={query}
      aria-label={t(MEMORY_MESSAGES.search)}
      aria-busy={isPending}
      placeholder={t(MEMORY_MESSAGES.search)}
      // Ignore input during IME composition, because uncommitted pinyin is not a query.
      onInput={({ currentTarget, nativeEvent }) => nativeEvent.isComposing || scheduleSearch(currentTarget.value)}
      onCompositionEnd={({ currentTarget }) => scheduleSearch(currentTarget.value)}
    />
  );
}
