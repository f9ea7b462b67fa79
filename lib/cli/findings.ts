import type { Finding } from "@/lib/checks/rule";
import { getFindings } from "@/lib/checks/run";
import { formatPath, type JsonPath } from "@/lib/formats/json-path";
import { UserError } from "@/lib/i18n/user-error";
import type { Installation } from "@/lib/installation";
import { formatDisplayPath, getStateRelativePath } from "@/lib/installation/paths";
import { getConfig } from "@/lib/resolve/config";
import { createKeyedMasker } from "@/lib/server/installation/masker";
import { printLine, t } from "./terminal";

export const masker = createKeyedMasker();

const SEVERITIES = {
  error: { en: "error", zh: "错误" },
  warning: { en: "warning", zh: "警告" },
  info: { en: "hint", zh: "提示" },
};

export interface FindingJson extends Pick<Finding, "rule" | "severity" | "file" | "line" | "column"> {
  path: JsonPath | null;
  message: string;
}

export function convertFindingToJson(installation: Installation, finding: Finding): FindingJson {
  const { rule, severity, file, line, column } = finding;
  const path = finding.path ? masker.maskPath(finding.path) : null;
  const message = masker.maskMessage(installation, t(finding.message));
  return { rule, severity, file: getStateRelativePath(installation, file), path, line, column, message };
}

export function formatFindingLine(installation: Installation, finding: Finding): string {
  const { rule, severity, path, line, column, message } = convertFindingToJson(installation, finding);
  const location = `${formatDisplayPath(installation, finding.file)}:${line}:${column}`;
  const name = path?.length && !message.startsWith(formatPath(path)) ? `${formatPath(path)}: ` : "";
  return `${location}  ${t(SEVERITIES[severity])}  ${name}${message}  [${rule}]`;
}

/** Prints the parse errors and throws, so that an unparsable config is never treated as an empty one. */
export function assertConfigParses(installation: Installation): void {
  if (getConfig(installation).problems.length === 0) return;
  for (const finding of getFindings(installation))
    if (finding.rejected) printLine(formatFindingLine(installation, finding), process.stderr);
  throw new UserError({ en: "The config cannot be read. Nothing was changed.", zh: "配置无法解析，未做任何改动。" });
}
