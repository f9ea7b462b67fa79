import clsx from "clsx";
import { RotateCcw } from "lucide";
import { ServerActionButton } from "@/components/draft/buttons";
import { Badge } from "@/components/ui/badge";
import { Card, EmptyState } from "@/components/ui/card";
import { DiffView } from "@/components/ui/diff";
import { Link } from "@/components/ui/link";
import { LANGUAGE_TAGS, type Translate } from "@/lib/i18n/localized-text";
import type { ActionResult } from "@/lib/view-models/actions/result";
import type { ConfigBackup } from "@/lib/view-models/repair";
import { BACKUP_KIND_LABELS, BACKUP_MESSAGES } from "./messages";

interface BackupListProps {
  backups: readonly ConfigBackup[];
  restore(id: string): Promise<ActionResult<void>>;
  t: Translate;
}

export function BackupList({ backups, restore, t }: BackupListProps) {
  const { format } = new Intl.DateTimeFormat(t(LANGUAGE_TAGS), {
    dateStyle: "medium",
    timeStyle: "short",
    hourCycle: "h23",
  });
  return (
    <Card title={t(BACKUP_MESSAGES.title)} hint={t(BACKUP_MESSAGES.hint)}>
      {backups.length === 0 && <EmptyState>{t(BACKUP_MESSAGES.none)}</EmptyState>}
      <ul className="grid gap-2">
        {backups.map(({ id, name, kind, time, isValid, diff }) => (
          <li key={id} data-copy={kind} className={clsx("min-w-0 rounded-xl border", diff && "border-edge")}>
            <Link
              scroll={false}
              href={`/problems?copy=${encodeURIComponent(id)}`}
              aria-current={diff && "true"}
              className="flex flex-wrap items-center gap-x-3 gap-y-1 rounded-xl px-3 py-2 hover:bg-sunken"
            >
              <Badge tone={isValid ? "good" : "danger"}>
                {t(isValid ? BACKUP_MESSAGES.valid : BACKUP_MESSAGES.invalid)}
              </Badge>
              <span className="font-mono font-medium wrap-anywhere">{name}</span>
              <span className="grow text-muted">{t(BACKUP_KIND_LABELS[kind])}</span>
              <time dateTime={new Date(time).toISOString()} className="text-muted tabular-nums">
                {format(time)}
              </time>
            </Link>
            {diff && (
              <div className="grid gap-2 border-t p-3">
                <div className="flex flex-wrap items-center justify-between gap-2">
                  <h3 className="font-semibold">{t(BACKUP_MESSAGES.changes)}</h3>
                  <ServerActionButton small icon={RotateCcw} action={restore.bind(null, id)}>
                    {t(BACKUP_MESSAGES.restore)}
                  </ServerActionButton>
                </div>
                <DiffView lines={diff} />
              </div>
            )}
          </li>
        ))}
      </ul>
    </Card>
  );
}
