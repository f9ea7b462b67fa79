import type { Span } from "@/lib/formats/position";
import { classifyLabel, isLabeledSecret, isProseWord, isSecretReference, type LabelKind } from "./labeled-values";

const HEADER_WORD = /pass|pwd|secret|token|key|密[码钥]|口令|令牌/i;
const CELL_PADDING = /^[\s"`*]*/;

interface Table {
  delimiter: string;
  columnKinds: (LabelKind | undefined)[];
}

function parseHeader(line: string, followingText: string): Table | undefined {
  const delimiter = line.length <= 400 && HEADER_WORD.test(line) && /\||\t|,(?! )/.exec(line)?.[0];
  if (!delimiter || (delimiter === "|" && !/^\s*\|?[ :]*--/.test(followingText))) return undefined;
  const headings = line.split(delimiter).map((cell) => cell.replace(/["`*]/g, "").trim());
  if (!headings.every((heading) => /^[\p{L} _./()-]{0,30}$/u.test(heading))) return undefined;
  const columnKinds = headings.map(classifyLabel);
  return columnKinds.some(Boolean) ? { delimiter, columnKinds } : undefined;
}

function isSecretCell(kind: LabelKind, value: string): boolean {
  if (!/^[!-~]+$/.test(value)) return false;
  return (
    isLabeledSecret(kind, value) ||
    (kind === "password" && !isSecretReference(value) && !isProseWord(value) && value.length > 3)
  );
}

/**
 * Returns the spans of the secrets in the Markdown, CSV and TSV tables of `text`, in columns whose header is a secret
 * label such as "password".
 */
export function findSecretsInTables(text: string): Span[] {
  const spans: Span[] = [];
  let table: Table | undefined;
  for (const { 0: line, index } of text.matchAll(/.+/g)) {
    const cells = table ? line.split(table.delimiter) : [];
    if (cells.length !== table?.columnKinds.length) {
      table = parseHeader(line, text.slice(index + line.length, index + line.length + 16));
      continue;
    }
    let cellStart = index;
    for (const [column, cell] of cells.entries()) {
      const kind = table.columnKinds[column];
      const start = cellStart + CELL_PADDING.exec(cell)![0].length;
      const value = cell
        .slice(start - cellStart)
        .trimEnd()
        .replace(/(?:["`]|\*\*)$/, "");
      if (kind && isSecretCell(kind, value)) spans.push({ start, end: start + value.length });
      cellStart += cell.length + 1;
    }
  }
  return spans;
}
