import type { Finding } from "@/lib/checks/rule";
import type { DiffLine } from "@/lib/formats/diff";
import { iterateLines } from "@/lib/formats/lines";
import { applySplices } from "@/lib/formats/position";
import type { Installation } from "@/lib/installation";
import type { BackupKind } from "@/lib/resolve/config/backups";
import { findSecretsInFile } from "@/lib/secrets";

export const isGatewayBlocker = ({ rejected, stopsGateway }: Pick<Finding, "rejected" | "stopsGateway">): boolean =>
  Boolean(rejected || stopsGateway);

/** An earlier version of a config file that can be restored. */
export interface ConfigBackup {
  id: string;
  /** The backup's file name or, for a history entry, the name of the config file. */
  name: string;
  kind: BackupKind | "history";
  time: number;
  /** Whether OpenClaw would accept the config after this backup is restored. */
  isValid: boolean;
  /** The diff that a restore would apply, with secrets masked. Set only on the selected backup. */
  diff?: DiffLine[];
}

export interface ExcerptLine {
  number: number;
  before: string;
  /** The text in the finding's range; empty when the error is a missing token. Set only on the finding's line. */
  highlighted?: string;
  after?: string;
}

const LINES_BEFORE = 2;
const LINES_AFTER = 1;
const MAX_CONTEXT_CHARS = 90;

/** Replaces each character of a secret, which preserves column positions. */
const SECRET_PLACEHOLDER = "\u0000";
const maskPlaceholders = (text: string) => text.replace(/\0+/g, "••••••••");
const truncateEnd = (text: string) => (text.length > MAX_CONTEXT_CHARS ? `${text.slice(0, MAX_CONTEXT_CHARS)}…` : text);
const truncateStart = (text: string) => (text.length > MAX_CONTEXT_CHARS ? `…${text.slice(-MAX_CONTEXT_CHARS)}` : text);

type FindingRange = Pick<Finding, "file" | "line" | "column" | "endLine" | "endColumn">;

/**
 * Returns the lines around a finding with secrets masked. `installation` must be unmasked, because masks would shift
 * the columns.
 */
export function getSourceExcerpt(
  installation: Installation,
  { file, line, column, endLine, endColumn }: FindingRange,
): ExcerptLine[] {
  const text = installation.disk.read(file)?.text ?? "";
  const placeholderSplices = findSecretsInFile(installation, file).map(({ span }) => ({
    ...span,
    text: SECRET_PLACEHOLDER.repeat(span.end - span.start),
  }));
  const redactedText = applySplices(text, placeholderSplices);
  const excerpt: ExcerptLine[] = [];
  let lineNumber = 0;
  for (const { start, end } of iterateLines(text)) {
    if (++lineNumber > line + LINES_AFTER) break;
    if (lineNumber < line - LINES_BEFORE) continue;
    const sliceMasked = (startOffset: number, endOffset: number) =>
      maskPlaceholders(redactedText.slice(startOffset, endOffset));
    if (lineNumber !== line) {
      excerpt.push({ number: lineNumber, before: truncateEnd(sliceMasked(start, end)) });
      continue;
    }
    const startOffset = start + column - 1;
    const endOffset = endLine === line ? start + endColumn - 1 : end;
    // In unparsable text, a curly quote or full-width comma may be detected as part of the adjacent secret, so it is
    // shown unmasked.
    const isPunctuation = /^[^\p{ASCII}\p{L}\p{N}]$/u.test(text.slice(startOffset, endOffset));
    const highlighted = isPunctuation
      ? text.slice(startOffset, endOffset)
      : truncateEnd(sliceMasked(startOffset, endOffset));
    excerpt.push({
      number: lineNumber,
      before: truncateStart(sliceMasked(start, startOffset)),
      highlighted,
      after: truncateEnd(sliceMasked(endOffset, end)),
    });
  }
  return excerpt;
}
