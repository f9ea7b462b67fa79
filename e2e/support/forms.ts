import type { Page } from "@playwright/test";
import { expect } from "./fixtures";

/**
 * Clicks `buttonName`, fills the dialog's controls from `valuesByLabel` and submits. The "Service" control is a select;
 * the others are text inputs.
 */
export async function fillDialog(page: Page, buttonName: string, valuesByLabel: Record<string, string>) {
  await page.getByRole("button", { name: buttonName }).click();
  const dialog = page.getByRole("dialog", { name: buttonName });
  for (const [label, value] of Object.entries(valuesByLabel)) {
    if (label === "Service") await dialog.getByRole("combobox", { name: label }).selectOption(value);
    else await dialog.getByLabel(label, { exact: true }).fill(value);
  }
  await dialog.locator("button[type=submit]").click();
  return dialog;
}

export async function submitDialog(page: Page, buttonName: string, valuesByLabel: Record<string, string>) {
  await expect(await fillDialog(page, buttonName, valuesByLabel)).toBeHidden();
}

export const getModelChainLinks = (page: Page) =>
  page.getByRole("list", { name: "Primary model and fallbacks" }).getByRole("link");

export async function addFallbackModel(page: Page, ref: string) {
  const initialCount = await getModelChainLinks(page).count();
  await page.getByLabel("Another fallback").fill(ref);
  await page.keyboard.press("Enter");
  await expect(getModelChainLinks(page)).toHaveCount(initialCount + 1);
}
