import clsx from "clsx";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { ROUTING_TIER_LABELS } from "@/lib/content/routing-labels";
import { formatPath } from "@/lib/formats/json-path";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { BINDING_TIERS, PEER_KINDS } from "@/lib/openclaw/routing";
import { getAgents } from "@/lib/resolve/agents";
import { routeMessage, type InboundMessage, type MessageRoute } from "@/lib/resolve/routing";
import { findRejection, type Rejection } from "@/lib/resolve/routing/admission";
import { resolveRoutedSession } from "@/lib/resolve/routing/session-key";
import { splitAtCommas } from "@/lib/util/split-list";
import { getAgentAppearance } from "@/lib/view-models/agent-map";
import { getFieldHref } from "@/lib/view-models/links";
import type { PageContext } from "@/lib/view-models/page-context";
import type { PageQuery } from "@/lib/view-models/query";
import { AgentAvatar, getAgentHref } from "./agent-chip";
import { BindingMatch } from "./binding-list";
import type { ChannelOption } from "./match-fields";
import { SIMULATOR_MESSAGES } from "./messages";
import { SimulatorForm } from "./simulator-form";

/** Peer id used when the form leaves the sender empty. No binding is expected to match this id. */
const PLACEHOLDER_PEER_ID = "…";

interface RoutingSimulatorProps {
  view: PageContext;
  channels: ChannelOption[];
  /** The form values, read from the URL search params. */
  query: PageQuery;
}

export function RoutingSimulator({ view, channels, query }: RoutingSimulatorProps) {
  const { installation, t } = view;
  const { channel = channels[0]?.id ?? "", accountId, peerId, parentId, guildId, teamId, roles = "" } = query;
  const kind = PEER_KINDS.find((peerKind) => peerKind === query.peerKind) ?? "direct";
  const message: InboundMessage = {
    channel,
    accountId,
    peer: { kind, id: peerId?.trim() || PLACEHOLDER_PEER_ID },
    parentPeer: parentId ? { kind: "channel", id: parentId } : undefined,
    guildId,
    teamId,
    memberRoleIds: splitAtCommas(roles),
  };
  const route = routeMessage(installation, message);
  const rejection = findRejection(installation, { ...message, peer: { kind, id: peerId ?? "" } });
  return (
    <div className="grid grid-cols-1 gap-x-8 gap-y-5 md:grid-cols-2">
      <SimulatorForm
        channels={channels}
        initialValues={{ ...query, channel, peerKind: kind }}
        parentLabel={t(SIMULATOR_MESSAGES.parent)}
        submitLabel={t(SIMULATOR_MESSAGES.run)}
      />
      <div className="grid grid-cols-1 content-start gap-3">
        <div role="status" className="grid grid-cols-1 gap-2">
          {rejection && route.agentId ? (
            <RejectionNotice view={view} rejection={rejection} agentId={route.agentId} />
          ) : (
            <RoutingResult view={view} message={message} route={route} />
          )}
        </div>
        <RoutingTierList view={view} route={route} />
      </div>
    </div>
  );
}

function RejectionNotice({
  view: { t },
  rejection,
  agentId,
}: {
  view: PageContext;
  rejection: Rejection;
  agentId: string;
}) {
  return (
    <Notice tone={rejection.reason === "undetermined" ? "warn" : "danger"}>
      <p>
        {t(SIMULATOR_MESSAGES.rejections[rejection.reason])}{" "}
        <Link href={getFieldHref(rejection.path)} className="link wrap-anywhere">
          {formatPath(rejection.path)}
        </Link>
      </p>
      <p>{t(SIMULATOR_MESSAGES.onceAdmitted(agentId))}</p>
    </Notice>
  );
}

function RoutingResult({
  view: { installation, t },
  message,
  route,
}: {
  view: PageContext;
  message: InboundMessage;
  route: MessageRoute;
}) {
  const { agentId, binding } = route;
  const session = resolveRoutedSession(installation, message, route);
  if (!agentId || !session)
    return <Notice tone="danger">{t(binding?.problem?.message ?? SIMULATOR_MESSAGES.noAgent)}</Notice>;
  const agent = getAgents(installation).find(({ id }) => id === agentId);
  const problem = binding?.problem;
  return (
    <>
      <div className="flex items-center gap-3 rounded-xl bg-layer-soft p-3">
        <AgentAvatar
          agent={{ id: agentId, ...(agent && getAgentAppearance(installation, agent)) }}
          className="bg-surface text-xl"
        />
        <div className="min-w-0 wrap-anywhere">
          <p className="text-base">
            <Link href={agent && getAgentHref(agentId)} className="link font-semibold">
              {agentId}
            </Link>{" "}
            {t(SIMULATOR_MESSAGES.answers(binding && binding.index + 1))}
          </p>
          <p className="text-xs text-muted">
            {t(SIMULATOR_MESSAGES.session)} <code>{session.key}</code>
          </p>
        </div>
      </div>
      {problem && <Notice tone="warn">{t(problem.message)}</Notice>}
      {session.isMain && message.peer?.kind === "direct" && (
        <Notice>
          {t(SIMULATOR_MESSAGES.sharedSession)}{" "}
          <Link href={getFieldHref(["session", "dmScope"])} className="link">
            session.dmScope
          </Link>
        </Notice>
      )}
    </>
  );
}

/** Lists the routing tiers in evaluation order, marking the tier that matched and any lower-priority matches. */
function RoutingTierList({ view: { installation, t }, route }: { view: PageContext; route: MessageRoute }) {
  const { peerWildcard } = getReleaseFacts(installation.version).routing;
  const tiers = [...BINDING_TIERS.filter((tier) => peerWildcard || tier !== "peer.wildcard"), "default" as const];
  const matchedTierIndex = tiers.indexOf(route.tier);
  return (
    <ol aria-label={t(SIMULATOR_MESSAGES.order)} className="text-xs">
      {tiers.map((tier, index) => {
        const isMatchedTier = index === matchedTierIndex;
        const outrankedMatch =
          index > matchedTierIndex && route.overriddenBindings.find((match) => match.tier === tier);
        return (
          <li
            key={tier}
            aria-current={isMatchedTier || undefined}
            className={clsx(
              "relative ml-1.5 flex flex-wrap items-center gap-x-2 border-l-2 py-1 pl-4",
              index <= matchedTierIndex && "border-layer/55",
              !isMatchedTier && "text-muted",
            )}
          >
            <span
              aria-hidden
              className={clsx(
                "absolute top-1.5 -left-[7px] size-3 rounded-full border-2",
                isMatchedTier ? "border-layer bg-layer" : "bg-surface",
                index < matchedTierIndex && "border-layer/55",
              )}
            />
            <span className={clsx(isMatchedTier && "font-semibold text-layer")}>{t(ROUTING_TIER_LABELS[tier])}</span>
            <span className="ml-auto flex min-w-0 flex-wrap items-center gap-x-1.5">
              {index < matchedTierIndex && t(SIMULATOR_MESSAGES.noMatch)}
              {isMatchedTier && route.binding && <BindingMatch binding={route.binding} t={t} />}
              {outrankedMatch && t(SIMULATOR_MESSAGES.outranked(outrankedMatch.index + 1))}
            </span>
          </li>
        );
      })}
    </ol>
  );
}
