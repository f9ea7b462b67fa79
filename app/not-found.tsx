import { ERROR_PAGE_MESSAGES } from "@/components/shell/messages";
import { LinkButton } from "@/components/ui/button";
import { Page } from "@/components/ui/page";
import { getPageTranslator } from "@/lib/server/pages/context";

export default async function NotFound() {
  const t = await getPageTranslator();
  return (
    <Page title={t(ERROR_PAGE_MESSAGES.notFound)}>
      <LinkButton href="/" className="self-start">
        {t(ERROR_PAGE_MESSAGES.home)}
      </LinkButton>
    </Page>
  );
}
