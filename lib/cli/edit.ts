import { getFindings } from "@/lib/checks/run";
import { describeVersion } from "@/lib/content/version-source";
import { createSetChange, createUnsetChange, type Change } from "@/lib/formats/change";
import { hasPathPrefix, parsePath, type JsonPath } from "@/lib/formats/json-path";
import { parseValue } from "@/lib/formats/json5/parse";
import { assertConfigParses, formatFindingLine } from "./findings";
import { openInstallationStore, type CommonOptions } from "./open-store";
import { saveChangesAndReport } from "./save-changes";
import { printLine, readArgument, t } from "./terminal";

export function runSetCommand(pathText: string, valueText: string, options: CommonOptions): Promise<void> {
  const [path, value] = readArgument(() => [parsePath(pathText), parseValue(valueText)] as const);
  return saveConfigChange(path, createSetChange(path, value), options);
}

export function runUnsetCommand(pathText: string, options: CommonOptions): Promise<void> {
  const path = readArgument(() => parsePath(pathText));
  return saveConfigChange(path, createUnsetChange(path), options);
}

async function saveConfigChange(path: JsonPath, change: Change, options: CommonOptions): Promise<void> {
  const store = await openInstallationStore(options);
  printLine(t(describeVersion(store.getInstallation())));
  assertConfigParses(store.getInstallation());
  const drafted = await saveChangesAndReport(store, [change], process.stdout);
  if (!drafted) return;
  for (const finding of getFindings(drafted)) {
    if (finding.path && hasPathPrefix(finding.path, path))
      printLine(formatFindingLine(drafted, finding), process.stderr);
  }
}
