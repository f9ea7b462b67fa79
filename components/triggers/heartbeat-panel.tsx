import clsx from "clsx";
import type { ReactNode } from "react";
import { StageChangesButton } from "@/components/draft/buttons";
import { SettingFields } from "@/components/fields/setting-fields";
import { Badge } from "@/components/ui/badge";
import { LinkButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Link } from "@/components/ui/link";
import { buildAgentHeartbeatChanges } from "@/lib/changes/heartbeat";
import { formatPath } from "@/lib/formats/json-path";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { getAgents, type Agent } from "@/lib/resolve/agents";
import { formatInterval } from "@/lib/resolve/cron/format-schedule";
import { DEFAULT_HEARTBEAT_PATH, getHeartbeatStatus } from "@/lib/resolve/triggers/heartbeat";
import { getSettingsHref } from "@/lib/view-models/links";
import type { PageContext } from "@/lib/view-models/page-context";
import { describeHeartbeatTarget, HEARTBEAT_MESSAGES } from "./messages";

const HEARTBEAT_FIELD_PATHS = [
  ["every"],
  ["activeHours", "start"],
  ["activeHours", "end"],
  ["activeHours", "timezone"],
  ["target"],
  ["to"],
];

export function HeartbeatPanel({
  view,
  agent,
  instructions,
}: {
  view: PageContext;
  agent: Agent;
  instructions: ReactNode;
}) {
  const { installation, t } = view;
  const { path, file } = getHeartbeatStatus(installation, agent.id);
  const usesDefaults = path === DEFAULT_HEARTBEAT_PATH;
  const canOverride = usesDefaults && agent.path && getAgents(installation).length > 1;
  return (
    <>
      <Card title={t(HEARTBEAT_MESSAGES.agents)} hint={t(HEARTBEAT_MESSAGES.agentsHint)}>
        <AgentHeartbeatList view={view} currentAgentId={agent.id} />
      </Card>
      <div className="grid items-start gap-5 lg:grid-cols-2">
        <div className="grid min-w-0 gap-5">
          <Card
            title={file ? "HEARTBEAT.md" : t(HEARTBEAT_MESSAGES.instructions)}
            hint={!file && t(HEARTBEAT_MESSAGES.inScratch)}
          >
            {instructions}
          </Card>
          <Card title={t(HEARTBEAT_MESSAGES.contract)}>
            <ReplyContract view={view} agentId={agent.id} />
          </Card>
        </div>
        <Card
          title={t(usesDefaults ? HEARTBEAT_MESSAGES.shared : HEARTBEAT_MESSAGES.settings(agent.id))}
          hint={<code className="text-xs">{formatPath(path)}</code>}
          actions={
            <>
              {canOverride && (
                <StageChangesButton small changes={buildAgentHeartbeatChanges(installation, agent.id)}>
                  {t(HEARTBEAT_MESSAGES.addOverride)}
                </StageChangesButton>
              )}
              <LinkButton small href={getSettingsHref(path)}>
                {t(HEARTBEAT_MESSAGES.more)}
              </LinkButton>
            </>
          }
        >
          <SettingFields view={view} paths={HEARTBEAT_FIELD_PATHS.map((fieldPath) => [...path, ...fieldPath])} />
        </Card>
      </div>
    </>
  );
}

function AgentHeartbeatList({
  view: { installation, t },
  currentAgentId,
}: {
  view: PageContext;
  currentAgentId: string;
}) {
  return (
    <ul className="grid max-h-96 gap-1 overflow-y-auto">
      {getAgents(installation).map(({ id }) => {
        const { runs, reason, everyMs, activeHours, target } = getHeartbeatStatus(installation, id);
        const hoursLabel = activeHours
          ? `${activeHours.start}–${activeHours.end} ${activeHours.timeZone}`
          : t(HEARTBEAT_MESSAGES.allDay);
        return (
          <li
            key={id}
            aria-label={id}
            className={clsx(
              "flex flex-wrap items-center gap-x-3 gap-y-1 rounded-lg px-3 py-2",
              id === currentAgentId && "bg-layer-soft",
            )}
          >
            <Link href={`?part=heartbeat&agent=${id}`} scroll={false} className="link min-w-20 font-medium">
              {id}
            </Link>
            <Badge tone={runs ? "good" : "neutral"}>
              {t(runs ? formatInterval(everyMs!) : HEARTBEAT_MESSAGES.none)}
            </Badge>
            {runs && <span>{`${hoursLabel} · ${t(describeHeartbeatTarget(target))}`}</span>}
            <span className="text-xs text-muted lg:ml-auto">{t(reason)}</span>
          </li>
        );
      })}
    </ul>
  );
}

function ReplyContract({ view: { installation, t }, agentId }: { view: PageContext; agentId: string }) {
  const { quietReply, olderQuietReply } = getReleaseFacts(installation.version).heartbeat;
  const replies = [
    {
      condition: HEARTBEAT_MESSAGES.quiet,
      reply: <code>{quietReply}</code>,
      effects: [
        HEARTBEAT_MESSAGES.dropped,
        ...(olderQuietReply ? [HEARTBEAT_MESSAGES.legacyToken(olderQuietReply)] : []),
      ],
    },
    {
      condition: HEARTBEAT_MESSAGES.alert,
      reply: t(HEARTBEAT_MESSAGES.anyText),
      effects: [describeHeartbeatTarget(getHeartbeatStatus(installation, agentId).target)],
    },
  ];
  return (
    <dl className="grid gap-3 sm:grid-cols-2">
      {replies.map(({ condition, reply, effects }) => (
        <div key={condition.en} className="rounded-xl bg-sunken p-3">
          <dt className="text-xs text-muted">{t(condition)}</dt>
          <dd className="font-semibold text-layer">{reply}</dd>
          <dd className="text-xs text-muted">{effects.map(t).join(" ")}</dd>
        </div>
      ))}
    </dl>
  );
}
