import { join } from "pathe";
import type { Change } from "@/lib/formats/change";
import { normalizeLineEndings } from "@/lib/formats/lines";
import { isListItem } from "@/lib/formats/markdown/passages";
import { memoizeByInstallation, type Installation } from "@/lib/installation";
import { getAgent } from "@/lib/resolve/agents";
import { getPromptContext } from "@/lib/resolve/context";

/** Returns the path of MEMORY.md, using the file name that this OpenClaw version loads. */
function getMemoryFile(installation: Installation, agentId: string): string {
  const contextFile = getPromptContext(installation, agentId, "main").files.find(({ name }) => name === "MEMORY.md");
  return contextFile?.path ?? join(getAgent(installation, agentId).workspace, "MEMORY.md");
}

const readMemoryText = memoizeByInstallation((installation, agentId: string) =>
  normalizeLineEndings(installation.disk.read(getMemoryFile(installation, agentId))?.text ?? ""),
);

const TRAILING_DATE = / \(\d{4}-\d{2}-\d{2}\)$/;
const LIST_MARKER = /^(?:[-*+]|\d{1,9}[.)])\s+/;

/**
 * Normalizes `text` for comparison by removing indentation, list markers, trailing dates and blank lines, which
 * promotion or formatting may change.
 */
function normalizeLines(text: string): string {
  const lines = text.split("\n").map((line) => line.trim().replace(LIST_MARKER, "").replace(TRAILING_DATE, ""));
  return `\n${lines.filter(Boolean).join("\n")}\n`;
}

const getNormalizedMemory = memoizeByInstallation((installation, agentId: string) =>
  normalizeLines(readMemoryText(installation, agentId)),
);

/**
 * Returns whether the MEMORY.md of `agentId` contains `passage` as whole lines. For example, "tea" does not match the
 * line "Dislikes tea".
 */
function containsPassage(installation: Installation, agentId: string, passage: string): boolean {
  return getNormalizedMemory(installation, agentId).includes(normalizeLines(passage));
}

/**
 * Builds a change that appends `passage` and its `date` to MEMORY.md. Returns `undefined` when the file already
 * contains the passage.
 */
export function buildMemoryPromotionChange(
  installation: Installation,
  agentId: string,
  passage: string,
  date?: string,
): Change | undefined {
  const memoryText = readMemoryText(installation, agentId);
  const normalizedPassage = normalizeLineEndings(passage).trimEnd();
  if (containsPassage(installation, agentId, normalizedPassage)) return undefined;
  // Omit the date after a closing code fence, which must be alone on its line.
  const entry = date && !/(```|~~~)$/.test(normalizedPassage) ? `${normalizedPassage} (${date})` : normalizedPassage;
  const lastLine = memoryText.slice(memoryText.trimEnd().lastIndexOf("\n") + 1);
  const needsBlankLine =
    memoryText !== "" && !memoryText.endsWith("\n\n") && !(isListItem(lastLine) && isListItem(entry));
  const text = `${needsBlankLine ? "\n" : ""}${entry}\n`;
  return { kind: "append", file: getMemoryFile(installation, agentId), text };
}
