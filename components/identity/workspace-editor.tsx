"use client";
import dynamic from "next/dynamic";
import { useEffect, useMemo, useState } from "react";
import { FileSizeMeter, LoadStatusBadge } from "@/components/context/indicators";
import { CONTEXT_MESSAGES } from "@/components/context/messages";
import { useDraft } from "@/components/draft/provider";
import { useDraftText, type DraftFile } from "@/components/draft/use-draft-text";
import { CodeEditor } from "@/components/editor/code-editor";
import { Link } from "@/components/ui/link";
import { useTranslator } from "@/components/ui/locale";
import { BOM } from "@/lib/formats/position";
import type { IdentityRules } from "@/lib/openclaw/identity";
import { getEffectiveLimit, type CharacterBudget, type InjectionResult } from "@/lib/openclaw/injection/inject";
import { injectMaskedFile } from "@/lib/openclaw/injection/inject-masked";
import { getContextFileStatus } from "@/lib/resolve/context/file-states";
import { WORKSPACE_EDITOR_MESSAGES } from "./editor-messages";
import { MarkdownForm } from "./markdown-form";

const MarkdownPreview = dynamic(() => import("./markdown-preview"), { ssr: false });

const RECOUNT_DEBOUNCE_MS = 120;

export type EditorMode = "form" | "source" | "preview";

interface WorkspaceEditorProps {
  name: string;
  identityRules: IdentityRules;
  source: DraftFile;
  /** The file's character budget in the main session. Undefined when that session does not load the file. */
  budget?: CharacterBudget;
  mode: EditorMode;
  /** One-based line at which the source view opens. */
  line?: number;
  /** Link to the first truncated line in the source view. */
  truncationHref: string;
}

/** Edits a workspace file as a form, as source or as a preview, below a meter of how much of the text is injected. */
export function WorkspaceEditor({
  name,
  identityRules,
  source,
  budget,
  mode,
  line,
  truncationHref,
}: WorkspaceEditorProps) {
  const { text, setText, focusProps } = useDraftText(source);
  const { readOnly } = useDraft();
  const injection = useInjection(text, source.text?.startsWith(BOM) ?? false, budget);
  return (
    <div className="grid min-w-0 gap-4" {...focusProps}>
      {budget && injection && <InjectionMeter injection={injection} budget={budget} truncationHref={truncationHref} />}
      {mode === "form" && (
        <fieldset disabled={readOnly} className="min-w-0">
          <MarkdownForm
            name={name}
            identityRules={identityRules}
            text={text}
            setText={setText}
            truncatedSpans={injection?.omittedSpans ?? []}
          />
        </fieldset>
      )}
      {mode === "source" && (
        <CodeEditor
          name={name}
          value={text}
          onChange={setText}
          readOnly={readOnly}
          highlightedSpans={injection?.omittedSpans}
          line={line}
        />
      )}
      {mode === "preview" && <MarkdownPreview text={text} />}
    </div>
  );
}

/** Computes the injection of `text` after a debounce, so that a large file does not slow down typing. */
function useInjection(text: string, hasBom: boolean, budget?: CharacterBudget): InjectionResult | undefined {
  const [debouncedText, setDebouncedText] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setDebouncedText(text), RECOUNT_DEBOUNCE_MS);
    return () => clearTimeout(timer);
  }, [text]);

  const { name = "", fileLimit = 0, remaining = 0 } = budget ?? {};
  // Every server render sends an equal copy of the rules, which must not trigger a recount.
  const rulesJson = JSON.stringify(budget?.rules);
  return useMemo(() => {
    if (!rulesJson) return undefined;
    const rules = JSON.parse(rulesJson) as CharacterBudget["rules"];
    // Monaco strips the byte-order mark, but the file retains it and OpenClaw counts it as a character.
    const bomPrefix = hasBom && !debouncedText.startsWith(BOM) ? BOM : "";
    const injection = injectMaskedFile(bomPrefix + debouncedText, { rules, name, fileLimit, remaining });
    const truncatedSpans = injection.omittedSpans.map(({ start, end }) => ({
      start: start - bomPrefix.length,
      end: end - bomPrefix.length,
    }));
    return { ...injection, omittedSpans: truncatedSpans };
  }, [debouncedText, hasBom, rulesJson, name, fileLimit, remaining]);
}

function InjectionMeter({
  injection,
  budget,
  truncationHref,
}: {
  injection: InjectionResult;
  budget: CharacterBudget;
  truncationHref: string;
}) {
  const t = useTranslator();
  const status = getContextFileStatus({ ...injection, budget });
  const limit = getEffectiveLimit(budget);
  return (
    <div data-meter className="grid gap-1.5">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <span className="font-medium tabular-nums">{t(CONTEXT_MESSAGES.usage(injection.originalChars, limit))}</span>
        <span role="status">
          <LoadStatusBadge status={status} t={t} />
        </span>
      </div>
      <FileSizeMeter chars={injection.originalChars} limit={limit} />
      {status.detail && (
        <p className="text-danger">
          {t(status.detail)}{" "}
          <Link href={truncationHref} scroll={false} className="link">
            {t(WORKSPACE_EDITOR_MESSAGES.showTruncation)}
          </Link>
        </p>
      )}
    </div>
  );
}
