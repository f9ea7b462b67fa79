import { Settings } from "lucide";
import { FindingNotices } from "@/components/shell/finding-notices";
import { LinkButton } from "@/components/ui/button";
import { Card, EmptyState } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { Pager, paginateItems } from "@/components/ui/pager";
import { convertCronJobToForm, createEmptyCronJobForm, isEditableInForm } from "@/lib/changes/cron-job-form";
import { getObjectAtPath, isObject } from "@/lib/formats/json-path";
import { getAgents } from "@/lib/resolve/agents";
import {
  getCronJobsFile,
  getCronJobStore,
  getFileCronJobs,
  getNextRunMs,
  isSchedulerEnabled,
  type CronJobListing,
} from "@/lib/resolve/cron/jobs";
import { getWeekSchedule } from "@/lib/resolve/triggers/week";
import { getEffectiveConfig } from "@/lib/resolve/variables";
import type { CronJobActions } from "@/lib/view-models/actions/cron-jobs";
import { getFileHref, getSettingsHref } from "@/lib/view-models/links";
import type { PageContext } from "@/lib/view-models/page-context";
import { CronJobDialog } from "./cron-job-dialog";
import { CronJobRow } from "./cron-job-row";
import { EditRouteNotice, isRouteEditable } from "./edit-route-notice";
import { CRON_JOB_MESSAGES, EDIT_ROUTE_MESSAGES, TRIGGER_TAB_LABELS } from "./messages";
import { WeekTimeline } from "./week-timeline";

interface CronJobPanelProps {
  view: PageContext;
  agentId: string;
  listing: CronJobListing;
  actions: CronJobActions;
  from?: string;
}

export function CronJobPanel({ view, agentId, listing: { route, jobs, problem }, actions, from }: CronJobPanelProps) {
  const { installation, t } = view;
  const page = paginateItems(
    jobs.toSorted((a, b) => Number(!!a.declarationKey) - Number(!!b.declarationKey)),
    from,
    25,
  );
  const week = getWeekSchedule(
    installation,
    agentId,
    problem ? undefined : jobs.filter(({ pending }) => pending !== "removed"),
  );
  const file = getCronJobsFile(installation);
  const hasLegacyJobsFile =
    getCronJobStore(installation) === "database" && getFileCronJobs(installation).jobs.length > 0;
  const canEdit = isRouteEditable(route) && !problem;
  const channels = Object.entries(getObjectAtPath(getEffectiveConfig(installation), ["channels"]));
  const dialogProps = {
    saveCronJob: actions.saveCronJob,
    previewCronJob: actions.previewCronJob,
    agents: getAgents(installation).map(({ id }) => id),
    channels: channels.flatMap(([id, settings]) => (isObject(settings) && id !== "defaults" ? [id] : [])),
  };
  // Findings for an invalid schedule or an unreadable jobs file are omitted here, because both are reported inline.
  const findings = view.getFindings().filter(({ rule }) => rule === "misdirected-job");

  return (
    <>
      <Card title={t(CRON_JOB_MESSAGES.week)}>
        <WeekTimeline week={week} t={t} />
      </Card>
      <Card
        title={t(TRIGGER_TAB_LABELS.jobs)}
        hint={canEdit && t(installation.isPractice ? CRON_JOB_MESSAGES.practice : EDIT_ROUTE_MESSAGES[route])}
        actions={
          <>
            {installation.disk.stat(file) && (
              <LinkButton variant="quiet" href={getFileHref(installation, file)}>
                jobs.json
              </LinkButton>
            )}
            <LinkButton variant="quiet" icon={Settings} href={getSettingsHref(["cron"])}>
              {t(CRON_JOB_MESSAGES.settings)}
            </LinkButton>
            {canEdit && <CronJobDialog {...dialogProps} initialValues={createEmptyCronJobForm(agentId)} />}
          </>
        }
      >
        <div className="grid gap-4">
          <EditRouteNotice route={route} problem={problem} t={t} />
          {hasLegacyJobsFile && <Notice tone="warn">{t(CRON_JOB_MESSAGES.legacyFile)}</Notice>}
          {!isSchedulerEnabled(installation) && <Notice tone="warn">{t(CRON_JOB_MESSAGES.schedulerOff)}</Notice>}
          <FindingNotices findings={findings} t={t} />
          {jobs.length === 0 && !problem && <EmptyState>{t(CRON_JOB_MESSAGES.none)}</EmptyState>}
          <ul className="divide-y empty:hidden">
            {page.items.map((job, index) => {
              const isJobEditable = canEdit && job.pending !== "removed" && !job.declarationKey;
              const editor = isEditableInForm(job) && (
                <CronJobDialog {...dialogProps} id={job.id} initialValues={convertCronJobToForm(job)} />
              );
              return (
                <CronJobRow
                  key={`${index} ${job.id}`}
                  job={job}
                  t={t}
                  nextRunMs={getNextRunMs(installation, job, week.nowMs)}
                  actions={isJobEditable ? actions : undefined}
                  editor={editor}
                />
              );
            })}
          </ul>
          <Pager page={page} t={t} />
        </div>
      </Card>
    </>
  );
}
