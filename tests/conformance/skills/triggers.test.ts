import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { planHookToggle } from "@/lib/changes/hooks";
import { applyChanges } from "@/lib/draft/apply";
import { getConfig } from "@/lib/resolve/config";
import { getNextRuns, parseSchedule } from "@/lib/resolve/cron/schedule";
import { getBootStatus } from "@/lib/resolve/triggers/boot";
import { getHeartbeatStatus, hasNoHeartbeatTask } from "@/lib/resolve/triggers/heartbeat";
import { createTestInstallation } from "../../support/installation";
import { queryOracle } from "../../support/oracle";
import { VERSIONS } from "../../support/real-openclaw";

const createChoice = fc.constantFrom;

describe.each(VERSIONS)("%s", (version) => {
  const queryTopic = <Result>(topic: string, queries: object[]) =>
    queryOracle<Result>(import.meta.dirname, version, topic, queries);
  const createInstallation = (config: object) => createTestInstallation({ "openclaw.json": config }, { version });

  test("resolves the same heartbeat agents, interval and target as OpenClaw", async () => {
    const heartbeatArbitrary = createChoice(
      undefined,
      undefined,
      {},
      { every: "0m" },
      { every: "1h30m" },
      { every: "5", target: "last" },
    );
    const profile = createChoice(
      { provider: "anthropic", mode: "api_key" },
      { provider: "anthropic", mode: "token" },
      { provider: "claude-cli", mode: "oauth" },
      { provider: "openai", mode: "oauth" },
    );
    const auth = fc.record({
      profiles: fc.dictionary(createChoice("x", "y"), profile),
      order: createChoice(undefined, { anthropic: ["y"] }),
    });
    const agentIdArbitrary = version === "2026.9.6" ? createChoice(undefined, undefined, "b") : createChoice(undefined);
    const configs = fc
      .tuple(heartbeatArbitrary, heartbeatArbitrary, heartbeatArbitrary, auth, agentIdArbitrary, agentIdArbitrary)
      .map(([defaultHeartbeat, a, b, auth, heartbeatAgentId, systemAgentId]) => {
        const defaults = {
          heartbeat: heartbeatAgentId ? { ...defaultHeartbeat, agentId: heartbeatAgentId } : defaultHeartbeat,
          systemAgent: systemAgentId && { agentId: systemAgentId },
        };
        const agentList =
          version === "2026.9.6"
            ? { ownership: "explicit", entries: { a: { heartbeat: a }, b: { heartbeat: b } } }
            : {
                list: [
                  { id: "a", heartbeat: a },
                  { id: "b", default: true, heartbeat: b },
                ],
              };
        return { auth, agents: { defaults, ...agentList } };
      });
    const queries = fc.sample(fc.record({ config: configs, agentId: createChoice("a", "b") }), 500);
    const results = await queryTopic("heartbeats", queries);
    for (const [index, { config, agentId }] of queries.entries()) {
      const { runs, everyMs, target } = getHeartbeatStatus(createInstallation(config), agentId);
      expect(runs ? { everyMs, target } : null, JSON.stringify([agentId, config])).toEqual(results[index]);
    }
  });

  test("treats the same heartbeat instructions as empty as OpenClaw does", async () => {
    const line = createChoice(
      "",
      "# Tasks",
      "#tag",
      "- [ ]",
      "* [x] ",
      "- [ ] water",
      "```md",
      "<!-- a -->",
      "<!-- a\nb -->",
      "<!-- a --> b",
      "＃ 任务",
      "\uFEFF",
    );
    const texts = fc
      .sample(fc.tuple(fc.array(line, { maxLength: 3 }), createChoice("\n", "\r\n")), 300)
      .map(([lines, lineEnding]) => lines.join(lineEnding));
    const results = await queryTopic(
      "emptyInstructions",
      texts.map((text) => ({ text })),
    );
    expect(texts.filter((text, index) => hasNoHeartbeatTask(createInstallation({}), text) !== results[index])).toEqual(
      [],
    );
  });

  test("computes the same next run time as OpenClaw, including for schedules that never run", async () => {
    const fields = fc.tuple(
      createChoice("0", "*/15", "5,35", "10-20/5", "5/10", "*", "60"),
      createChoice("9", "*", "8-18", "*/6", "24", "22-2"),
      createChoice("*", "*", "1", "L", "31", "15W", "?"),
      createChoice("*", "*", "2", "JAN-jun", "14"),
      createChoice("*", "*", "1-5", "SUN", "7", "5#2", "5L", "+1"),
    );
    const expr = fc.oneof(
      { arbitrary: fields.map((parts) => parts.join(" ")), weight: 9 },
      createChoice("@daily", "@reboot", "0 0 9 * * *", "0 9 * *", ""),
    );
    const schedule = fc.oneof(
      {
        arbitrary: fc.record({
          kind: createChoice("cron"),
          expr,
          tz: createChoice("UTC", "Asia/Shanghai", "America/New_York", "Mars/Base"),
        }),
        weight: 8,
      },
      fc.record({
        kind: createChoice("every"),
        everyMs: fc.integer({ min: 1000, max: 1e9 }),
        anchorMs: createChoice(17e11, 19e11),
      }),
      fc.record({
        kind: createChoice("at"),
        at: createChoice("2027-09-01", "2027-09-01T09:00", "2027-09-01T09:00:00+08:00", "soon"),
      }),
    );
    const nowMs = fc.noBias(fc.integer({ min: Date.parse("2027-01-01"), max: Date.parse("2028-01-01") }));
    const queries = fc.sample(fc.record({ schedule, nowMs }), 1500);
    const results = await queryTopic<number | null>("nextRuns", queries);
    const comparisons = queries.map((query, index) => ({
      ...query,
      actual: getNextRuns(parseSchedule(query.schedule), query.nowMs, 1)[0] ?? null,
      expected: results[index],
    }));
    expect(comparisons.filter(({ actual, expected }) => actual !== expected).slice(0, 10)).toEqual([]);
    expect(results.filter(Boolean).length).toBeGreaterThan(400);
  });

  test("predicts whether the boot-md hook loads, and toggling it disables no other hook", async () => {
    const createHookEntry = (enabled?: boolean) => (enabled === undefined ? undefined : { enabled });
    const states = [undefined, true, false];
    const configs = states.flatMap((enabled) =>
      states.flatMap((isBootEnabled) =>
        states.map((isLoggerEnabled) => ({
          hooks: {
            internal: {
              enabled,
              entries: {
                "boot-md": createHookEntry(isBootEnabled),
                "command-logger": createHookEntry(isLoggerEnabled),
              },
            },
          },
        })),
      ),
    );
    const cases = configs.map((config) => {
      const installation = createInstallation(config);
      const { hookOn } = getBootStatus(installation, "main");
      const { changes, alsoStarts } = planHookToggle(installation, !hookOn);
      return {
        config,
        hookOn,
        alsoStarts,
        toggledConfig: getConfig(applyChanges(installation, changes).installation).value,
      };
    });
    const queries = cases.flatMap(({ config, toggledConfig }) => [{ config }, { config: toggledConfig }]);
    const results = await queryTopic<{ boot: boolean; others: number }>("hooks", queries);
    for (const [index, { config, hookOn, alsoStarts }] of cases.entries()) {
      const [before, after] = results.slice(2 * index);
      expect([before!.boot, after], JSON.stringify(config)).toEqual([
        hookOn,
        { boot: !hookOn, others: before!.others + alsoStarts.length },
      ]);
    }
  });
});
