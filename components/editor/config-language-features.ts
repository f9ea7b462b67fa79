import { formatPath, type JsonPath } from "@/lib/formats/json-path";
import { getCursorContext, getCursorPath, type CursorContext } from "@/lib/formats/json5/cursor";
import { detectFormatStyle, printKey, printValue, type FormatStyle } from "@/lib/formats/json5/style";
import type { SettingHelp, SourceHelp } from "@/lib/view-models/form/source-help";
import { getFieldHref } from "@/lib/view-models/links";
import { monaco, type MonacoEditorInstance } from "./monaco";

export interface FieldLink {
  name: string;
  href: string;
}

interface LanguageFeatureOptions {
  /** Path in the merged config at which this file's root value is included. */
  mountPath: JsonPath;
  getHelp(path: JsonPath): Promise<SourceHelp | undefined>;
  /** Called after the cursor moves, with a link to the setting on the cursor's line. */
  onFieldChange(link: FieldLink | undefined): void;
}

type Completion = Omit<monaco.languages.CompletionItem, "range">;

const CURSOR_DEBOUNCE_MS = 100;
const { CompletionItemKind, CompletionItemInsertTextRule } = monaco.languages;

/**
 * Escapes ASCII punctuation. Keys and descriptions come from untrusted files and plugins, and must not be parsed as
 * Markdown.
 */
const escapeMarkdown = (text: string) => text.replace(/[!-/:-@[-`{-~]/g, "\\$&");
const createDocumentation = ({ label, paragraphs }: SettingHelp) => ({
  value: [`**${escapeMarkdown(label)}**`, ...paragraphs.map(escapeMarkdown)].join("\n\n"),
});

function getKeyCompletions(
  { keys }: SourceHelp,
  { siblings = [], hasColon }: CursorContext,
  style: FormatStyle,
  trailingSeparator: string,
): Completion[] {
  const valueSnippets: Record<string, string> = {
    object: "{$0}",
    array: "[$0]",
    string: `${style.quote}$0${style.quote}`,
  };
  return keys
    .filter(({ key }) => !siblings.includes(key))
    .map((help) => ({
      label: { label: help.key, description: help.label },
      kind: CompletionItemKind.Property,
      documentation: createDocumentation(help),
      sortText: `${help.isCommon ? 0 : 1}${help.key}`,
      insertText:
        printKey(help.key, style).replace(/[$\\}]/g, "\\$&") +
        (hasColon ? "" : `:${style.space}${valueSnippets[help.type ?? ""] ?? "$0"}${trailingSeparator}`),
      insertTextRules: CompletionItemInsertTextRule.InsertAsSnippet,
    }));
}

function getValueCompletions({ values }: SourceHelp, style: FormatStyle): Completion[] {
  return values.map((value, index) => ({
    label: String(value),
    kind: CompletionItemKind.Value,
    sortText: String(index).padStart(4, "0"),
    insertText: printValue(value, style),
  }));
}

/** Registers schema-based completion and hover providers for `editor`. Returns a function that disposes them. */
export function registerConfigLanguageFeatures(
  editor: MonacoEditorInstance,
  { mountPath, getHelp, onFieldChange }: LanguageFeatureOptions,
): () => void {
  const model = editor.getModel();
  if (!model) return () => {};
  editor.updateOptions({
    acceptSuggestionOnEnter: "smart",
    quickSuggestions: { other: "on", strings: "on", comments: "off" },
  });
  const selector = { language: "json5", scheme: model.uri.scheme, pattern: model.uri.fsPath };
  const getCursorAtPosition = (position: monaco.IPosition) =>
    getCursorContext(model.getValue(), model.getOffsetAt(position));
  const getCursorRange = ({ span }: CursorContext) =>
    monaco.Range.fromPositions(model.getPositionAt(span.start), model.getPositionAt(span.end));

  const completionProvider = monaco.languages.registerCompletionItemProvider(selector, {
    triggerCharacters: ['"', "'"],
    async provideCompletionItems(_, position) {
      const [text, cursor] = [model.getValue(), getCursorAtPosition(position)];
      if (!cursor) return undefined;
      const [range, style] = [getCursorRange(cursor), detectFormatStyle(text)];
      const help = await getHelp([...mountPath, ...cursor.path]);
      if (!help) return undefined;
      const nextCharacter = /\S/.exec(text.slice(cursor.span.end))?.[0] ?? "}";
      const trailingSeparator = nextCharacter === "," || (nextCharacter === "}" && !style.trailingComma) ? "" : ",";
      const items =
        cursor.role === "key"
          ? getKeyCompletions(help, cursor, style, trailingSeparator)
          : getValueCompletions(help, style);
      // Monaco filters suggestions by the whole replaced range, so `filterText` must include any opening quote.
      const quote = /^["']/.exec(model.getValueInRange(range))?.[0] ?? "";
      const getCompletionLabel = ({ label }: Completion) => (typeof label === "string" ? label : label.label);
      return { suggestions: items.map((item) => ({ ...item, range, filterText: quote + getCompletionLabel(item) })) };
    },
  });

  const hoverProvider = monaco.languages.registerHoverProvider(selector, {
    async provideHover(_, position) {
      const cursor = getCursorAtPosition(position);
      if (!cursor || cursor.span.start === cursor.span.end) return undefined;
      const help = await getHelp([...mountPath, ...getCursorPath(cursor)]);
      return help && { range: getCursorRange(cursor), contents: [createDocumentation(help)] };
    },
  });

  const reportActiveField = () => {
    const position = editor.getPosition();
    if (!position) return;
    const { lineNumber } = position;
    const cursorAtCaret = getCursorAtPosition(position);
    const isOnToken = cursorAtCaret && cursorAtCaret.span.start < cursorAtCaret.span.end;
    const cursor = isOnToken
      ? cursorAtCaret
      : getCursorAtPosition({ lineNumber, column: model.getLineFirstNonWhitespaceColumn(lineNumber) || 1 });
    const path = cursor ? [...mountPath, ...getCursorPath(cursor)] : [];
    onFieldChange(path.length > 0 ? { name: formatPath(path), href: getFieldHref(path) } : undefined);
  };
  let timer = setTimeout(reportActiveField);
  const cursorListener = editor.onDidChangeCursorPosition(() => {
    clearTimeout(timer);
    timer = setTimeout(reportActiveField, CURSOR_DEBOUNCE_MS);
  });

  return () => {
    clearTimeout(timer);
    for (const disposable of [completionProvider, hoverProvider, cursorListener]) disposable.dispose();
  };
}
