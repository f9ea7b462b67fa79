"use client";
import { SunMoon } from "lucide";
import { useRouter } from "next/navigation";
import { useDraft } from "@/components/draft/provider";
import { Button } from "@/components/ui/button";
import { useTranslator } from "@/components/ui/locale";
import { LANGUAGE_TAGS, type LocalizedText } from "@/lib/i18n/localized-text";
import type { ActionResult } from "@/lib/view-models/actions/result";

const LANGUAGE_NAMES: LocalizedText = { en: "English", zh: "中文" };

function setCookie(cookieName: string, value: string): void {
  document.cookie = `${cookieName}=${value}; path=/; max-age=31536000; samesite=strict`;
}

export function LanguagePicker({ cookieName }: { cookieName: string }) {
  const router = useRouter();
  const otherLocale = useTranslator().locale === "en" ? "zh" : "en";
  const switchLocale = () => {
    setCookie(cookieName, otherLocale);
    router.refresh();
  };
  return (
    <Button variant="quiet" small lang={LANGUAGE_TAGS[otherLocale]} onClick={switchLocale}>
      {LANGUAGE_NAMES[otherLocale]}
    </Button>
  );
}

export function ThemePicker({ cookieName, label }: { cookieName: string; label: string }) {
  const toggleTheme = () => {
    const { dataset } = document.documentElement;
    const isDark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    dataset.theme = isDark ? "light" : "dark";
    setCookie(cookieName, dataset.theme);
  };
  return <Button variant="quiet" small icon={SunMoon} aria-label={label} title={label} onClick={toggleTheme} />;
}

interface VersionPickerProps {
  label: string;
  /** An empty string selects automatic detection. */
  selectedVersion: string;
  choices: { value: string; label: string }[];
  onSelect(version: string): Promise<ActionResult<void>>;
}

export function VersionPicker({ label, selectedVersion, choices, onSelect }: VersionPickerProps) {
  const { runAction, readOnly } = useDraft();
  return (
    <select
      aria-label={label}
      value={selectedVersion}
      disabled={readOnly}
      onChange={({ target: { value } }) => runAction(() => onSelect(value))}
      className="field-sizing-content min-h-7 max-w-56 min-w-0 rounded-lg border bg-surface px-1.5 text-xs font-medium text-ink"
    >
      {choices.map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}
