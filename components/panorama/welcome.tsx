import { ServerActionButton } from "@/components/draft/buttons";
import { Logo } from "@/components/shell/logo";
import { LinkButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import type { Translate } from "@/lib/i18n/localized-text";
import type { ActionResult } from "@/lib/view-models/actions/result";
import { WELCOME_MESSAGES } from "./messages";

interface WelcomeProps {
  directory: string;
  openDemo(): Promise<ActionResult<void>>;
  t: Translate;
}

/** The home page shown when the state directory does not exist. */
export function Welcome({ directory, openDemo, t }: WelcomeProps) {
  return (
    <div className="mx-auto grid max-w-3xl justify-items-center gap-4 py-8 text-center sm:py-16">
      <Logo className="size-20" />
      <h1 className="mt-2 text-3xl font-bold tracking-tight text-balance">{t(WELCOME_MESSAGES.title)}</h1>
      <p className="text-base wrap-anywhere text-muted">{t(WELCOME_MESSAGES.lead(directory))}</p>
      <div className="mt-4 grid gap-4 sm:grid-cols-2">
        <Card className="flex flex-col justify-between gap-4">
          <p>{t(WELCOME_MESSAGES.demoHint)}</p>
          <ServerActionButton allowInReadOnly variant="primary" action={openDemo}>
            {t(WELCOME_MESSAGES.demo)}
          </ServerActionButton>
        </Card>
        <Card className="flex flex-col justify-between gap-4">
          <p>{t(WELCOME_MESSAGES.setupHint)}</p>
          <LinkButton href="/setup">{t(WELCOME_MESSAGES.setup)}</LinkButton>
        </Card>
      </div>
      <p className="text-muted">{t(WELCOME_MESSAGES.otherDirectoryHint)}</p>
    </div>
  );
}
