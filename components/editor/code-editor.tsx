"use client";
import clsx from "clsx";
import dynamic from "next/dynamic";
import { useTranslator } from "@/components/ui/locale";
import { Spinner } from "@/components/ui/spinner";
import type { CodeEditorProps } from "./editor-props";

function EditorLoadingIndicator() {
  return (
    <div className="grid h-full place-items-center">
      <Spinner>{useTranslator()({ en: "Opening the editor…", zh: "正在打开编辑器…" })}</Spinner>
    </div>
  );
}

const MonacoEditor = dynamic(() => import("./monaco-editor"), { ssr: false, loading: EditorLoadingIndicator });

/** Lazy-loaded Monaco editor. `className` sets the height. */
export function CodeEditor({ className = "h-[65dvh]", ...props }: CodeEditorProps & { className?: string }) {
  const t = useTranslator();
  return (
    <div className="group/editor min-w-0">
      <div
        className={clsx("min-h-48 overflow-hidden rounded-xl border bg-surface focus-within:border-layer", className)}
      >
        <MonacoEditor {...props} />
      </div>
      <p className="invisible mt-1 text-right text-xs text-muted group-focus-within/editor:visible">
        {t({ en: "Press Esc, then Tab, to leave the editor.", zh: "先按 Esc 再按 Tab，可以离开编辑器。" })}
      </p>
    </div>
  );
}
