"use client";
import { ERROR_PAGE_MESSAGES } from "@/components/shell/messages";
import { Button } from "@/components/ui/button";
import { useTranslator } from "@/components/ui/locale";
import { Page } from "@/components/ui/page";

export default function PageError() {
  const t = useTranslator();
  return (
    <Page title={t(ERROR_PAGE_MESSAGES.crashed)} lead={t(ERROR_PAGE_MESSAGES.crashedHint)}>
      <Button className="self-start" onClick={() => location.reload()}>
        {t(ERROR_PAGE_MESSAGES.retry)}
      </Button>
    </Page>
  );
}
