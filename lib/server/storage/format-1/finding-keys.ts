import type { Finding } from "@/lib/checks/rule";
import { BOM, LINE_END } from "@/lib/formats/position";
import { memoizeByInstallation, type Installation } from "@/lib/installation";
import { formatDisplayPath, getStateRelativePath } from "@/lib/installation/paths";
import { computeSha256 } from "../data-directory";
import { getUnreadableFileRule, MESSAGES_BY_RULE } from "./messages";

const KEY_LENGTH = 16;

export const isLegacyFindingKey = (key: string): boolean => key.length === KEY_LENGTH;

const getLines = memoizeByInstallation(({ disk }, file: string) =>
  (disk.read(file)?.text ?? "").replace(BOM, "").split(LINE_END),
);

/** Returns every key under which version 0.1.0 may have stored a dismissal of `finding`. Never reads its `message`. */
export function listLegacyFindingKeys(installation: Installation, finding: Finding): string[] {
  const { file, path, line, column, data } = finding;
  const computeKey = (rule: string, subject: unknown) =>
    computeSha256(JSON.stringify([rule, getStateRelativePath(installation, file), subject])).slice(0, KEY_LENGTH);
  if (path) return [computeKey(finding.rule, path)];

  const { rule, name, messageId } = ["file-encoding", "unreadable-path"].includes(finding.rule)
    ? { ...getUnreadableFileRule(file), messageId: "unreadable" }
    : { ...finding, name: String(data.name ?? "") };
  const lineText = getLines(installation, file)[line - 1] ?? "";
  const messages = MESSAGES_BY_RULE[rule]?.({
    messageId,
    name,
    missing: [data.missing ?? []].flat().join(" or "),
    file,
    displayPath: formatDisplayPath(installation, file),
    version: installation.version,
    fileText: installation.disk.read(file)?.text ?? "",
    lineText,
    sourceText: lineText.slice(column - 1),
  });
  return [messages ?? []].flat().map((message) => computeKey(rule, message.replace(/[\d,]+/g, "#")));
}
