import { join } from "pathe";
import { DAILY_NOTE_GUIDE_NAME, FILE_GUIDES, type FileGuideName } from "@/lib/content/file-help";
import { getFileCorrection } from "@/lib/content/misconceptions";
import { parseDotenv } from "@/lib/formats/dotenv";
import { formatCount, formatNumber } from "@/lib/i18n/format";
import { createVerbatimText, type LocalizedText } from "@/lib/i18n/localized-text";
import { getEnvFile, isInsideDirectory } from "@/lib/installation/paths";
import { getPromptContext } from "@/lib/resolve/context";
import { getCronJobsFile, getCronJobStore, type CronJob } from "@/lib/resolve/cron/jobs";
import { getMemoryDirectory, getMemoryNotes, getRecentNotes } from "@/lib/resolve/memory";
import { getSkillRoots, getSkills } from "@/lib/resolve/skills";
import { getBundledSkillsDirectory } from "@/lib/resolve/skills/roots";
import { getFileHref } from "../links";
import { countProblems, type PanoramaInput, type ProblemCount } from "./input";

export interface FileCardModel {
  name: FileGuideName;
  state: "present" | "missing" | "retired";
  size?: LocalizedText;
  isLocked?: boolean;
  /** Names of the items in the file: variables or cron jobs. */
  contents?: string[];
  href?: string;
  problems?: ProblemCount;
  /** Correction of a common claim about the file that is false in this release. */
  note?: LocalizedText;
}

function formatFileSize(bytes: number): LocalizedText {
  const [unit, amount] = bytes < 1000 ? ["B", bytes] : bytes < 1e6 ? ["kB", bytes / 1e3] : ["MB", bytes / 1e6];
  return createVerbatimText(`${formatNumber(Math.round(amount * 10) / 10)} ${unit}`);
}

function createFileCard({ installation, agent, findings }: PanoramaInput, name: FileGuideName): FileCardModel {
  const globalFilePaths: Partial<Record<FileGuideName, string>> = {
    "openclaw.json": installation.configFile,
    ".env": getEnvFile(installation),
    "cron/jobs.json": getCronJobsFile(installation),
  };
  const file = globalFilePaths[name] ?? join(agent.workspace, name);
  const fileStat = installation.disk.stat(file);
  const isRetired =
    name === "cron/jobs.json"
      ? getCronJobStore(installation) === "database"
      : getPromptContext(installation, agent.id, "main").excluded.some(
          (excludedFile) => excludedFile.name === name && excludedFile.reason === "retired",
        );
  return {
    name,
    state: isRetired ? "retired" : fileStat ? "present" : "missing",
    size: fileStat && formatFileSize(fileStat.size),
    isLocked: fileStat && !(fileStat.mode & 0o200),
    href: getFileHref(installation, file),
    problems: countProblems(findings.filter((finding) => finding.file === file)),
  };
}

function createNotesCard({ installation, agent, findings }: PanoramaInput): FileCardModel {
  const notes = getMemoryNotes(installation, agent.id);
  const directory = getMemoryDirectory(installation, agent.id);
  const { today } = getRecentNotes(installation, agent.id, new Date());
  const latestNote = notes.reduce(
    (latestSoFar, note) => ((note.date ?? "") > (latestSoFar?.date ?? "") ? note : latestSoFar),
    notes[0],
  );
  return {
    name: DAILY_NOTE_GUIDE_NAME,
    state: notes.length > 0 ? "present" : "missing",
    size: latestNote && { en: formatCount(notes.length, "note"), zh: `${formatNumber(notes.length)} 篇` },
    href: getFileHref(installation, (latestNote ?? today).path),
    problems: countProblems(findings.filter(({ file }) => isInsideDirectory(directory, file))),
  };
}

function createSkillsCard({ installation, agent, findings }: PanoramaInput): FileCardModel {
  const skills = getSkills(installation, agent.id);
  const offered = skills.filter((skill) => skill.offered).length;
  const suffix = getBundledSkillsDirectory(installation)
    ? createVerbatimText("")
    : { en: "; bundled unknown", zh: "，内置未知" };
  const roots = getSkillRoots(installation, agent.id);
  return {
    name: "SKILL.md",
    state: skills.length > 0 ? "present" : "missing",
    size: skills[0] && {
      en: `${offered} of ${skills.length} offered${suffix.en}`,
      zh: `${skills.length} 个中 ${offered} 个可用${suffix.zh}`,
    },
    href: skills[0] ? getFileHref(installation, skills[0].file) : `/skills?agent=${agent.id}`,
    problems: countProblems(findings.filter(({ file }) => roots.some(({ dir }) => isInsideDirectory(dir, file)))),
  };
}

/** Factories for the cards that summarize a directory of files. */
const DIRECTORY_CARD_FACTORIES: Partial<Record<FileGuideName, typeof createFileCard>> = {
  [DAILY_NOTE_GUIDE_NAME]: createNotesCard,
  "SKILL.md": createSkillsCard,
};

export function getFileCards(input: PanoramaInput, jobs: readonly CronJob[]): FileCardModel[] {
  const { installation } = input;
  const contents: Partial<Record<FileGuideName, string[]>> = {
    ".env": Object.keys(parseDotenv(installation.disk.read(getEnvFile(installation))?.text ?? "")),
    "cron/jobs.json": jobs.map(({ name }) => name),
  };
  return (Object.keys(FILE_GUIDES) as FileGuideName[]).map((name) => {
    const card = (DIRECTORY_CARD_FACTORIES[name] ?? createFileCard)(input, name);
    const { version, isPractice } = installation;
    // The practice copy stores cron jobs in `cron/jobs.json` in every release, so the correction does not apply.
    const note = isPractice && name === "cron/jobs.json" ? undefined : getFileCorrection(name, version);
    return { ...card, note, contents: contents[name] };
  });
}
