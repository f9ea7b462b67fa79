import type { Severity } from "@/lib/checks/rule";
import type { Span } from "@/lib/formats/position";
import type { MonacoEditorInstance } from "./monaco";

export interface EditorMarker {
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
  severity: Severity;
  message: string;
}

export interface CodeEditorProps {
  /** The file name. Also determines syntax highlighting when `language` is unset. */
  name: string;
  language?: string;
  value: string;
  /**
   * `text` has uniform line endings and no byte-order mark. `useDraftText` restores the file's original line endings
   * and mark.
   */
  onChange?(text: string): void;
  readOnly?: boolean;
  markers?: readonly EditorMarker[];
  /** Spans of `value` to highlight, such as the text that OpenClaw truncates. */
  highlightedSpans?: readonly Span[];
  /** One-based line number to scroll to and place the cursor on. */
  line?: number;
  /** Attaches an additional feature to `editor` and returns its cleanup function. */
  attachExtension?(editor: MonacoEditorInstance): () => void;
}
