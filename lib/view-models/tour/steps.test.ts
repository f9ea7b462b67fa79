import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createLessonSteps } from "@/lib/content/tour/lessons";
import { getExerciseState } from "@/lib/content/tour/step";
import { createTestInstallation } from "@/tests/support/installation";
import { TOUR_EXERCISES } from "./exercises";

const readDemoFile = (name: string) => readFileSync(new URL(`../../../demo/${name}`, import.meta.url), "utf8");
const [CONFIG, ENV] = [readDemoFile("openclaw.json"), readDemoFile("dot.env")];
const DEMO_FILES = {
  "openclaw.json": CONFIG,
  ".env": ENV,
  "workspace/IDENTITY.md": readDemoFile("workspace/IDENTITY.md"),
};
const createPracticeInstallation = (files = {}) =>
  createTestInstallation({ ...DEMO_FILES, ...files }, { isPractice: true });
const replaceInConfig = (pattern: string | RegExp, replacement: string) => ({
  "openclaw.json": CONFIG.replace(pattern, () => replacement),
});
const DEMO_API_KEY = "demo-not-a-real-key-qingshan";

test.each([
  [[], {}],
  [[], { "openclaw.json": "{ broken" }],
  [["name"], { "workspace/IDENTITY.md": "- Name: 小蓝" }],
  [[], { "workspace/IDENTITY.md": "- Name:" }],
  [["cut"], { "workspace/MEMORY.md": "x".repeat(20_001) }],
  [[], { "workspace/MEMORY.md": "x".repeat(20_000) }],
  [["key"], { ...replaceInConfig(DEMO_API_KEY, "${MINE}"), ".env": `${ENV}MINE=${DEMO_API_KEY}` }],
  [[], replaceInConfig(DEMO_API_KEY, "${MINE}")],
  [[], replaceInConfig(DEMO_API_KEY, "${HARBOR_API_KEY}-and-more")],
  [["fallback"], replaceInConfig("backroom/llama-small", "mini")],
  [[], replaceInConfig("backroom/llama-small", "llama-small")],
  [[], replaceInConfig(/fallbacks: .*/, "")],
  [["route"], replaceInConfig('agentId: "kefu"', 'agentId: "scout"')],
  [
    [],
    replaceInConfig(
      "\n  ],\n\n  // One",
      '{ agentId: "scout", match: { channel: "feishu", accountId: "*" } }],\n// One',
    ),
  ],
])("completes exactly the exercises %j in case %#", (expectedIds, files) => {
  const installation = createPracticeInstallation(files);
  expect(TOUR_EXERCISES.filter(({ exercise }) => exercise!.isDone(installation)).map(({ id }) => id)).toEqual(
    expectedIds,
  );
});

test("marks an exercise as done only after it is saved on the practice copy", () => {
  const renamedFiles = { "workspace/IDENTITY.md": "- Name: Ada" };
  const exercise = TOUR_EXERCISES[0]!.exercise!;
  expect(getExerciseState(exercise, createPracticeInstallation(), createPracticeInstallation())).toBe("todo");
  expect(getExerciseState(exercise, createPracticeInstallation(), createPracticeInstallation(renamedFiles))).toBe(
    "drafted",
  );
  expect(
    getExerciseState(exercise, createPracticeInstallation(renamedFiles), createPracticeInstallation(renamedFiles)),
  ).toBe("done");
  expect(getExerciseState(exercise, createTestInstallation(renamedFiles), createTestInstallation(renamedFiles))).toBe(
    "elsewhere",
  );
});

test.each([
  ["2026.3.28", /SOUL, TOOLS, IDENTITY.*new sessions.*150,000.*chats and groups.*HEARTBEAT.md.*cron\/jobs.json/],
  ["2026.7.35", /USER, TOOLS, MEMORY.*60,000.*HEARTBEAT.md.*gateway's database/],
  ["2026.9.6", /USER, MEMORY\..*next turn.*USER.md at 4,000.*not in groups.*the gateway keeps.*gateway's database/],
])("the lesson text matches the behavior of OpenClaw %s", (version, expectedPattern) => {
  const sentences = createLessonSteps(version).flatMap(({ lesson }) => Object.values(lesson!));
  expect(sentences.map(({ en }) => en).join(" ")).toMatch(expectedPattern);
});
