import { Pencil } from "lucide";
import { FileSizeMeter, LoadStatusBadge } from "@/components/context/indicators";
import { CONTEXT_MESSAGES } from "@/components/context/messages";
import { FILE_PAGE_MESSAGES } from "@/components/identity/messages";
import { SessionKindList } from "@/components/identity/session-list";
import { LinkButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { FILE_GUIDES } from "@/lib/content/file-help";
import { getFileCorrection } from "@/lib/content/misconceptions";
import { getEffectiveLimit } from "@/lib/openclaw/injection/inject";
import { getPromptContext, getSessionKindsForFile } from "@/lib/resolve/context";
import { getContextFileStatus, getExclusionStatus } from "@/lib/resolve/context/file-states";
import { getFileEditorHref } from "@/lib/view-models/file-links";
import type { PageContext } from "@/lib/view-models/page-context";
import { MEMORY_MESSAGES } from "./messages";

const MEMORY_FILE_NAME = "MEMORY.md";

/** Card for MEMORY.md: how much of the file is injected, and which session kinds load it. */
export function LongTermMemory({ view: { installation, t }, agentId }: { view: PageContext; agentId: string }) {
  const { files, excluded } = getPromptContext(installation, agentId, "main");
  const file = files.find(({ name }) => name === MEMORY_FILE_NAME);
  const [status] = file
    ? [getContextFileStatus(file)]
    : excluded.filter(({ name }) => name === MEMORY_FILE_NAME).map(getExclusionStatus);
  const limit = file ? getEffectiveLimit(file.budget) : 0;
  const correction = getFileCorrection(MEMORY_FILE_NAME, installation.version);
  const editButton = (
    <LinkButton icon={Pencil} href={getFileEditorHref(MEMORY_FILE_NAME, agentId)}>
      {t(file?.state === "missing" ? MEMORY_MESSAGES.create : MEMORY_MESSAGES.edit)}
    </LinkButton>
  );
  return (
    <Card
      title={`${MEMORY_FILE_NAME} · ${t(FILE_GUIDES[MEMORY_FILE_NAME].role)}`}
      hint={t(FILE_GUIDES[MEMORY_FILE_NAME].advice)}
      actions={editButton}
    >
      <div className="grid gap-x-8 gap-y-4 md:grid-cols-2">
        <div className="grid content-start gap-1.5">
          <div className="flex flex-wrap items-center justify-between gap-2 font-medium tabular-nums">
            {file && t(CONTEXT_MESSAGES.usage(file.originalChars, limit))}
            {status && <LoadStatusBadge status={status} t={t} />}
          </div>
          {file && <FileSizeMeter chars={file.originalChars} limit={limit} />}
          {status?.detail && (
            <p className={status.tone === "lost" ? "text-danger" : "text-muted"}>{t(status.detail)}</p>
          )}
        </div>
        <div className="grid content-start gap-1.5">
          <div className="flex flex-wrap items-center gap-x-3 gap-y-1 font-medium">
            {t(FILE_PAGE_MESSAGES.sessions)}
            <SessionKindList loadedIn={getSessionKindsForFile(installation, agentId, MEMORY_FILE_NAME)} t={t} />
          </div>
          {correction && <p className="text-xs text-muted">{t(correction)}</p>}
        </div>
      </div>
    </Card>
  );
}
