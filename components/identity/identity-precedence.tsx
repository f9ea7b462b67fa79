import clsx from "clsx";
import { Badge } from "@/components/ui/badge";
import { Link } from "@/components/ui/link";
import type { Translate } from "@/lib/i18n/localized-text";
import type { AgentIdentity, IdentityCandidate, IdentityField } from "@/lib/resolve/context/identity";
import { getFileEditorHref } from "@/lib/view-models/file-links";
import { getFieldHref } from "@/lib/view-models/links";
import {
  CANDIDATE_STATE_LABELS,
  IDENTITY_ATTRIBUTE_LABELS,
  IDENTITY_PAGE_MESSAGES,
  IDENTITY_SOURCE_LABELS,
} from "./messages";

const MAX_VALUE_CHARS = 80;
const STATE_TONES = { wins: "good", overridden: "neutral", unusable: "warn", unset: "neutral" } as const;

function getEditorHref({ source, path }: IdentityCandidate, agentId: string): string | undefined {
  if (source === "default") return undefined;
  if (source === "file") return getFileEditorHref("IDENTITY.md", agentId);
  return path ? getFieldHref(path) : `/agents/${agentId}`;
}

/** Lists every source of the agent's name, emoji and avatar, in descending order of precedence. */
export function IdentityPrecedence({
  identity,
  agentId,
  t,
}: {
  identity: AgentIdentity;
  agentId: string;
  t: Translate;
}) {
  return (
    <div className="grid gap-4 md:grid-cols-3">
      {(["name", "emoji", "avatar"] satisfies IdentityField[]).map((trait) => (
        <div key={trait} className="min-w-0">
          <h3 className="mb-1.5 font-semibold">{t(IDENTITY_ATTRIBUTE_LABELS[trait])}</h3>
          <ol aria-label={t(IDENTITY_ATTRIBUTE_LABELS[trait])} className="grid gap-1.5">
            {identity[trait].candidates.map((candidate) => {
              const { source, key, rawValue, state } = candidate;
              return (
                <li key={source + key} className="min-w-0">
                  <Link
                    href={getEditorHref(candidate, agentId)}
                    className={clsx(
                      "flex items-center gap-2 rounded-lg border px-2.5 py-1.5 [&[href]]:hover:border-layer",
                      state === "wins" && "border-layer bg-layer-soft",
                      state === "unset" && "border-dashed",
                    )}
                  >
                    <span className="grid min-w-0 grow">
                      <span className="text-xs text-muted">
                        {t(IDENTITY_SOURCE_LABELS[source])}
                        {key !== trait && ` · ${t(IDENTITY_PAGE_MESSAGES.fromKey(key))}`}
                      </span>
                      <span
                        className={clsx("truncate", state === "wins" ? "font-semibold" : "text-muted line-through")}
                      >
                        {rawValue?.slice(0, MAX_VALUE_CHARS)}
                      </span>
                    </span>
                    <Badge tone={STATE_TONES[state]} className="shrink-0">
                      {t(CANDIDATE_STATE_LABELS[state])}
                    </Badge>
                  </Link>
                </li>
              );
            })}
          </ol>
        </div>
      ))}
    </div>
  );
}
