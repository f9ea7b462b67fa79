import type { Span } from "@/lib/formats/position";
import { MIN_FILE_BUDGET } from "../context";
import { truncateWithDigest } from "./digest";
import type { InjectionRules } from "./rules";
import { concatSegmentText, createSourceSegment, findOmittedSpans, type PromptSegment } from "./segments";
import { clampSegmentsToBudget, truncateExcludingMarker, truncateIncludingMarker } from "./truncate";

/**
 * The character budget of one file. It depends only on the preceding files, so an editor can reuse it on every
 * keystroke.
 */
export interface CharacterBudget {
  rules: InjectionRules;
  name: string;
  fileLimit: number;
  /** The characters of the total budget that the preceding files did not consume. */
  remaining: number;
}

export interface InjectionResult {
  state: "injected" | "truncated" | "empty" | "overBudget";
  /** The file's length as OpenClaw counts it: UTF-16 code units, excluding trailing whitespace. */
  originalChars: number;
  /** The exact text that is injected into the prompt. */
  text: string;
  /** The characters deducted from the total budget, counted before blank lines and line endings are normalized. */
  consumedChars: number;
  /** The spans of the file that are not injected. */
  omittedSpans: Span[];
  omittedChars: number;
  /** The offset in `text` at which the head of a truncated file ends. */
  truncationOffset?: number;
}

/** Returns the maximum number of characters that can be injected for the file. */
export const getEffectiveLimit = ({ fileLimit, remaining }: CharacterBudget): number => Math.min(fileLimit, remaining);

const LONE_SURROGATE = /\p{Surrogate}/gu;

/** Reproduces OpenClaw's injection of one workspace file with the given `content` and `budget`. */
export function injectFile(content: string, budget: CharacterBudget): InjectionResult {
  const source = content.trimEnd();
  const { rules, remaining } = budget;
  const limit = getEffectiveLimit(budget);
  const state = getInjectionState(source.length, limit, remaining);
  const fullSegments = state === "injected" ? [createSourceSegment(source, 0, source.length)] : [];
  const segments =
    state === "truncated" ? clampSegmentsToBudget(truncateText(source, limit, budget), remaining) : fullSegments;
  const rawText = concatSegmentText(segments);
  const omittedSpans = findOmittedSpans(source, segments);
  return {
    state,
    originalChars: source.length,
    text: normalizePromptText(rawText, rules),
    consumedChars: rawText.length,
    omittedSpans,
    omittedChars: omittedSpans.reduce((sum, { start, end }) => sum + end - start, 0),
    truncationOffset:
      state === "truncated" ? normalizePromptText(segments[0]?.text.trimEnd() ?? "", rules).length : undefined,
  };
}

/** Returns the [MISSING] line that OpenClaw injects for a nonexistent file, truncated to `remaining` characters. */
export function formatMissingFileLine(path: string, remaining: number): string {
  return concatSegmentText(clampSegmentsToBudget([{ text: `[MISSING] Expected at: ${path}` }], remaining));
}

function normalizePromptText(text: string, { boilerplatePattern }: InjectionRules): string {
  // OpenClaw collapses blank lines before it converts CRLF, so a CRLF file keeps all of its blank lines.
  const normalized = boilerplatePattern
    ? text
        .replace(new RegExp(boilerplatePattern, "g"), "")
        .replace(/\n{3,}/g, "\n\n")
        .replaceAll("\r\n", "\n")
    : text;
  return normalized.replace(LONE_SURROGATE, "");
}

function getInjectionState(length: number, limit: number, remaining: number): InjectionResult["state"] {
  if (length === 0) return "empty";
  if (remaining < MIN_FILE_BUDGET) return "overBudget";
  return length > limit ? "truncated" : "injected";
}

function truncateText(text: string, limit: number, { rules, name }: CharacterBudget): PromptSegment[] {
  const { fitsLimit, digest } = rules;
  if (digest && name === "AGENTS.md") return truncateWithDigest(text, limit, digest);
  return (fitsLimit ? truncateIncludingMarker : truncateExcludingMarker)(text, name, limit);
}
