import type { Page } from "@playwright/test";
import { getMedian, measureMedian, waitForFileContent, waitUntilEnabled, watchNextEvent } from "./measure";

export const FORM = "/settings/tools/exec";
const FRAME = '[data-path="tools.exec.timeoutSeconds"]';
export const INPUT = `${FRAME} input`;

/** Measures the time from keydown to the frame that paints the validation message. */
export function measureKeystrokeToMessage(page: Page) {
  return measureMedian(9, async (run) => {
    await page.locator(INPUT).fill(String(700 + run));
    await page.waitForTimeout(1_000);
    const pressedAt = await watchNextEvent(page, "keydown");
    await page.evaluate(`self.shown = new Promise((done) => { const look = () => document.querySelector('${FRAME} [role=alert]')
      ? done(performance.timeOrigin + performance.now()) : requestAnimationFrame(look); look(); }), null`);
    await page.keyboard.press("x");
    return (await page.evaluate<number>("self.shown")) - (await pressedAt());
  });
}

export async function measureReviewAndSave(page: Page, configFile: string, runs: number) {
  const [ready, written] = [[] as number[], [] as number[]];
  for (let run = 0; run < runs; run++) {
    const value = String(4_321 + run);
    await page.locator(INPUT).fill(value);
    await page.getByText("1 unsaved change").waitFor();
    await page.waitForTimeout(500);
    const openedAt = await watchNextEvent(page, "click");
    await page.getByRole("button", { name: "Review changes" }).click();
    ready.push((await waitUntilEnabled(page, "dialog > :last-child > button:last-child")) - (await openedAt()));

    await page.waitForTimeout(500);
    const [clickedAt, writtenAt] = [await watchNextEvent(page, "click"), waitForFileContent(configFile, `: ${value}`)];
    await page.getByRole("button", { name: "Save", exact: true }).click();
    written.push((await writtenAt) - (await clickedAt()));
    await page.getByRole("dialog").waitFor({ state: "hidden" });
  }
  return { ready: getMedian(ready), written: getMedian(written) };
}
