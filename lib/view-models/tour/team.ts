import { FILE_GUIDES } from "@/lib/content/file-help";
import { LAYER_NUMBERS } from "@/lib/content/layers";
import { createAttributeSelector, type TourStep } from "@/lib/content/tour/step";
import { formatPath, parsePath } from "@/lib/formats/json-path";
import { iterateLines, normalizeLineEndings } from "@/lib/formats/lines";
import { parseFieldLine, type MarkdownField } from "@/lib/formats/markdown/fields";
import { trimEdges } from "@/lib/formats/markdown/lines";
import { normalizeLabel, parseSections } from "@/lib/formats/markdown/sections";
import { createPositionMapper } from "@/lib/formats/position";
import { formatNumber } from "@/lib/i18n/format";
import { createVerbatimText, type LocalizedText } from "@/lib/i18n/localized-text";
import { UserError } from "@/lib/i18n/user-error";
import { findClosestMatch } from "@/lib/util/closest-match";
import { getSettingsHref } from "../links";
import { TEAM_WALKTHROUGH_ERRORS as FAULTS } from "./team-errors";

export interface Tour {
  steps: TourStep[];
  /** Errors in the team's walkthrough file. The valid entries of the file still apply. */
  errors: LocalizedText[];
}

/** A level 2 heading, the option lines directly below it, and the remaining text of the section. */
interface WalkthroughEntry {
  title: string;
  start: number;
  options: MarkdownField[];
  text: string;
}

const MAX_FILE_CHARS = 60_000;
const NOTE_HEADING_PATTERN = /^(?:note|备注)\s*[:：](.*)/i;
const CHINESE_OPTION_LABELS = { After: "位置", Highlight: "高亮", Setting: "设置", Page: "页面" } as const;
type StepOptionName = keyof typeof CHINESE_OPTION_LABELS;
const OPTION_NAMES = Object.keys(CHINESE_OPTION_LABELS) as StepOptionName[];

const HIGHLIGHT_TARGETS = new Map([
  ...["directory", ...LAYER_NUMBERS.map((layer) => `layer-${layer}`), "mistakes"].map((id) => [id, `#${id}`] as const),
  ...Object.keys(FILE_GUIDES).map((name) => [name, createAttributeSelector("data-card", name)] as const),
]);

const findOptionName = (label: string) =>
  OPTION_NAMES.find((name) => [name, CHINESE_OPTION_LABELS[name]].map(normalizeLabel).includes(normalizeLabel(label)));

function parseEntries(text: string): WalkthroughEntry[] {
  const headings = parseSections(text).filter(({ level }) => level === 1 || level === 2);
  return headings.flatMap(({ level, title, start, headingEnd }, index) => {
    if (level === 1) return [];
    const body = text.slice(headingEnd, headings[index + 1]?.start);
    const options: MarkdownField[] = [];
    let textStart = 0;
    for (const line of NOTE_HEADING_PATTERN.test(title) ? [] : iterateLines(body)) {
      if (!line.text.trim()) continue;
      const field = parseFieldLine(line);
      if (!field || !(findOptionName(field.label) ?? findClosestMatch(field.label, OPTION_NAMES))) break;
      options.push({ ...field, line: { ...line, start: headingEnd + line.start } });
      textStart = line.next;
    }
    return { title, start, options, text: normalizeLineEndings(body.slice(textStart)).trim() };
  });
}

function findStepIndex(steps: TourStep[], name: string): number {
  const index = steps.findIndex(({ id }) => normalizeLabel(id.replace(/^team-/, "")) === normalizeLabel(name));
  if (index >= 0) return index;
  const ids = steps.flatMap(({ id, lesson }) => (lesson ? id : []));
  throw new UserError(FAULTS.unknownStep(name, ids));
}

function resolveStepLocation(option: Exclude<StepOptionName, "After">, value: string): Partial<TourStep> {
  if (option === "Page") {
    // Allow only plain path segments, so that the value cannot resolve to another host.
    if (!/^\/(?!tour\b)(?:[\w%-][\w.%-]*(?:\/|(?=\?|$)))*(?:\?[^#\s]*)?$/.test(value))
      throw new UserError(FAULTS.invalidPage(value));
    return { page: value };
  }
  if (option === "Highlight") {
    const [, target] = [...HIGHLIGHT_TARGETS].find(([name]) => normalizeLabel(name) === normalizeLabel(value)) ?? [];
    if (!target) throw new UserError(FAULTS.unknownTarget(value, [...HIGHLIGHT_TARGETS.keys()]));
    return { target };
  }
  const path = parsePath(value);
  const page = getSettingsHref(path.length > 1 ? path.slice(0, -1) : path);
  return { page, target: createAttributeSelector("data-path", formatPath(path)) };
}

/**
 * Returns `builtInSteps` with the steps and notes from `text` merged in. The file format is documented in
 * `docs/teaching.md`.
 */
export function mergeTeamSteps(builtInSteps: readonly TourStep[], file: string, text: string): Tour {
  const steps = [...builtInSteps];
  const errors: LocalizedText[] = [];
  const getPosition = createPositionMapper(text);
  const reportError = (offset: number, cause: LocalizedText) =>
    void errors.push(FAULTS.atLine(file, getPosition(offset).line, cause));
  const runReportingErrors = (offset: number, callback: () => void) => {
    try {
      callback();
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      reportError(offset, error.localizedMessage);
    }
  };

  function addNote(name: string, notes: string): void {
    const index = findStepIndex(steps, name);
    const step = steps[index]!;
    steps[index] = { ...step, notes: step.notes ? `${step.notes}\n\n${notes}` : notes };
  }

  function addStep({ title, options, text: notes }: WalkthroughEntry): void {
    const step: TourStep = { id: `team-${normalizeLabel(title)}`, title: createVerbatimText(title), page: "/", notes };
    if (!normalizeLabel(title)) throw new UserError(FAULTS.noTitle);
    if (steps.some(({ id }) => id === step.id)) throw new UserError(FAULTS.duplicateTitle(title));
    let index = steps.length;
    for (const { label, value: rawValue, line } of options) {
      runReportingErrors(line.start, () => {
        const [option, value] = [findOptionName(label), trimEdges(rawValue, /[`\s]/)];
        if (!option) throw new UserError(FAULTS.unknownOption(label, findClosestMatch(label, OPTION_NAMES)!));
        if (option !== "After") return void Object.assign(step, resolveStepLocation(option, value));
        // Skip the team steps already inserted at this position, to preserve file order.
        for (index = findStepIndex(steps, value) + 1; index < steps.length && !steps[index]!.lesson;) index++;
      });
    }
    steps.splice(index, 0, step);
  }

  if (text.length > MAX_FILE_CHARS)
    return { steps, errors: [FAULTS.atLine(file, 1, FAULTS.tooLong(formatNumber(MAX_FILE_CHARS)))] };
  const entries = parseEntries(text);
  if (entries.length === 0 && text.trim()) reportError(0, FAULTS.noSteps);
  for (const entry of entries) {
    const noteStepName = NOTE_HEADING_PATTERN.exec(entry.title)?.[1]?.trim();
    if (!entry.text) reportError(entry.start, FAULTS.noText);
    else
      runReportingErrors(entry.start, () =>
        noteStepName === undefined ? addStep(entry) : addNote(noteStepName, entry.text),
      );
  }
  return { steps, errors };
}
