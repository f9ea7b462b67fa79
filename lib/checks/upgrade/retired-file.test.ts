import { describe, expect, test } from "vitest";
import { BUNDLED_RELEASES } from "@/lib/openclaw/releases";
import { applyAutoFixes } from "@/tests/support/auto-fix";
import { createTestInstallation, STATE_DIR } from "@/tests/support/installation";
import { runRules } from "../run";
import { UPGRADE_RULES } from ".";

describe("retired files", () => {
  const files = {
    "workspace/TOOLS.md": "SSH: nas\n",
    "workspace/AGENTS.md": "# Rules\n\n## Tools\n\nBe careful.\n\n## Other\n",
    "workspace/HEARTBEAT.md": "- Check the mail\n",
    "cron/jobs.json": { version: 1, jobs: [{ id: "a" }] },
  };
  const getReportedFileNames = (options: object) =>
    runRules(createTestInstallation(files, options), UPGRADE_RULES).map(({ file }) => file.split("/").at(-1));

  test("reports each file starting with the version that stopped reading it", () => {
    expect(BUNDLED_RELEASES.map((version) => getReportedFileNames({ version }))).toEqual([
      [],
      ["jobs.json"],
      ["TOOLS.md", "HEARTBEAT.md", "jobs.json"],
    ]);
    expect(getReportedFileNames({ isPractice: true })).toEqual(["TOOLS.md"]);
  });

  test("the fix moves TOOLS.md into the Tools section of AGENTS.md", () => {
    const { disk } = applyAutoFixes(createTestInstallation(files)).after;
    expect(disk.read(`${STATE_DIR}/workspace/TOOLS.md`)).toBeUndefined();
    expect(disk.read(`${STATE_DIR}/workspace/AGENTS.md`)?.text).toBe(
      "# Rules\n\n## Tools\n\nBe careful.\n\n### Local notes (migrated from TOOLS.md)\n\nSSH: nas\n\n## Other\n",
    );
  });

  test("does not auto-fix when the merged AGENTS.md would be truncated", () => {
    const { disk } = applyAutoFixes(
      createTestInstallation({ ...files, "workspace/TOOLS.md": "x".repeat(20_000) }),
    ).after;
    expect(disk.read(`${STATE_DIR}/workspace/AGENTS.md`)?.text).toBe(files["workspace/AGENTS.md"]);
  });
});
