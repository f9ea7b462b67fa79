import { createLessonSteps } from "@/lib/content/tour/lessons";
import type { FileContent } from "@/lib/installation";
import { TOUR_EXERCISES } from "./exercises";
import { mergeTeamSteps, type Tour } from "./team";
import { TEAM_WALKTHROUGH_ERRORS } from "./team-errors";

export type { Tour };

export const TEAM_WALKTHROUGH_FILE = "walkthrough.md";

export interface TeamWalkthroughFile {
  /** The file's display name in error messages. */
  name: string;
  content: FileContent | undefined;
}

export function buildTour(version: string, teamFile?: TeamWalkthroughFile): Tour {
  const steps = [...createLessonSteps(version), ...TOUR_EXERCISES];
  if (!teamFile) return { steps, errors: [] };
  const { name, content } = teamFile;
  if (content?.text !== undefined) return mergeTeamSteps(steps, name, content.text);
  return {
    steps,
    errors: [TEAM_WALKTHROUGH_ERRORS.atLine(name, 1, content?.problem ?? TEAM_WALKTHROUGH_ERRORS.missing)],
  };
}
