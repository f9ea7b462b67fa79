import type { ComponentProps } from "react";
import { LinkButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { CHANNEL_PRESETS, listApiAdapters } from "@/lib/content/presets";
import type { Translate } from "@/lib/i18n/localized-text";
import { getLocalTimeZone } from "@/lib/resolve/time-zone";
import { addCredentialLabels } from "@/lib/view-models/channel-form";
import type { PageContext } from "@/lib/view-models/page-context";
import type { SetupProblem } from "@/lib/view-models/setup-problems";
import { SETUP_MESSAGES } from "./messages";
import { Wizard } from "./wizard";

interface InitialSetupProps extends Pick<ComponentProps<typeof Wizard>, "onFinish"> {
  view: PageContext;
  /** The setup problems of the files on disk, without the draft applied. */
  problems: readonly SetupProblem[];
}

export function InitialSetup({ view, problems, onFinish }: InitialSetupProps) {
  const { installation, saved, t } = view;
  if (saved.disk.stat(saved.configFile)) {
    return problems.length > 0 ? <SetupProblems t={t} problems={problems} /> : <NextSteps t={t} />;
  }
  if (installation.disk.stat(installation.configFile)) return <Notice>{t(SETUP_MESSAGES.drafted)}</Notice>;

  return (
    <Wizard
      adapters={listApiAdapters(installation)}
      channels={CHANNEL_PRESETS.map(addCredentialLabels)}
      timeZone={getLocalTimeZone()}
      onFinish={onFinish}
    />
  );
}

function SetupProblems({ t, problems }: { t: Translate; problems: readonly SetupProblem[] }) {
  return (
    <Card title={t(SETUP_MESSAGES.incomplete)}>
      <div className="grid gap-2">
        {problems.map(({ message, href, command }, index) => (
          <Notice
            key={index}
            tone="warn"
            actions={
              href && (
                <LinkButton small href={href}>
                  {t(SETUP_MESSAGES.resolve)}
                </LinkButton>
              )
            }
          >
            <p>{t(message)}</p>
            {command && <code className="wrap-anywhere select-all">{command}</code>}
          </Notice>
        ))}
      </div>
    </Card>
  );
}

function NextSteps({ t }: { t: Translate }) {
  return (
    <Card title={t(SETUP_MESSAGES.done)} hint={t(SETUP_MESSAGES.start)}>
      <pre className="rounded-lg bg-sunken p-3">{"openclaw gateway run\nopenclaw dashboard"}</pre>
      <div className="mt-4 flex flex-wrap gap-2">
        <LinkButton variant="primary" href="/">
          {t(SETUP_MESSAGES.panorama)}
        </LinkButton>
        <LinkButton href="/tour">{t(SETUP_MESSAGES.tour)}</LinkButton>
      </div>
    </Card>
  );
}
