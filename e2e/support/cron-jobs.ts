import type { Page } from "@playwright/test";
import { expect } from "./fixtures";

export const getCronJobRow = (page: Page, name: string) => page.getByRole("listitem", { name, exact: true });

/** Fills the open cron job dialog from `valuesByLabel` and submits it. */
export async function submitCronJobForm(page: Page, valuesByLabel: Record<string, string>) {
  const dialog = page.getByRole("dialog");
  for (const [name, value] of Object.entries(valuesByLabel))
    await dialog
      .getByLabel(new RegExp(`^${name}`))
      .and(dialog.locator("input, textarea"))
      .fill(value);
  await dialog.getByRole("button", { name: "Add to draft" }).click();
  await expect(dialog).toBeHidden();
}
