import { FilePlus, Lock, LockOpen } from "lucide";
import { join } from "pathe";
import { LOAD_STATUS_TONES } from "@/components/context/indicators";
import { StageChangesButton } from "@/components/draft/buttons";
import { ConflictList } from "@/components/draft/conflict-choice";
import { getDraftFile } from "@/components/draft/draft-file";
import { FileEditor, MaskedSecretList } from "@/components/editor/file-editor";
import { FindingNotices } from "@/components/shell/finding-notices";
import { Card, EmptyState } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { Tabs } from "@/components/ui/tabs";
import { getWorkspaceTemplate } from "@/lib/content/templates";
import { createPositionMapper } from "@/lib/formats/position";
import { LOCALES } from "@/lib/i18n/localized-text";
import { NEW_FILE_MODE } from "@/lib/installation/overlay";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { getPromptContext } from "@/lib/resolve/context";
import { getContextFileStatus, getExclusionStatus } from "@/lib/resolve/context/file-states";
import { getWriteRestriction } from "@/lib/resolve/write-restrictions";
import { getFileEditorHref, type EditableWorkspaceFile } from "@/lib/view-models/file-links";
import type { MaskedFinding, PageContext } from "@/lib/view-models/page-context";
import { FILE_PAGE_MESSAGES } from "./messages";
import { WorkspaceEditor, type EditorMode } from "./workspace-editor";

export const EDITOR_MODES: readonly EditorMode[] = ["form", "source", "preview"];

const MAX_FINDINGS = 10;
const RULES_SHOWN_BY_EDITOR = ["file-cut", "file-skipped", "file-encoding", "unread-identity"];
const READ_ONLY_MODE = 0o444;
const OWNER_WRITE_BIT = 0o200;

interface FilePanelProps {
  view: PageContext;
  name: EditableWorkspaceFile;
  agentId: string;
  mode: EditorMode;
  line?: number;
}

export function FilePanel({ view, name, agentId, mode, line }: FilePanelProps) {
  const { installation, t } = view;
  const { agent, files, excluded } = getPromptContext(installation, agentId, "main");
  const contextFile = files.find((file) => file.name === name);
  const path = contextFile?.path ?? join(agent.workspace, name);
  const content = installation.disk.read(path);
  const isLocked = ((installation.disk.stat(path)?.mode ?? OWNER_WRITE_BIT) & OWNER_WRITE_BIT) === 0;
  const writableMode = (view.saved.disk.stat(path)?.mode ?? NEW_FILE_MODE) | OWNER_WRITE_BIT;

  // In these states the editor's size meter reports the status, so no separate notice is shown.
  const hasSizeMeter = contextFile && ["injected", "truncated", "empty", "overBudget"].includes(contextFile.state);
  const [status] = contextFile
    ? [getContextFileStatus(contextFile)]
    : excluded.filter((file) => file.name === name).map(getExclusionStatus);
  const tabs = EDITOR_MODES.map((editorMode) => ({
    href: getFileEditorHref(name, agentId, { view: editorMode }),
    label: t(FILE_PAGE_MESSAGES[editorMode]),
    current: editorMode === mode,
  }));
  const findings = view
    .getFindings()
    .filter(({ file, rule }) => file === path && !RULES_SHOWN_BY_EDITOR.includes(rule))
    .map(addLineToMessage);
  const truncationOffset = contextFile?.omittedSpans[0]?.start ?? 0;
  const firstTruncatedLine = createPositionMapper(content?.text?.slice(0, truncationOffset) ?? "")(
    truncationOffset,
  ).line;

  if (content?.text !== undefined && getWriteRestriction(installation, path)) {
    return (
      <Card className="grid gap-4">
        <FileEditor view={view} file={path} line={line} />
        <FindingNotices findings={findings.slice(0, MAX_FINDINGS)} t={t} />
      </Card>
    );
  }
  return (
    <Card className="grid gap-4">
      {content?.text !== undefined && (
        <div className="flex flex-wrap items-center justify-between gap-2">
          <Tabs label={t(FILE_PAGE_MESSAGES.views)} tabs={tabs} />
          {(name === "SOUL.md" || isLocked) && (
            <StageChangesButton
              icon={isLocked ? LockOpen : Lock}
              changes={[{ kind: "mode", file: path, mode: isLocked ? writableMode : READ_ONLY_MODE }]}
            >
              {t(isLocked ? FILE_PAGE_MESSAGES.unlock : FILE_PAGE_MESSAGES.lock)}
            </StageChangesButton>
          )}
        </div>
      )}
      {isLocked && <Notice tone="layer">{t(FILE_PAGE_MESSAGES.locked)}</Notice>}
      {!hasSizeMeter && contextFile?.state !== "unreadable" && status?.detail && (
        <Notice tone={LOAD_STATUS_TONES[status.tone]}>{t(status.detail)}</Notice>
      )}
      {content?.problem && <Notice tone="danger">{t(content.problem)}</Notice>}
      <ConflictList conflicts={view.conflicts.filter(({ file }) => file === path)} />
      {!content && <TemplatePicker view={view} name={name} path={path} />}
      {content?.text !== undefined && (
        <>
          <WorkspaceEditor
            key={path}
            name={name}
            identityRules={getReleaseFacts(installation.version).identity}
            source={getDraftFile(view, path)}
            budget={hasSizeMeter ? contextFile.budget : undefined}
            mode={mode}
            line={line}
            truncationHref={getFileEditorHref(name, agentId, { view: "source", line: String(firstTruncatedLine) })}
          />
          <MaskedSecretList view={view} text={content.text} />
        </>
      )}
      <FindingNotices findings={findings.slice(0, MAX_FINDINGS)} t={t} />
    </Card>
  );
}

function addLineToMessage(finding: MaskedFinding): MaskedFinding {
  return finding.line > 1 ? { ...finding, message: FILE_PAGE_MESSAGES.atLine(finding.line, finding.message) } : finding;
}

function TemplatePicker({ view: { t }, name, path }: { view: PageContext; name: EditableWorkspaceFile; path: string }) {
  return (
    <EmptyState>
      {t(FILE_PAGE_MESSAGES.missingFile(name))}
      <div className="flex flex-wrap justify-center gap-2">
        {LOCALES.map((locale) => (
          <StageChangesButton
            key={locale}
            icon={FilePlus}
            variant={locale === t.locale ? "primary" : "plain"}
            changes={[{ kind: "text", file: path, before: null, after: getWorkspaceTemplate(name, locale) }]}
          >
            {t(FILE_PAGE_MESSAGES.template[locale])}
          </StageChangesButton>
        ))}
      </div>
    </EmptyState>
  );
}
