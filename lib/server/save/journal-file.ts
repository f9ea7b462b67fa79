import { existsSync } from "node:fs";
import { join } from "pathe";

/** The phase is part of the journal's file name, because a rename is atomic and needs no free space. */
const PHASES = ["preparing", "landing", "undoing"] as const;
export type Phase = (typeof PHASES)[number];

interface JournalLocation {
  dataDirectory: string;
}

export const getJournalFile = ({ dataDirectory }: JournalLocation, phase: Phase): string =>
  join(dataDirectory, `save-${phase}.json`);
export const findJournalPhase = (store: JournalLocation): Phase | undefined =>
  PHASES.find((phase) => existsSync(getJournalFile(store, phase)));
