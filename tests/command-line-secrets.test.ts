import { spawn } from "node:child_process";
import { chmodSync, existsSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { sendRequest } from "./support/actions";
import { CLI_PATH, runCommand } from "./support/command";
import { createTempHome, type TestFiles } from "./support/home";
import { MASKING_CASE_FILES, FIXTURE_SECRET_PATTERN } from "./support/masking-case";

function createHome(files: TestFiles) {
  const home = createTempHome(files);
  onTestFinished(home.remove);
  return home;
}

async function getMainContext(home: string, ...options: string[]) {
  const { stdout } = await runCommand(home, ["inspect", "--json", ...options]);
  return JSON.parse(stdout).agents[0].context.main as { chars: number; truncated: boolean; text: string }[];
}

test("no command prints a fixture secret without --reveal", async () => {
  const { home } = createHome({ ...MASKING_CASE_FILES, "workspace/IDENTITY.md": "- Name: LK01aaaabbbbccccdddd1111\n" });
  for (const args of [["inspect"], ["inspect", "--json"], ["check"], ["check", "--json"], ["check", "--fix"]]) {
    const { code, stdout, stderr } = await runCommand(home, args);
    expect(stdout).not.toBe("");
    // `check` exits with 1 for findings, and so does an uncaught exception, which prints a stack trace.
    expect(args[0] === "check" ? [0, 1] : [0], stderr).toContain(code);
    expect(stderr).not.toMatch(/^\s+at /m);
    expect((stdout + stderr).match(FIXTURE_SECRET_PATTERN), args.join(" ")).toBeNull();
  }
});

test("inspect --reveal prints the exact text", async () => {
  const { home } = createHome(MASKING_CASE_FILES);
  const texts = (await getMainContext(home, "--reveal")).map(({ text }) => text);
  expect(texts).toContain(MASKING_CASE_FILES["workspace/TOOLS.md"]!.trimEnd());
});

test.each(["2026.3.28", "2026.9.6"])(
  "on %s, inspect preserves character counts and masks truncated secrets",
  async (version) => {
    const { home } = createHome({
      "openclaw.json": { agents: { defaults: { bootstrapMaxChars: 1000 } } },
      "workspace/SOUL.md": `pw: Z9Z9\npassword: ${"Z9".repeat(1000)}\n`,
    });
    const [masked] = await getMainContext(home, "--openclaw-version", version);
    const [revealed] = await getMainContext(home, "--openclaw-version", version, "--reveal");
    expect(revealed).toMatchObject({ truncated: true, text: expect.stringContaining("Z9Z9Z9") });
    const redactedText = revealed!.text.replace(/9?(?:Z9){2,}Z?/g, (secret) => "•".repeat(secret.length));
    expect(masked).toEqual({ ...revealed, text: redactedText });
  },
);

test.runIf(process.platform === "linux")(
  "the browser's command line contains a one-time code instead of the launch token",
  async () => {
    const home = createHome({ "../bin/browser": '#!/bin/sh\nprintf "%s\\n" "$1" > "$HOME/opened"\n' });
    chmodSync(home.path("../bin/browser"), 0o755);
    const env = { HOME: home.home, PATH: `${home.path("../bin")}:/usr/bin:/bin`, BROWSER: home.path("../bin/browser") };
    const child = spawn(process.execPath, [CLI_PATH, "--port", "0", "--openclaw-version", "2026.9.6"], { env });
    onTestFinished(() => void child.kill());
    let printedLink = "";
    child.stdout.on("data", (chunk) => (printedLink += chunk));
    await vi.waitUntil(() => printedLink && existsSync(home.path("../opened")) && home.read("../opened"), {
      timeout: 50_000,
    });

    const { origin, search } = new URL(home.read("../opened").trim());
    expect(search).toMatch(/^\?code=[\w-]+$/);
    expect(search).not.toContain(new URL(printedLink.trim()).searchParams.get("token"));
    expect(await sendRequest(origin, `/${search}`, {})).toMatchObject({
      status: 303,
      location: expect.stringMatching(/^\/#/),
    });
    expect(await sendRequest(origin, `/${search}`, {})).toMatchObject({ status: 401, cookies: [] });
  },
);
