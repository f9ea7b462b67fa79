import { join } from "pathe";
import { createSuggestion } from "@/lib/checks/suggestions";
import type { Line } from "@/lib/formats/lines";
import { iterateProseLines } from "@/lib/formats/markdown/lines";
import { formatAppendedBlock } from "@/lib/formats/markdown/sections";
import { applySplices, pickSpan } from "@/lib/formats/position";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import type { Installation } from "@/lib/installation";
import { defineConfigRule } from "../../config-rule";
import type { Fix, Rule } from "../../rule";
import { readWorkspaceFiles } from "../files/workspaces";

/** Only this many leading characters of a line are matched, which bounds the cost of every pattern. */
const MAX_SCANNED_LINE_LENGTH = 300;

/**
 * Returns the lines outside code blocks that match one of `patterns`, after NFKC normalization and removal of emphasis
 * and list markers.
 */
export function findMatchingLines(text: string, patterns: readonly RegExp[]): Line[] {
  return [...iterateProseLines(text)].filter((line) => {
    const normalized = line.text
      .slice(0, MAX_SCANNED_LINE_LENGTH)
      .normalize("NFKC")
      .replace(/[*_`]/g, "")
      .replace(/^[\s>+-]*(?:\d+[.)] +)?/, "");
    return normalized !== "" && patterns.some((pattern) => pattern.test(normalized));
  });
}

interface LineRuleOptions extends Omit<Rule, "check"> {
  /** The name of the workspace file to scan. */
  name: string;
  patterns: readonly RegExp[];
  message: LocalizedText;
  /** The workspace file that the fix moves the line to. When omitted, the rule has no fix. */
  targetFileName?: string;
}

/** Defines a rule that reports the first line of the workspace file `name` that matches one of `patterns`. */
export function defineLineRule({ name, patterns, message, targetFileName, ...metadata }: LineRuleOptions): Rule {
  return defineConfigRule({
    ...metadata,
    *check(_config, installation) {
      for (const source of readWorkspaceFiles(installation, name)) {
        const [line] = findMatchingLines(source.text, patterns);
        if (!line) continue;
        const fix = targetFileName ? suggestMoveLine(installation, source, line, targetFileName) : undefined;
        yield {
          messageId: "matchingLine",
          data: {},
          severity: "info",
          file: source.file,
          span: pickSpan(line),
          message,
          fix,
        };
      }
    },
  });
}

/** Returns `undefined` for a heading, because the user must move a heading together with its section. */
function suggestMoveLine(
  { disk }: Installation,
  { file, text, workspace }: { file: string; text: string; workspace: string },
  line: Line,
  name: string,
): Fix | undefined {
  if (line.text.trimStart().startsWith("#")) return undefined;
  const target = join(workspace, name);
  return createSuggestion(
    { en: `Move the line to ${name}`, zh: `把这一行移到 ${name}` },
    { kind: "text", file, before: text, after: applySplices(text, [{ start: line.start, end: line.next, text: "" }]) },
    { kind: "append", file: target, text: formatAppendedBlock(disk.read(target)?.text ?? "", line.text.trim()) },
  );
}
