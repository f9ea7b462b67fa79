import clsx from "clsx";
import { ChevronRight } from "lucide";
import { LoadStatusBadge } from "@/components/context/indicators";
import { Icon } from "@/components/ui/icon";
import { Link } from "@/components/ui/link";
import { FILE_GUIDES } from "@/lib/content/file-help";
import type { ContextFile, PromptContext } from "@/lib/resolve/context";
import { getContextFileStatus } from "@/lib/resolve/context/file-states";
import { getFileEditorHref } from "@/lib/view-models/file-links";
import type { PageContext } from "@/lib/view-models/page-context";
import { IDENTITY_PAGE_MESSAGES } from "./messages";

const MAX_TRUNCATED_PREVIEW_CHARS = 6000;
const SCROLL_TO_END_CLASS = "flex flex-col-reverse";
const TEXT_CLASS = "font-mono text-xs leading-5 whitespace-pre-wrap wrap-anywhere";

/** Shows the text of each workspace file as it is injected into the prompt. */
export function InjectedText({ view, context: { files, agent } }: { view: PageContext; context: PromptContext }) {
  const { t } = view;
  return (
    <div className="divide-y overflow-hidden rounded-xl border empty:hidden">
      {files
        .filter(({ text, omittedSpans }) => text || omittedSpans.length > 0)
        .map((file) => (
          <details
            key={file.name}
            data-layer={FILE_GUIDES[file.name].layer}
            data-file={file.name}
            open={file.state === "truncated"}
            className="group/file"
          >
            <summary className="flex flex-wrap items-center gap-2 px-3 py-2 -outline-offset-2 hover:bg-sunken">
              <Icon icon={ChevronRight} className="text-muted group-open/file:rotate-90" />
              <b className="grow font-mono font-semibold text-layer">{file.budget.name}</b>
              <span className="text-muted tabular-nums">
                {t(IDENTITY_PAGE_MESSAGES.characters(file.injectedChars))}
              </span>
              <LoadStatusBadge status={getContextFileStatus(file)} t={t} />
            </summary>
            <InjectedFileText view={view} file={file} agentId={agent.id} />
          </details>
        ))}
    </div>
  );
}

function InjectedFileText({
  view: { installation, t },
  file,
  agentId,
}: {
  view: PageContext;
  file: ContextFile;
  agentId: string;
}) {
  const { name, path, text, omittedSpans, truncationOffset = text.length } = file;
  const source = installation.disk.read(path)?.text ?? "";
  const truncatedText = omittedSpans
    .map(({ start, end }) => source.slice(start, Math.min(end, start + MAX_TRUNCATED_PREVIEW_CHARS)).trim())
    .join("\n⋯\n");
  // In a truncated file each segment scrolls independently, so that the truncation point is visible without scrolling.
  const renderSegment = (content: string, label: string, className?: string) =>
    content && (
      <pre
        data-injected
        tabIndex={0}
        role="group"
        aria-label={label}
        className={clsx(
          TEXT_CLASS,
          "overflow-y-auto p-3 -outline-offset-2",
          omittedSpans.length > 0 ? "max-h-44" : "max-h-112",
          className,
        )}
      >
        {/* The span preserves a leading newline, which the HTML parser drops directly after a `<pre>` tag. */}
        <span>{content}</span>
      </pre>
    );
  return (
    <div className="border-t bg-paper">
      {renderSegment(text.slice(0, truncationOffset), name, omittedSpans.length > 0 ? SCROLL_TO_END_CLASS : undefined)}
      {omittedSpans.length > 0 && (
        <details className="border-y border-dashed border-danger bg-danger-soft px-3 py-2 text-danger">
          <summary className="font-medium">{t(IDENTITY_PAGE_MESSAGES.truncated(file.omittedChars))}</summary>
          <del className={`${TEXT_CLASS} my-2 block no-underline`}>
            {truncatedText.slice(0, MAX_TRUNCATED_PREVIEW_CHARS)}
          </del>
          <Link href={getFileEditorHref(name, agentId, { view: "source" })} className="link">
            {t(IDENTITY_PAGE_MESSAGES.seeAll)}
          </Link>
        </details>
      )}
      {renderSegment(text.slice(truncationOffset), `${name} …`)}
    </div>
  );
}
