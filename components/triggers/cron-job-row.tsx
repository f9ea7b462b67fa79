import { Pause, Play, Trash2 } from "lucide";
import type { ReactNode } from "react";
import { ServerActionButton } from "@/components/draft/buttons";
import { Badge } from "@/components/ui/badge";
import { Notice } from "@/components/ui/notice";
import type { LocalizedText, Translate } from "@/lib/i18n/localized-text";
import { formatSchedule, formatTimestamp } from "@/lib/resolve/cron/format-schedule";
import { getScheduleErrorMessage, type ListedCronJob } from "@/lib/resolve/cron/jobs";
import { getLocalTimeZone, isTimeZone } from "@/lib/resolve/time-zone";
import type { CronJobActions } from "@/lib/view-models/actions/cron-jobs";
import { SESSION_TARGET_LABELS } from "./form-messages";
import { CRON_JOB_MESSAGES, PENDING_CHANGE_LABELS } from "./messages";

interface CronJobRowProps {
  job: ListedCronJob;
  t: Translate;
  nextRunMs?: number;
  /** Undefined when the job is not editable. */
  actions?: CronJobActions;
  editor?: ReactNode;
}

export function CronJobRow({ job, t, nextRunMs, actions, editor }: CronJobRowProps) {
  const { id, name, enabled, agentId, schedule, sessionTarget, message, lastRun, pending } = job;
  const scheduleTimeZone = schedule.kind === "cron" ? schedule.tz : undefined;
  const timeZone = scheduleTimeZone && isTimeZone(scheduleTimeZone) ? scheduleTimeZone : getLocalTimeZone();
  const scheduleError = getScheduleErrorMessage(schedule);
  const details: [LocalizedText, string | undefined | false][] = [
    [CRON_JOB_MESSAGES.next, nextRunMs !== undefined && t(formatTimestamp(nextRunMs, timeZone))],
    [
      CRON_JOB_MESSAGES.zone,
      scheduleTimeZone ?? (schedule.kind === "cron" ? t(CRON_JOB_MESSAGES.gatewayZone(timeZone)) : timeZone),
    ],
    [
      CRON_JOB_MESSAGES.session,
      Object.hasOwn(SESSION_TARGET_LABELS, sessionTarget)
        ? t(SESSION_TARGET_LABELS[sessionTarget as keyof typeof SESSION_TARGET_LABELS])
        : sessionTarget,
    ],
    [
      CRON_JOB_MESSAGES.last,
      lastRun && [t(formatTimestamp(lastRun.atMs, timeZone)), lastRun.status].filter(Boolean).join(" · "),
    ],
  ];
  return (
    <li aria-label={name} className="grid gap-2 py-4 first:pt-0 last:pb-0">
      <div className="flex flex-wrap items-center gap-2">
        <h3 className={`min-w-0 font-semibold wrap-anywhere ${pending === "removed" ? "line-through" : ""}`}>{name}</h3>
        {agentId && <Badge>{agentId}</Badge>}
        {!enabled && <Badge tone="warn">{t(CRON_JOB_MESSAGES.paused)}</Badge>}
        {job.declarationKey && <Badge>{t(CRON_JOB_MESSAGES.managed)}</Badge>}
        {pending && <Badge tone="layer">{t(PENDING_CHANGE_LABELS[pending])}</Badge>}
        {actions && (
          <div className="ml-auto flex gap-1.5">
            {editor}
            <ServerActionButton
              small
              icon={enabled ? Pause : Play}
              action={actions.setCronJobEnabled.bind(null, id, !enabled)}
            >
              {t(enabled ? CRON_JOB_MESSAGES.pause : CRON_JOB_MESSAGES.resume)}
            </ServerActionButton>
            <ServerActionButton small variant="danger" icon={Trash2} action={actions.removeCronJob.bind(null, id)}>
              {t(CRON_JOB_MESSAGES.remove)}
            </ServerActionButton>
          </div>
        )}
      </div>
      <div className="grid gap-x-6 gap-y-2 md:grid-cols-2">
        <div className="grid min-w-0 content-start gap-1.5">
          <p className="flex flex-wrap items-baseline gap-x-3">
            <span className="font-medium text-layer">{t(formatSchedule(schedule, timeZone))}</span>
            {schedule.kind === "cron" && <code className="text-xs wrap-anywhere text-muted">{schedule.expr}</code>}
          </p>
          <p className="line-clamp-4 border-l-2 border-layer-line pl-3 wrap-anywhere whitespace-pre-wrap text-muted">
            {message.slice(0, 600) || t(CRON_JOB_MESSAGES.payload(job.payloadKind))}
          </p>
        </div>
        <dl className="grid grid-cols-[auto_1fr] content-start gap-x-4 gap-y-0.5 text-xs">
          {details.map(
            ([label, value]) =>
              value && (
                <div key={label.en} className="contents">
                  <dt className="self-center text-muted">{t(label)}</dt>
                  <dd className="min-w-0 wrap-anywhere">{value}</dd>
                </div>
              ),
          )}
        </dl>
      </div>
      {scheduleError && <Notice tone="danger">{t(scheduleError)}</Notice>}
      {lastRun?.error && <Notice tone="warn">{lastRun.error.slice(0, 400)}</Notice>}
    </li>
  );
}
