import { Trash2 } from "lucide";
import { StageChangesButton } from "@/components/draft/buttons";
import { StageChangesSwitch } from "@/components/draft/stage-switch";
import { FileEditor } from "@/components/editor/file-editor";
import { SettingFields } from "@/components/fields/setting-fields";
import { Badge } from "@/components/ui/badge";
import { LinkButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { planHookToggle } from "@/lib/changes/hooks";
import { getBootStatus, getBootstrapStatus, SKIP_BOOTSTRAP_PATH } from "@/lib/resolve/triggers/boot";
import { getFileHref } from "@/lib/view-models/links";
import type { PageContext } from "@/lib/view-models/page-context";
import { BOOTSTRAP_STATE_MESSAGES, STARTUP_MESSAGES } from "./messages";

interface StartupCardProps {
  view: PageContext;
  agentId: string;
}

export function BootCard({ view, agentId }: StartupCardProps) {
  const { installation, t } = view;
  const { file, hookOn, runs, reason } = getBootStatus(installation, agentId);
  const { changes, alsoStarts } = planHookToggle(installation, !hookOn);
  return (
    <Card
      title="BOOT.md"
      hint={t(reason)}
      actions={
        <Badge tone={runs ? "good" : "neutral"}>
          {t(runs ? STARTUP_MESSAGES.willRun : STARTUP_MESSAGES.willNotRun)}
        </Badge>
      }
    >
      <div className="grid gap-3">
        <div className="flex items-center gap-3 rounded-xl bg-sunken p-3">
          <StageChangesSwitch label={t(STARTUP_MESSAGES.hook)} checked={hookOn} changes={changes} />
          <div className="min-w-0">
            <p className="font-medium">{t(STARTUP_MESSAGES.hook)}</p>
            <p className="text-xs text-muted">{t(STARTUP_MESSAGES.hookHint)}</p>
          </div>
        </div>
        {alsoStarts.length > 0 && <Notice tone="warn">{t(STARTUP_MESSAGES.alsoStarts(alsoStarts))}</Notice>}
        <FileEditor view={view} file={file} className="h-64" />
      </div>
    </Card>
  );
}

export function BootstrapCard({ view, agentId }: StartupCardProps) {
  const { installation, t } = view;
  const { file, state } = getBootstrapStatus(installation, agentId);
  const { label, description } = BOOTSTRAP_STATE_MESSAGES[state];
  const text = installation.disk.read(file)?.text;
  return (
    <Card
      title="BOOTSTRAP.md"
      hint={t(description)}
      actions={<Badge tone={state === "waiting" ? "warn" : "neutral"}>{t(label)}</Badge>}
    >
      <div className="grid gap-4">
        {text !== undefined && (
          <div className="flex gap-2">
            <LinkButton small href={getFileHref(installation, file)}>
              {t(STARTUP_MESSAGES.open)}
            </LinkButton>
            <StageChangesButton
              small
              variant="danger"
              icon={Trash2}
              changes={[{ kind: "text", file, before: text, after: null }]}
            >
              {t(STARTUP_MESSAGES.remove)}
            </StageChangesButton>
          </div>
        )}
        <SettingFields view={view} paths={[SKIP_BOOTSTRAP_PATH]} />
        <Notice>{t(STARTUP_MESSAGES.skipNote)}</Notice>
      </div>
    </Card>
  );
}
