import { ConflictList } from "@/components/draft/conflict-choice";
import { getDraftFile } from "@/components/draft/draft-file";
import { RevealSecretButton } from "@/components/fields/reveal-secret-button";
import { Notice } from "@/components/ui/notice";
import { MASK } from "@/lib/formats/mask";
import { createPositionMapper } from "@/lib/formats/position";
import { getStateRelativePath } from "@/lib/installation/paths";
import { getIncludeMountPaths } from "@/lib/resolve/config/mounts";
import { getWriteRestriction } from "@/lib/resolve/write-restrictions";
import type { PageContext } from "@/lib/view-models/page-context";
import { ConfigEditor } from "./config-editor";
import { createConflictMarkers } from "./conflict-markers";
import { DraftEditor } from "./draft-editor";

const MAX_LISTED_SECRETS = 60;

interface FileEditorProps {
  view: PageContext;
  file: string;
  line?: number;
  readOnly?: boolean;
  className?: string;
}

/**
 * Monaco editor for one draft file, with findings as markers and a list of masked secrets that can be revealed
 * individually.
 */
export function FileEditor({ view, file, ...props }: FileEditorProps) {
  const { installation, t } = view;
  const readError = installation.disk.read(file)?.problem;
  const name = getStateRelativePath(installation, file);
  if (readError) return <Notice tone="danger">{`${name}: ${t(readError)}`}</Notice>;

  const source = getDraftFile(view, file);
  // The positions of findings refer to the drafted text. The editor displays a different text during a conflict, so
  // their markers are omitted.
  const findingMarkers = (source.hasConflict ? [] : view.getFindings())
    .filter((finding) => finding.file === file && (finding.endLine > 1 || finding.endColumn > 1))
    .map(({ line, column, endLine, endColumn, severity, message }) => {
      const start = view.getMaskedPosition(file, { line, column });
      const end = view.getMaskedPosition(file, { line: endLine, column: endColumn });
      return { ...start, endLine: end.line, endColumn: end.column, severity, message: t(message) };
    });
  const mountPath = getIncludeMountPaths(installation).get(file) ?? getIncludeMountPaths(view.saved).get(file);
  const conflicts = view.conflicts.filter((conflict) => conflict.file === file);
  const markers = [...findingMarkers, ...createConflictMarkers(source.text ?? "", conflicts, mountPath)];
  const restriction = getWriteRestriction(installation, file);
  const editorProps = { source, name, markers, ...props, readOnly: props.readOnly || restriction !== undefined };
  return (
    <div className="grid min-w-0 gap-1">
      {restriction && !(props.readOnly && !installation.copy) && <Notice tone="warn">{t(restriction)}</Notice>}
      <ConflictList conflicts={conflicts} />
      {mountPath ? (
        <ConfigEditor key={file} mountPath={mountPath} {...editorProps} />
      ) : (
        <DraftEditor key={file} {...editorProps} />
      )}
      <MaskedSecretList view={view} text={source.text ?? ""} />
    </div>
  );
}

export function MaskedSecretList({ view: { t, readOnly }, text }: { view: PageContext; text: string }) {
  const masks = [...text.matchAll(MASK)];
  if (masks.length === 0 || readOnly) return null;
  const getPosition = createPositionMapper(text);
  return (
    <details className="text-muted">
      <summary>
        {t({
          en: `Hidden secrets: ${masks.length}. Left as they are, they are saved unchanged.`,
          zh: `已隐藏 ${masks.length} 处密钥。只要不改动，保存时就保持原值。`,
        })}
      </summary>
      <ul className="mt-1.5 grid gap-0.5">
        {masks.slice(0, MAX_LISTED_SECRETS).map(({ 0: mask, index }) => (
          <li key={index} className="flex flex-wrap items-center gap-2 text-xs">
            <span className="w-16">
              {t({ en: `Line ${getPosition(index).line}`, zh: `第 ${getPosition(index).line} 行` })}
            </span>
            <code>{mask.replace(/•+›/, "•›")}</code>
            <RevealSecretButton mask={mask} />
          </li>
        ))}
      </ul>
    </details>
  );
}
