import { getSetupProblems, type SetupProblem } from "@/lib/view-models/setup-problems";
import { getUnmaskedContext } from "../request/context";

export async function loadSetupProblems(): Promise<SetupProblem[]> {
  return getSetupProblems((await getUnmaskedContext()).saved);
}
