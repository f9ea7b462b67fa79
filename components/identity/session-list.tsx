import { Check, Minus } from "lucide";
import { Badge } from "@/components/ui/badge";
import { Icon } from "@/components/ui/icon";
import type { Translate } from "@/lib/i18n/localized-text";
import { SESSION_KINDS, type SessionKind } from "@/lib/resolve/context";
import { SESSION_KIND_LABELS } from "@/lib/resolve/context/file-states";
import { FILE_PAGE_MESSAGES } from "./messages";

/** Lists all session kinds, with a check mark on those in `loadedIn`. */
export function SessionKindList({ loadedIn, t }: { loadedIn: readonly SessionKind[]; t: Translate }) {
  return (
    <ul aria-label={t(FILE_PAGE_MESSAGES.sessions)} className="flex flex-wrap gap-1.5">
      {SESSION_KINDS.map((kind) => {
        const isLoaded = loadedIn.includes(kind);
        return (
          <li key={kind}>
            <Badge tone={isLoaded ? "good" : "neutral"}>
              <Icon icon={isLoaded ? Check : Minus} />
              {t(SESSION_KIND_LABELS[kind])}{" "}
              <span className="sr-only">{t(isLoaded ? FILE_PAGE_MESSAGES.loads : FILE_PAGE_MESSAGES.skips)}</span>
            </Badge>
          </li>
        );
      })}
    </ul>
  );
}
