import { dirname, resolve } from "pathe";
import writeFileAtomic from "write-file-atomic";
import { describeVersion } from "@/lib/content/version-source";
import type { Locale } from "@/lib/i18n/localized-text";
import { UserError } from "@/lib/i18n/user-error";
import { isUninitialized, type Installation } from "@/lib/installation";
import { isInsideDirectory } from "@/lib/installation/paths";
import { getAgent, getAgents } from "@/lib/resolve/agents";
import { readLocalCronJobs } from "@/lib/server/cron/store";
import { getFileAccess } from "@/lib/server/installation/file-access";
import { buildRedactedPanorama } from "@/lib/view-models/panorama/redact";
import { buildTour } from "@/lib/view-models/tour";
import { masker } from "./findings";
import { openInstallationStore, resolveWalkthroughFile, statRequiredPath, type CommonOptions } from "./open-store";
import { renderExport } from "./render-export";
import { printLine, t, UsageError } from "./terminal";

interface ExportOptions extends CommonOptions {
  lang?: Locale;
  agent?: string;
  walkthrough?: string;
}

const HTML = /\.html?$/i;

function assertCanOverwrite(installation: Installation, file: string): void {
  const { disk, stateDir } = installation;
  const realPath = disk.stat(file)?.realPath;
  const isInstallationFile = (path: string) =>
    isInsideDirectory(disk.stat(stateDir)?.realPath ?? stateDir, path) || getFileAccess(installation, path) !== "none";
  if (realPath && (isInstallationFile(file) || isInstallationFile(realPath) || !HTML.test(realPath))) {
    throw new UsageError({
      en: `${file} is part of the installation, or a link to another file, so it is not overwritten. Choose another name.`,
      zh: `${file} 是 OpenClaw 正在使用的文件，或是指向其他文件的链接，不会被覆盖。请换一个文件名。`,
    });
  }
}

export async function runExportCommand(name: string, options: ExportOptions, distDirectory: string): Promise<void> {
  if (!HTML.test(name))
    throw new UsageError({ en: "The file's name must end in .html.", zh: "文件名必须以 .html 结尾。" });
  const file = resolve(name);
  statRequiredPath(dirname(file));
  const installation = (await openInstallationStore(options)).getInstallation();
  const { stateDir, version } = installation;
  if (isUninitialized(installation))
    throw new UsageError({
      en: `There is no OpenClaw setup at ${stateDir}.`,
      zh: `${stateDir} 下没有 OpenClaw 的配置。`,
    });
  assertCanOverwrite(installation, file);

  const requestedId = options.agent?.toLowerCase();
  const agent = getAgent(installation, requestedId);
  if (requestedId !== undefined && agent.id !== requestedId) {
    const ids = getAgents(installation).map(({ id }) => id);
    throw new UsageError({
      en: `There is no agent "${options.agent}". Use one of: ${ids.join(", ")}.`,
      zh: `没有“${options.agent}”这个 agent。可用的有：${ids.join("、")}。`,
    });
  }

  // A team's walkthrough is free text, so it is exported only when `--walkthrough` names its file.
  const teamFile = resolveWalkthroughFile(options);
  const content = teamFile ? masker.maskInstallation(installation).disk.read(teamFile) : undefined;
  const { steps, errors } = buildTour(version, teamFile ? { name: options.walkthrough!, content } : undefined);
  for (const error of errors) printLine(t(error), process.stderr);
  if (errors.length > 0) throw new UserError({ en: "Nothing was exported.", zh: "没有导出任何内容。" });

  const panorama = buildRedactedPanorama(installation, agent, readLocalCronJobs(installation).value);
  await writeFileAtomic(file, renderExport(distDirectory, panorama, options.lang ?? t.locale, steps));
  printLine(t(describeVersion(installation)));
  printLine(t({ en: `Wrote ${file}`, zh: `已写入 ${file}` }));
}
