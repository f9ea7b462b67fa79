import type { Change } from "@/lib/formats/change";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import type { Installation } from "@/lib/installation";
import type { Layer } from "../file-help";

export interface TourExercise {
  task: LocalizedText;
  isDone(installation: Installation): boolean;
  /** A button that stages changes that would take too long to type. */
  shortcut?: { label: LocalizedText; buildChanges(installation: Installation): Change[] };
}

export interface TourStep {
  id: string;
  title: LocalizedText;
  layer?: Layer;
  /** URL of the page on which the step is displayed. */
  page: string;
  /** CSS selector of the element to highlight on `page`. */
  target?: string;
  /** Undefined for a team-defined step, which has only `notes`. */
  lesson?: { description: LocalizedText; loadTiming: LocalizedText; pitfall: LocalizedText };
  exercise?: TourExercise;
  /** Untrusted Markdown from the team's walkthrough file. */
  notes?: string;
}

export type ExerciseState = "elsewhere" | "todo" | "drafted" | "done";

export function getTourStepHref({ id, page }: TourStep): string {
  return `${page}${page.includes("?") ? "&" : "?"}tour=${encodeURIComponent(id)}`;
}

/** Returns "elsewhere" unless `saved` is the practice copy, so that the user's own files never complete an exercise. */
export function getExerciseState({ isDone }: TourExercise, saved: Installation, drafted: Installation): ExerciseState {
  if (!saved.isPractice) return "elsewhere";
  return isDone(saved) ? "done" : isDone(drafted) ? "drafted" : "todo";
}

/** CSS-escapes `value`, so that text from the team's walkthrough file cannot break out of the selector. */
export function createAttributeSelector(name: string, value: string): string {
  return `[${name}="${value.replace(/[^\w.-]/gu, (character) => `\\${character.codePointAt(0)!.toString(16)} `)}"]`;
}
