"use client";
import { createContext, use, useMemo, type ReactNode } from "react";
import { createTranslator, type Locale, type Translate } from "@/lib/i18n/localized-text";

const LocaleContext = createContext<Translate>(createTranslator("en"));

export function LocaleProvider({ locale, children }: { locale: Locale; children: ReactNode }) {
  return <LocaleContext value={useMemo(() => createTranslator(locale), [locale])}>{children}</LocaleContext>;
}

export function useTranslator(): Translate {
  return use(LocaleContext);
}
