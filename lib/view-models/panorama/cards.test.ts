import { expect, test } from "vitest";
import { getFindings } from "@/lib/checks/run";
import { getAgent } from "@/lib/resolve/agents";
import { createTestInstallation } from "@/tests/support/installation";
import { getFileCards } from "./cards";

const SKILL_WITHOUT_DESCRIPTION = "---\nname: broken\n---\n";

test.each([
  ["workspace-other/skills", [false, true]],
  ["workspace/skills", [true, false]],
  ["skills", [true, true]],
  ["extra", [true, true]],
])("counts a problem in %s only on the skills cards of the agents that load it", (directory, expected) => {
  const entries = { main: { workspace: "~/.openclaw/workspace" }, other: { workspace: "~/.openclaw/workspace-other" } };
  const installation = createTestInstallation({
    "openclaw.json": {
      agents: { ownership: "explicit", entries },
      skills: { load: { extraDirs: ["~/.openclaw/extra"] } },
    },
    [`${directory}/broken/SKILL.md`]: SKILL_WITHOUT_DESCRIPTION,
  });
  const input = { installation, findings: getFindings(installation), dismissed: [], isShared: false };
  const hasProblems = (agentId: string) =>
    getFileCards({ ...input, agent: getAgent(installation, agentId) }, []).some(
      ({ name, problems }) => name === "SKILL.md" && problems !== undefined,
    );
  expect(Object.keys(entries).map(hasProblems)).toEqual(expected);
});
