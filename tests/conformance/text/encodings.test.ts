import { expect, onTestFinished, test } from "vitest";
import { getFindings, isConfigValid } from "@/lib/checks/run";
import { getSkills } from "@/lib/resolve/skills";
import { createDiskInstallation } from "@/tests/support/disk-installation";
import { GBK_FILES } from "@/tests/support/gbk-files";
import { createTempHome } from "@/tests/support/home";
import { runOpenClawJson, VERSIONS } from "@/tests/support/real-openclaw";

test.each(VERSIONS)("OpenClaw %s and Panorama decode a GBK config, .env and skill identically", async (version) => {
  const home = createTempHome(GBK_FILES);
  onTestFinished(home.remove);
  const installation = createDiskInstallation(home, { version });
  const [isPredictedValid, [predictedSkill]] = [
    isConfigValid(getFindings(installation)),
    getSkills(installation, "main"),
  ];

  const { valid } = await runOpenClawJson(version, home.home, ["config", "validate"]);
  const { skills } = await runOpenClawJson(version, home.home, ["skills", "list"]);
  expect([valid, isPredictedValid, predictedSkill!.offered]).toEqual([true, true, true]);
  expect(skills).toContainEqual(
    expect.objectContaining({ name: "brew", eligible: true, description: predictedSkill!.description }),
  );
});
