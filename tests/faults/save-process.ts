// A child process that runs one save or recovery, and prints its status or error message and its step count as JSON.
import type { Change } from "@/lib/formats/change";
import { describeError } from "@/lib/server/errors";
import { finishInterruptedSave } from "@/lib/server/save/interrupted";
import { createTestStore, prepareSave } from "./fixtures";
import { interceptWrites, killCurrentProcess } from "./write-interceptor.js";

export interface SaveJob {
  home: string;
  /** When `changes` is undefined, the process only recovers an interrupted save. */
  changes?: Change[];
  killAtStep?: number;
  userId?: number;
  /** The group ids of the process: the primary group first, followed by the supplementary groups. */
  groupIds?: number[];
}

const { home, changes, killAtStep, userId, groupIds }: SaveJob = JSON.parse(process.argv[2]!);
if (groupIds) {
  process.setgroups!(groupIds);
  process.setgid!(groupIds[0]!);
}
if (userId) process.setuid!(userId);
const store = createTestStore(home);
const stopIntercepting = interceptWrites(
  (step: number, name: string, args: unknown[]) => step === killAtStep && killCurrentProcess(name, args),
);
void (changes ? prepareSave(store, changes)() : finishInterruptedSave(store))
  .then(
    (result) => result?.status,
    (error) => describeError(error).en,
  )
  .then((message) => console.log(JSON.stringify({ message, steps: stopIntercepting() })));
