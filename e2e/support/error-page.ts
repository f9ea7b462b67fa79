import { expect, type Page } from "@playwright/test";
import { ERROR_PAGE_MESSAGES } from "../../components/shell/messages";

const ERROR_TITLES = [ERROR_PAGE_MESSAGES.crashed, ERROR_PAGE_MESSAGES.notFound].flatMap(({ en, zh }) => [en, zh]);

/** Asserts that `page` has a heading, and that it is not that of the error page or the not-found page. */
export async function expectNoErrorPage(page: Page, route: string) {
  await expect(page, route).toHaveTitle(/OpenClaw/);
  await expect(page.locator("h1").first(), route).not.toHaveText(new RegExp(ERROR_TITLES.join("|")));
}
