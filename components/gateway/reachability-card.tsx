import clsx from "clsx";
import { Globe, Laptop, Network, Wifi } from "lucide";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { Icon } from "@/components/ui/icon";
import { Notice } from "@/components/ui/notice";
import { getGatewayAuth } from "@/lib/checks/rules/gateway/auth";
import { getGatewayReachability } from "@/lib/view-models/gateway-reachability";
import type { PageContext } from "@/lib/view-models/page-context";
import { REACHABILITY_MESSAGES } from "./messages";

const ZONE_ICONS = { machine: Laptop, tailnet: Network, network: Wifi, internet: Globe };

export function ReachabilityCard({ view: { installation, t } }: { view: PageContext }) {
  const { mode, isLocal } = getGatewayAuth(installation);
  if (!isLocal) return <Notice>{t(REACHABILITY_MESSAGES.remote)}</Notice>;
  return (
    <Card
      title={t(REACHABILITY_MESSAGES.title)}
      hint={t(REACHABILITY_MESSAGES.caveat)}
      actions={<Badge tone={mode === "none" ? "warn" : "good"}>{t(REACHABILITY_MESSAGES.authMode(mode))}</Badge>}
    >
      <ol aria-label={t(REACHABILITY_MESSAGES.title)} className="grid grid-cols-2 gap-2 sm:grid-cols-4">
        {getGatewayReachability(installation).map(([zone, reachability]) => {
          const isRisky = zone === "internet" || (zone !== "machine" && mode === "none");
          const reachableClassName = isRisky
            ? "border-warn bg-warn-soft text-warn"
            : "border-layer-line bg-layer-soft text-layer";
          const className = reachability === "yes" ? reachableClassName : "border-dashed border-edge/70 text-muted";
          return (
            <li
              key={zone}
              className={clsx(
                "grid content-start justify-items-center gap-1 rounded-xl border px-2 py-4 text-center",
                className,
              )}
            >
              <Icon icon={ZONE_ICONS[zone]} className="text-2xl" />
              <span className="font-semibold">{t(REACHABILITY_MESSAGES.zones[zone])}</span>
              <span className="text-xs">{t(REACHABILITY_MESSAGES.states[reachability])}</span>
            </li>
          );
        })}
      </ol>
    </Card>
  );
}
