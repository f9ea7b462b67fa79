import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { BUNDLED_RELEASES, LATEST_VERSION } from "@/lib/openclaw/releases";
import { listComments } from "@/tests/support/auto-fix";
import { runCommand } from "@/tests/support/command";
import { createTempHome } from "@/tests/support/home";
import { runOpenClawJson } from "@/tests/support/real-openclaw";
import { SHARED_CASES_DIRECTORY } from "@/tests/support/shared-cases";

const [OLDEST_VERSION] = BUNDLED_RELEASES;
const PUBLISHED_CONFIGS_DIRECTORY = join(SHARED_CASES_DIRECTORY, "wild");

const caseIndex: any[] = JSON.parse(readFileSync(join(PUBLISHED_CONFIGS_DIRECTORY, "index.json"), "utf8"));
const directories = caseIndex
  .filter(({ verdicts: results }) => results[OLDEST_VERSION].valid && !results[LATEST_VERSION].valid)
  .map((entry) => entry.folder);

test(`${OLDEST_VERSION} accepts 12 published configs that ${LATEST_VERSION} rejects`, () =>
  expect(directories).toHaveLength(12));

test.each(directories)(
  `%s is valid for ${LATEST_VERSION} after check --fix and keeps its comments`,
  async (directory) => {
    const source = join(PUBLISHED_CONFIGS_DIRECTORY, directory);
    const names = readdirSync(source, { recursive: true, encoding: "utf8" }).filter((name) => /\.json5?$/.test(name));
    const home = createTempHome(
      Object.fromEntries(names.map((name) => [name, readFileSync(join(source, name), "utf8")])),
    );
    onTestFinished(home.remove);
    const runCheckFix = () => runCommand(home.home, ["check", "--fix", "--openclaw-version", LATEST_VERSION]);
    const readComments = () => listComments(names.map(home.read).join("\n"));
    const before = readComments();
    expect((await runCheckFix()).stdout).toContain("Fixed ");
    expect(await runOpenClawJson(LATEST_VERSION, home.home, ["config", "validate"])).toMatchObject({ valid: true });
    expect(readComments()).toEqual(before);
    expect((await runCheckFix()).stdout).not.toContain("Fixed ");
  },
);
