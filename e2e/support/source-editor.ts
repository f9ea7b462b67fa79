import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect } from "./fixtures";

export const SOURCE_EDIT_CONFIG = readFileSync("tests/fixtures/faults/source-edit-conflict/openclaw.json", "utf8");

export const getEditorLines = (page: Page) => page.locator(".monaco-editor .view-lines").first();

/**
 * Replaces the number `oldText` with `text` in the Monaco editor of `page`, and waits until the edit is staged on the
 * server.
 */
export async function replaceNumberInEditor(page: Page, oldText: string, text: string) {
  await getEditorLines(page)
    .locator("span span", { hasText: new RegExp(`^${oldText}$`) })
    .dblclick();
  await page.keyboard.insertText(text);
  await expect(page.getByText(/1 unsaved change|1 项改动未保存/)).toBeVisible();
}
