import { join } from "pathe";
import { buildAddAgentChanges, getNewAgentWorkspace, type NewAgent } from "@/lib/changes/add-agent";
import { buildModelAllowlistChanges } from "@/lib/changes/model-allowlists";
import { applyChanges } from "@/lib/draft/apply";
import type { Change } from "@/lib/formats/change";
import type { Locale } from "@/lib/i18n/localized-text";
import type { Installation } from "@/lib/installation";
import { getWorkspaceTemplate } from "../templates";

export const STARTER_FILES = ["AGENTS.md", "SOUL.md", "IDENTITY.md", "USER.md"] as const;

/** Returns the changes that add `agent` to the agent list and create the starter files missing from its workspace. */
export function buildNewAgentChanges(installation: Installation, agent: NewAgent, locale: Locale): Change[] {
  const starterFileChanges = STARTER_FILES.flatMap((name): Change[] => {
    const file = join(getNewAgentWorkspace(installation, agent), name);
    return installation.disk.stat(file)
      ? []
      : [{ kind: "text", file, before: null, after: getWorkspaceTemplate(name, locale) }];
  });
  const changes = buildAddAgentChanges(installation, agent);
  const updated = applyChanges(installation, changes).installation;
  return [...changes, ...buildModelAllowlistChanges(installation, installation, updated), ...starterFileChanges];
}
