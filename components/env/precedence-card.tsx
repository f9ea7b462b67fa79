import clsx from "clsx";
import { ChevronRight } from "lucide";
import { Card } from "@/components/ui/card";
import { Icon } from "@/components/ui/icon";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import type { PageContext } from "@/lib/view-models/page-context";
import { ENV_PAGE_MESSAGES, ENV_SOURCE_LABELS } from "./messages";

export function EnvPrecedenceCard({ view: { installation, t } }: { view: PageContext }) {
  const { readsGatewayFile } = getReleaseFacts(installation.version).variables;
  const sources = Object.entries(ENV_SOURCE_LABELS).filter(([source]) => source !== "gatewayFile" || readsGatewayFile);
  return (
    <Card title={t(ENV_PAGE_MESSAGES.precedence)} hint={t(ENV_PAGE_MESSAGES.precedenceHint)}>
      <ol className="flex flex-wrap gap-1.5">
        {sources.map(([source, label], index) => (
          <li key={source} className="flex items-center gap-1.5">
            {index > 0 && <Icon icon={ChevronRight} className="text-muted" />}
            <span
              className={clsx(
                "rounded-lg border px-3 py-1.5 font-medium",
                source === "global" && "border-layer bg-layer-soft text-layer",
              )}
            >
              {t(label)}
            </span>
          </li>
        ))}
      </ol>
    </Card>
  );
}
