import which from "which";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "microsoft-edge"];

export const findBrowserOnPath = () =>
  NAMES.map((name) => which.sync(name, { nothrow: true })).find(Boolean) ?? undefined;

/** Playwright uses its own browser when `executablePath` is undefined. */
export const getLaunchOptions = () => ({
  executablePath: findBrowserOnPath(),
  args: ["--disable-quic", "--disable-gpu"],
});
