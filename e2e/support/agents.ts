import type { Page } from "@playwright/test";
import { expect } from "./fixtures";

export async function addAgent(page: Page, id: string) {
  await page.getByRole("button", { name: "Add an agent" }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("ID").fill(id);
  await dialog.getByRole("button", { name: "Add", exact: true }).click();
  return dialog;
}

export async function addGroupBinding(page: Page, groupId: string, agentId: string) {
  await page.getByRole("link", { name: "Routing" }).click();
  await page.getByRole("button", { name: "Add a binding" }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Kind of chat").selectOption("group");
  await dialog.getByLabel("Group ID").fill(groupId);
  await dialog.getByLabel("Answered by").selectOption(agentId);
  await dialog.getByRole("button", { name: "Add", exact: true }).click();
  await expect(dialog).toBeHidden();
}
