import { stageChanges, type DraftEntry } from "@/lib/draft";
import type { Change } from "@/lib/formats/change";
import { parseDotenv, setDotenvVariable } from "@/lib/formats/dotenv";
import { getEnvFile } from "@/lib/installation/paths";
import { getFileAccess } from "../installation/file-access";
import { isConfigFile } from "./activation";
import { createSavePlan, type SavePlan } from "./plan";

/**
 * Returns the drafted text of .env as `final`, and as `interim` the same text plus the variables that the draft
 * removes, which the saved config may still use.
 */
function getInterimDotenv({ saved, drafted }: SavePlan): {
  file: string;
  interim: string | null;
  final: string | null;
} {
  const file = getEnvFile(saved);
  const final = drafted.disk.read(file)?.text ?? null;
  const retained = parseDotenv(final ?? "");
  const interim = Object.entries(parseDotenv(saved.disk.read(file)?.text ?? ""))
    .filter(([name]) => !Object.hasOwn(retained, name))
    .reduce((text, [name, value]) => setDotenvVariable(text ?? "", name, value), final);
  return { file, interim, final };
}

const editsFileContent = (change: Change, file: string) =>
  change.kind === "env" || ("file" in change && change.kind !== "mode" && change.file === file);

/** Splits `plan` into `first`, which writes only .env, and `second`, which contains the remaining writes. */
export function splitDotenvWrite(plan: SavePlan): { first: SavePlan; second: SavePlan } {
  const { saved } = plan;
  const { file, interim } = getInterimDotenv(plan);
  const before = saved.disk.read(file)?.text ?? null;
  const first = createSavePlan(saved, stageChanges(saved, [], [{ kind: "text", file, before, after: interim }]));
  const writes = plan.writes.flatMap((write) => {
    if (write.file !== file) return [write];
    const isWritten = write.after === interim && write.mode === first.drafted.disk.stat(file)?.mode;
    return isWritten ? [] : [{ ...write, before: interim }];
  });
  return { first, second: { ...plan, saved: first.drafted, writes } };
}

/**
 * Splits `entries` into `partialPlan`, which does not modify the config, and `deferredEntries`, which remain in the
 * draft.
 */
export function deferConfigChanges(
  plan: SavePlan,
  entries: DraftEntry[],
): { partialPlan: SavePlan; deferredEntries: DraftEntry[] } {
  const { saved } = plan;
  const { file, interim, final } = getInterimDotenv(plan);
  // A file that is not writable under `saved` is deferred too, because a new agent's files are writable only with the
  // config that declares the agent.
  const isIndependent = ({ change }: DraftEntry) =>
    "file" in change && !isConfigFile(plan, change.file) && getFileAccess(saved, change.file) === "write";
  const others = entries.filter(({ change }) => !editsFileContent(change, file));
  const before = saved.disk.read(file)?.text ?? null;
  const withDotenv = stageChanges(saved, [], [{ kind: "text", file, before, after: interim }]);
  const partialPlan = createSavePlan(saved, [...withDotenv, ...others.filter(isIndependent)]);
  const removals = stageChanges(partialPlan.drafted, [], [{ kind: "text", file, before: interim, after: final }]);
  return { partialPlan, deferredEntries: [...others.filter((entry) => !isIndependent(entry)), ...removals] };
}
