import { expect, test } from "vitest";
import { createTestInstallation } from "@/tests/support/installation";
import { getAgentIdentity } from "./identity";

const ui = { assistant: { name: "Global" } };
const list = [
  { id: "main", identity: { name: "First" } },
  { id: "other", identity: { name: "Second" } },
];

test.each([
  ["2026.3.28", "main", "Global"],
  ["2026.3.28", "other", "Global"],
  ["2026.7.35", "main", "Global"],
  ["2026.7.35", "other", "Second"],
  ["2026.9.6", "main", "First"],
])("on %s, resolves the name of agent %s to %s", (version, id, name) => {
  expect(
    getAgentIdentity(createTestInstallation({ "openclaw.json": { ui, agents: { list } } }, { version }), id).name.value,
  ).toBe(name);
});

test.each([
  ["\uFEFF- **Name:** 小蓝\r\n", "小蓝"],
  ["name: One\nNAME: Two", "Two"],
  ["- **Name:** _(pick something you like)_", "Assistant"],
  ["- 名字: 小蓝", "Assistant"],
  ["- Name：小蓝", "Assistant"],
])("parses IDENTITY.md %j to the name %s", (text, name) => {
  expect(getAgentIdentity(createTestInstallation({ "workspace/IDENTITY.md": text }), "main").name.value).toBe(name);
});

test("reports the state of each avatar source", () => {
  const { avatar } = getAgentIdentity(
    createTestInstallation({
      "openclaw.json": { agents: { entries: { main: { identity: { avatar: "a blue crab" } } } } },
      "workspace/IDENTITY.md": "- Avatar: crab.png\n- Emoji: 🦀",
    }),
    "main",
  );
  expect(avatar.candidates.map(({ state }) => state)).toEqual([
    "unusable",
    "unset",
    "wins",
    "overridden",
    "overridden",
  ]);
  expect(avatar.candidates[0]!.path).toEqual(["agents", "entries", "main", "identity", "avatar"]);
});
