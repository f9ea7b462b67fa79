"use client";
import { useDraft } from "@/components/draft/provider";
import { useDraftText, type DraftFile } from "@/components/draft/use-draft-text";
import { CodeEditor } from "./code-editor";
import type { CodeEditorProps } from "./editor-props";

type DraftEditorProps = { source: DraftFile; className?: string } & Omit<CodeEditorProps, "value" | "onChange">;

export function DraftEditor({ source, readOnly, ...props }: DraftEditorProps) {
  const { text, setText, focusProps } = useDraftText(source);
  const draft = useDraft();
  return (
    <div {...focusProps}>
      <CodeEditor {...props} value={text} onChange={setText} readOnly={readOnly || draft.readOnly} />
    </div>
  );
}
