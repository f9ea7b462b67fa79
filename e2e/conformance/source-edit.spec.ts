import { createPathForVersion, runOpenClaw, runOpenClawJson, VERSIONS } from "../../tests/support/real-openclaw";
import { expect, reviewAndSave, test } from "../support/fixtures";
import { getEditorLines, replaceNumberInEditor, SOURCE_EDIT_CONFIG } from "../support/source-editor";

// The viewport is tall enough for the whole config, because Monaco renders only the visible lines.
test.use({ viewport: { width: 1280, height: 3000 } });

for (const version of VERSIONS) {
  test(`${version}: a source edit merges with openclaw config set, with and without a conflict`, async ({
    page,
    openDashboard,
  }) => {
    const timeoutKey = version === "2026.9.6" ? "timeoutSeconds" : "timeoutSec";
    const config = SOURCE_EDIT_CONFIG.replace("2026.9.6", version).replace("timeoutSeconds", timeoutKey);
    const env = { PATH: createPathForVersion(version) };
    const { home } = await openDashboard("/files?path=openclaw.json", { "openclaw.json": config }, { env });
    const setWithOpenClaw = async (path: string, value: string) => {
      expect(await runOpenClaw(version, home.home, ["config", "set", path, value])).toMatchObject({ code: 0 });
      return home.read("openclaw.json");
    };

    await replaceNumberInEditor(page, "1800", "3600");
    const reformatted = await setWithOpenClaw("gateway.port", "19001");
    expect(reformatted).toContain(`"${timeoutKey}": 1800`);
    await expect(getEditorLines(page)).toContainText("19001");
    await reviewAndSave(page);
    expect(home.read("openclaw.json")).toBe(reformatted.replace(": 1800", ": 3600"));

    await replaceNumberInEditor(page, "3600", "60");
    await replaceNumberInEditor(page, "10000", "5000");
    await setWithOpenClaw("gateway.port", "19002");
    const conflicting = await setWithOpenClaw(`tools.exec.${timeoutKey}`, "777");
    const conflict = page.locator(`[data-conflict='tools.exec.${timeoutKey}']`);
    await expect(conflict.locator("pre")).toHaveText(["60", "777"]);
    await conflict.getByRole("button", { name: "Keep yours" }).click();
    await reviewAndSave(page);
    expect(home.read("openclaw.json")).toBe(conflicting.replace(": 777", ": 60").replace(": 10000", ": 5000"));
    expect(await runOpenClawJson(version, home.home, ["config", "validate"])).toMatchObject({ valid: true });
  });
}
