"use client";
import { useTranslator } from "@/components/ui/locale";
import { Notice } from "@/components/ui/notice";
import { MISSING_WRITE_KEY } from "@/lib/view-models/actions/write-key";
import { useHasWriteKey } from "./use-has-write-key";

export function WriteKeyNotice() {
  const t = useTranslator();
  return useHasWriteKey() ? null : (
    <Notice tone="warn" role="alert">
      {t(MISSING_WRITE_KEY)}
    </Notice>
  );
}
