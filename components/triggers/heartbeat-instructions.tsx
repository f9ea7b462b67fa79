import { FileEditor } from "@/components/editor/file-editor";
import { Badge } from "@/components/ui/badge";
import { Notice } from "@/components/ui/notice";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import type { CronJobListing } from "@/lib/resolve/cron/jobs";
import { hasNoHeartbeatTask } from "@/lib/resolve/triggers/heartbeat";
import type { ActionResult } from "@/lib/view-models/actions/result";
import type { PageContext } from "@/lib/view-models/page-context";
import { EditRouteNotice, isRouteEditable } from "./edit-route-notice";
import { HEARTBEAT_MESSAGES, PENDING_CHANGE_LABELS } from "./messages";
import { HeartbeatScratchForm } from "./scratch-form";

function InstructionsNotice({ view: { installation, t }, text }: { view: PageContext; text?: string }) {
  if (text === undefined) return <Notice>{t(HEARTBEAT_MESSAGES.noInstructions)}</Notice>;
  return hasNoHeartbeatTask(installation, text) ? <Notice tone="warn">{t(HEARTBEAT_MESSAGES.noTask)}</Notice> : null;
}

export function HeartbeatFileInstructions({ view, file }: { view: PageContext; file: string }) {
  return (
    <div className="grid gap-3">
      <InstructionsNotice view={view} text={view.installation.disk.read(file)?.text} />
      <FileEditor view={view} file={file} className="h-64" />
    </div>
  );
}

interface HeartbeatScratchInstructionsProps {
  view: PageContext;
  scratch: {
    route: CronJobListing["route"];
    text?: string;
    revision: number;
    isPending: boolean;
    problem?: LocalizedText;
  };
  save(baseRevision: number, text: string): Promise<ActionResult<void>>;
}

export function HeartbeatScratchInstructions({
  view,
  scratch: { route, text, revision, isPending, problem },
  save,
}: HeartbeatScratchInstructionsProps) {
  return (
    <div className="grid gap-3">
      <EditRouteNotice route={route} problem={problem} t={view.t} />
      {isPending && (
        <Badge tone="layer" className="w-fit">
          {view.t(PENDING_CHANGE_LABELS.changed)}
        </Badge>
      )}
      {text !== undefined && (
        <>
          <InstructionsNotice view={view} text={text || undefined} />
          <HeartbeatScratchForm text={text} revision={revision} save={isRouteEditable(route) ? save : undefined} />
        </>
      )}
    </div>
  );
}
