import { FileEditor } from "@/components/editor/file-editor";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { Tabs } from "@/components/ui/tabs";
import { getMemoryNotes, type MemoryNote } from "@/lib/resolve/memory";
import { getWriteRestriction } from "@/lib/resolve/write-restrictions";
import type { PageContext } from "@/lib/view-models/page-context";
import { MEMORY_MESSAGES } from "./messages";
import { PassageList } from "./passage-list";
import { QuickAppendForm } from "./quick-append";

interface NotePanelProps {
  view: PageContext;
  agentId: string;
  note: MemoryNote;
  isEditing: boolean;
  offset?: number;
  getHref(query: { note: string; view?: string; offset?: string }): string;
}

export function NotePanel({ view, agentId, note, isEditing, offset, getHref }: NotePanelProps) {
  const { installation, t } = view;
  const readError = installation.disk.read(note.path)?.problem;
  const restriction = getWriteRestriction(installation, note.path);
  const viewTabs = [
    { href: getHref({ note: note.name }), label: t(MEMORY_MESSAGES.read), current: !isEditing },
    { href: getHref({ note: note.name, view: "source" }), label: t(MEMORY_MESSAGES.edit), current: isEditing },
  ];
  const sameDayTabs = getMemoryNotes(installation, agentId)
    .filter(({ date }) => date && date === note.date)
    .map(({ name }) => ({ href: getHref({ note: name }), label: name, current: name === note.name }));
  return (
    <Card
      title={<span className="font-mono wrap-anywhere">{note.name}</span>}
      actions={<Tabs label={t(MEMORY_MESSAGES.views)} tabs={viewTabs} />}
    >
      <div className="grid grid-cols-1 gap-4">
        {sameDayTabs.some(({ current }) => !current) && <Tabs label={t(MEMORY_MESSAGES.sameDay)} tabs={sameDayTabs} />}
        {readError && <Notice tone="danger">{t(readError)}</Notice>}
        {!readError && isEditing && <FileEditor view={view} file={note.path} />}
        {!readError && !isEditing && (
          <>
            <PassageList view={view} agentId={agentId} note={note} offset={offset} getHref={getHref} />
            {restriction ? (
              <Notice tone="warn">{t(restriction)}</Notice>
            ) : (
              <QuickAppendForm file={note.path} name={note.name} />
            )}
          </>
        )}
      </div>
    </Card>
  );
}
