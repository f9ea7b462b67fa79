import type { Finding, Fix, Severity } from "@/lib/checks/rule";
import { getFindings, isConfigValid } from "@/lib/checks/run";
import { describeVersion } from "@/lib/content/version-source";
import { formatPath } from "@/lib/formats/json-path";
import { formatCount } from "@/lib/i18n/format";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import { getSystemError } from "@/lib/installation";
import type { InstallationStore } from "@/lib/server/installation/store";
import { convertFindingToJson, formatFindingLine } from "./findings";
import { getTargetOptions, openInstallationStore, statRequiredPath, type CommonOptions } from "./open-store";
import { EXIT, printJson, printLine, t } from "./terminal";

interface CheckOptions extends CommonOptions {
  json?: boolean;
  fix?: boolean;
}

function describeFix({ label, sideEffects }: Fix): LocalizedText {
  return sideEffects ? { en: `${label.en}. ${sideEffects.en}`, zh: `${label.zh}。${sideEffects.zh}` } : label;
}

export async function runCheckCommand(targets: string[], options: CheckOptions): Promise<void> {
  const targetOptions = targets.length > 0 ? targets.map((target) => getTargetOptions(target, options)) : [options];
  const results = [];
  for (const [index, targetOption] of targetOptions.entries()) {
    const store = await openInstallationStore(targetOption);
    const { stateDir, configFile } = store.locations;
    if (!store.getInstallation().disk.stat(configFile)) statRequiredPath(stateDir);
    // With `--json`, the fix report goes to stderr so that stdout contains only JSON.
    if (options.fix) await applyAutoFixes(store, options.json ? process.stderr : process.stdout);
    const installation = store.getInstallation();
    const findings = getFindings(installation);
    if (options.json && options.fix) printWithheldFixCount(findings, process.stderr);
    const [target, valid] = [targets[index] ?? stateDir, isConfigValid(findings)];
    const countFindings = (severity: Severity) => findings.filter((finding) => finding.severity === severity).length;
    if (countFindings("error") > 0) process.exitCode = EXIT.failed;
    if (options.json) {
      results.push({
        target,
        valid,
        openclawVersion: installation.version,
        openclawVersionSource: installation.versionSource,
        findings: findings.map((finding) => convertFindingToJson(installation, finding)),
      });
      continue;
    }
    for (const finding of findings) printLine(formatFindingLine(installation, finding));
    printLine(t(describeVersion(installation)));
    printWithheldFixCount(findings, process.stdout);
    const [errors, warnings, hints, { version }] = [
      countFindings("error"),
      countFindings("warning"),
      countFindings("info"),
      installation,
    ];
    const summary = getSystemError(installation.disk, configFile)
      ? { en: "The config cannot be read, so its validity is unknown.", zh: "配置无法读取，因此不知道它是否有效。" }
      : {
          en: `OpenClaw ${version} would ${valid ? "accept" : "refuse"} this config.`,
          zh: `OpenClaw ${version} 会${valid ? "接受" : "拒绝"}这份配置。`,
        };
    printLine(
      t({
        en: `${target}: ${summary.en} ${formatCount(errors, "error")}, ${formatCount(warnings, "warning")}, ${formatCount(hints, "hint")}.`,
        zh: `${target}：${summary.zh}${errors} 个错误，${warnings} 个警告，${hints} 条提示。`,
      }),
    );
  }
  if (options.json) printJson(results);
}

function printWithheldFixCount(findings: Finding[], stream: NodeJS.WriteStream): void {
  const withheldCount = findings.filter(({ needsConfirmedVersion }) => needsConfirmedVersion).length;
  if (withheldCount === 0) return;
  const message = {
    en: `The fix for ${formatCount(withheldCount, "finding")} depends on the release and is withheld. Pass --openclaw-version with the release that you run, or put openclaw on PATH.`,
    zh: `有 ${withheldCount} 个问题的修复取决于版本，暂不提供。请用 --openclaw-version 指定你实际运行的版本，或把 openclaw 加入 PATH。`,
  };
  printLine(t(message), stream);
}

async function applyAutoFixes(store: InstallationStore, stream: NodeJS.WriteStream): Promise<void> {
  const [{ collectAutoFixes }, { saveChangesAndReport }] = await Promise.all([
    import("@/lib/checks/fix"),
    import("./save-changes"),
  ]);
  const installation = store.getInstallation();
  const { changes, applied } = collectAutoFixes(installation);
  if (changes.length === 0 || !(await saveChangesAndReport(store, changes, stream))) return;
  for (const finding of applied) {
    const { file, message } = convertFindingToJson(installation, {
      ...finding,
      message: describeFix(finding.fix!),
    });
    const location = finding.path?.length ? formatPath(finding.path) : `${file}:${finding.line}`;
    printLine(t({ en: `Fixed ${location}: ${message}`, zh: `已修复 ${location}：${message}` }), stream);
  }
}
