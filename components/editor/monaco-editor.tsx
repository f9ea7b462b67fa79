import { useEffect, useEffectEvent, useRef, useState } from "react";
import { BOM, createPositionMapper } from "@/lib/formats/position";
import type { CodeEditorProps } from "./editor-props";
import { monaco, type MonacoEditorInstance } from "./monaco";
import { replaceText } from "./replace-text";

const MARKER_SEVERITIES = {
  error: monaco.MarkerSeverity.Error,
  warning: monaco.MarkerSeverity.Warning,
  info: monaco.MarkerSeverity.Info,
};

const EDITOR_OPTIONS: monaco.editor.IStandaloneEditorConstructionOptions = {
  automaticLayout: true,
  fixedOverflowWidgets: true,
  minimap: { enabled: false },
  scrollBeyondLastLine: false,
  scrollbar: { alwaysConsumeMouseWheel: false },
  wordWrap: "on",
  renderFinalNewline: "on",
  wordBasedSuggestions: "off",
  unusualLineTerminators: "off",
  trimAutoWhitespace: false,
  padding: { top: 12, bottom: 12 },
  fontSize: 13,
  lineHeight: 21,
  tabSize: 2,
  // Use a textarea instead of the EditContext API, for compatibility with input methods and assistive technology.
  editContext: false,
};

function detectLanguage(name: string): string | undefined {
  if (/\.json[5c]?$/.test(name)) return "json5";
  if (/\.env$/.test(name)) return "ini";
  return monaco.languages.getLanguages().find(({ extensions }) => extensions?.some((end) => name.endsWith(end)))?.id;
}

const stripBom = (text: string) => (text.startsWith(BOM) ? text.slice(1) : text);

export default function MonacoEditor({
  name,
  language,
  value,
  onChange,
  readOnly,
  markers,
  highlightedSpans,
  line,
  attachExtension,
}: CodeEditorProps) {
  const containerRef = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<MonacoEditorInstance>();
  // Typed text returns through the `value` prop. Track the last text, so that it is not applied to the model a second
  // time.
  const syncStateRef = useRef({ last: value, isShowing: false });
  const undoBase = useRef("");
  // Replacing the model's whole text removes its markers and decorations, so they are set again whenever `flushCount`
  // changes.
  const [flushCount, setFlushCount] = useState(0);

  const createEditor = useEffectEvent((element: HTMLElement) => {
    const fontFamily = getComputedStyle(element).getPropertyValue("--font-mono");
    const initialOptions = {
      value: stripBom(value),
      language: language ?? detectLanguage(name),
      ariaLabel: name,
      fontFamily,
    };
    return monaco.editor.create(element, { ...EDITOR_OPTIONS, ...initialOptions });
  });
  const onEdit = useEffectEvent((text: string) => {
    syncStateRef.current.last = text;
    onChange?.(text);
  });

  useEffect(() => {
    const editorInstance = createEditor(containerRef.current!);
    undoBase.current = editorInstance.getValue();
    editorInstance.onDidChangeModelContent(({ isFlush }) => {
      if (isFlush) setFlushCount((count) => count + 1);
      if (!syncStateRef.current.isShowing) onEdit(editorInstance.getValue());
    });
    // When Tab directly follows Escape, it moves focus out of the editor.
    editorInstance.onKeyDown(({ code }) => {
      if (code !== "Tab" && !code.startsWith("Shift"))
        editorInstance.updateOptions({ tabFocusMode: code === "Escape" });
    });
    setEditor(editorInstance);
    return () => editorInstance.dispose();
  }, []);

  useEffect(() => {
    if (!editor?.getModel() || value === syncStateRef.current.last) return;
    Object.assign(syncStateRef.current, { last: value, isShowing: true });
    undoBase.current = replaceText(editor, stripBom(value), undoBase.current);
    syncStateRef.current.isShowing = false;
  }, [editor, value]);

  useEffect(() => editor?.updateOptions({ readOnly }), [editor, readOnly]);
  useEffect(() => editor && attachExtension?.(editor), [editor, attachExtension]);

  useEffect(() => {
    const model = editor?.getModel();
    const monacoMarkers = markers?.map(({ line, column, endLine, endColumn, severity, message }) => ({
      startLineNumber: line,
      startColumn: column,
      endLineNumber: endLine,
      endColumn,
      severity: MARKER_SEVERITIES[severity],
      message,
    }));
    if (model) monaco.editor.setModelMarkers(model, "panorama", monacoMarkers ?? []);
  }, [editor, markers, flushCount]);

  useEffect(() => {
    if (!editor || !highlightedSpans?.length) return;
    const getPosition = createPositionMapper(syncStateRef.current.last);
    const decorations = highlightedSpans.map(({ start, end }) => {
      const [startPosition, endPosition] = [getPosition(start), getPosition(end)];
      const range = new monaco.Range(startPosition.line, startPosition.column, endPosition.line, endPosition.column);
      return { range, options: { className: "shaded-text", linesDecorationsClassName: "shaded-margin" } };
    });
    const collection = editor.createDecorationsCollection(decorations);
    return () => collection.clear();
  }, [editor, highlightedSpans, flushCount]);

  useEffect(() => {
    if (!editor || !line) return;
    editor.setPosition({
      lineNumber: line,
      column:
        editor.getModel()?.getLineFirstNonWhitespaceColumn(Math.min(line, editor.getModel()!.getLineCount())) || 1,
    });
    editor.revealLineInCenter(line);
    editor.focus();
  }, [editor, line]);

  return <div ref={containerRef} className="h-full" />;
}
