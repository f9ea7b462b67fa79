import { join } from "pathe";
import { normalizeLineEndings } from "@/lib/formats/lines";
import { addSection, formatAppendedBlock } from "@/lib/formats/markdown/sections";
import { detectLineEnding } from "@/lib/formats/position";
import { formatNumber, joinSentences } from "@/lib/i18n/format";
import type { Installation } from "@/lib/installation";
import { DEFAULT_FILE_LIMIT } from "@/lib/openclaw/context";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { TOOLS_NOTES_HEADING } from "@/lib/openclaw/migrations/files";
import { BUNDLED_RELEASES } from "@/lib/openclaw/releases";
import type { Agent } from "@/lib/resolve/agents";
import { findToolsSection } from "@/lib/resolve/context/recommended-length";
import { getContextLimit } from "@/lib/resolve/context/settings";
import { getFileRejectionReason } from "@/lib/resolve/context/workspace";
import type { RuleReport } from "../rule";

/** Returns `agentsText` with `notes` appended to its Tools section. */
function mergeToolNotes(agentsText: string, notes: string): string {
  if (normalizeLineEndings(agentsText).includes(notes)) return agentsText;
  const block = `${TOOLS_NOTES_HEADING}\n\n${notes}`;
  const end = findToolsSection(agentsText)?.end;
  if (end === undefined) return addSection(agentsText, "Tools", block);
  const [head, rest] = [agentsText.slice(0, end), agentsText.slice(end)];
  return head + formatAppendedBlock(head, block) + (rest && detectLineEnding(agentsText) + rest);
}

const isStarterTemplate = (notes: string) =>
  notes.startsWith("# TOOLS.md") &&
  BUNDLED_RELEASES.some((version) => getReleaseFacts(version).context.starterChars["TOOLS.md"] === notes.length);

/**
 * Reports a TOOLS.md that this version no longer reads. Returns `undefined` when the file is empty or is the starter
 * template.
 */
export function checkToolsFile(installation: Installation, agent: Agent): RuleReport | undefined {
  const { disk, version } = installation;
  const [file, target] = [join(agent.workspace, "TOOLS.md"), join(agent.workspace, "AGENTS.md")];
  const text = disk.read(file)?.text ?? "";
  const notes = normalizeLineEndings(text).trim();
  if (!notes || isStarterTemplate(notes)) return undefined;

  const targetFile = disk.read(target);
  const before = targetFile?.text ?? null;
  const after = mergeToolNotes(before ?? "", notes);
  const limit = getContextLimit(installation, agent, "bootstrapMaxChars", DEFAULT_FILE_LIMIT).value;
  const fitsLimit = after.trimEnd().length <= limit;
  const arePlainFiles = ["TOOLS.md", "AGENTS.md"].every(
    (name) => !getFileRejectionReason(installation, agent.workspace, name),
  );
  return {
    messageId: "toolsFile",
    data: {},
    severity: "warning",
    file,
    message: joinSentences(
      {
        en: `TOOLS.md was retired: OpenClaw ${version} never shows it to the model. Its notes belong in the Tools section of AGENTS.md.`,
        zh: `TOOLS.md 已废弃：OpenClaw ${version} 不会再把它交给模型。其中的内容应写进 AGENTS.md 的 Tools 一节。`,
      },
      !fitsLimit && {
        en: `Together they would pass the limit of ${formatNumber(limit)} characters, so shorten them first.`,
        zh: `两者合并后会超过 ${formatNumber(limit)} 字符的上限，请先精简。`,
      },
    ),
    fix: targetFile?.problem
      ? undefined
      : {
          label: { en: "Move the notes into AGENTS.md", zh: "把内容移入 AGENTS.md" },
          changes: [
            { kind: "text", file: target, before, after },
            { kind: "text", file, before: text, after: null },
          ],
          isAutoFixable: fitsLimit && arePlainFiles,
        },
  };
}
