import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import JSON5 from "json5";
import { expect, onTestFinished, test } from "vitest";
import { createSetChange } from "@/lib/formats/change";
import { openTab } from "../support/actions";
import { startDashboard } from "../support/command";
import { createTempHome } from "../support/home";

/**
 * Starts two servers on one installation with `config` and opens a tab on each. Cookies are not scoped by port, so both
 * tabs share one browser id and draft.
 */
async function startTwoServers(config: string) {
  const home = createTempHome({ "openclaw.json": config });
  const servers = [await startDashboard(home.home), await startDashboard(home.home)];
  onTestFinished(() => Promise.all(servers.map(({ stop }) => stop())).then(home.remove));
  return { home, tabs: await Promise.all(servers.map((server) => openTab(server))) };
}

const createNames = (prefix: string) => Array.from({ length: 15 }, (_, index) => `${prefix}_${index}`);

test("concurrent edits through two servers are all staged in the shared draft, which is saved once", async () => {
  const { home, tabs } = await startTwoServers("{}");
  const names = [createNames("ONE"), createNames("TWO")];
  await Promise.all(
    tabs.map(async (tab, index) => {
      for (const name of names[index]!) await tab.stageChanges(createSetChange(["env", "vars", name], "1"));
    }),
  );
  expect(await tabs[0]!.saveDraft()).toMatchObject({ value: { saved: true } });
  expect(Object.keys(JSON5.parse(home.read("openclaw.json")).env.vars).sort()).toEqual(names.flat().sort());
  expect((await tabs[1]!.getPage("/")).text).not.toContain("unsaved change");
});

test("concurrent dismissals through two servers are all persisted", async () => {
  const { home, tabs } = await startTwoServers("{}");
  const keys = [createNames("one"), createNames("two")];
  await Promise.all(
    tabs.map(async (tab, index) => {
      for (const key of keys[index]!)
        expect(await tab.callAction("setFindingDismissed", key, true)).toMatchObject({ ok: true });
    }),
  );
  const file = readdirSync(home.home, { recursive: true, encoding: "utf8" }).find((name) =>
    name.endsWith("preferences.json"),
  );
  expect(JSON.parse(readFileSync(join(home.home, file!), "utf8")).dismissed.sort()).toEqual(keys.flat().sort());
});
