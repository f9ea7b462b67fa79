import { expect, test } from "vitest";
import { applyChanges } from "@/lib/draft/apply";
import { createOverlaySnapshot } from "@/lib/installation/overlay";
import { getSkills } from "@/lib/resolve/skills";
import { getSkillList } from "@/lib/resolve/skills/list";
import { createTestInstallation, STATE_DIR } from "@/tests/support/installation";
import { createSkillText } from "@/tests/support/skills";
import {
  buildAllowSkillChanges,
  buildCopySkillChanges,
  buildCreateSkillChanges,
  getNewSkillFile,
  updateSkillFields,
} from "./skills";

test("rewrites only the changed fields, under the file's existing metadata key", () => {
  const text =
    '---\r\nname: tea # mine\r\ndescription: >\r\n  Tea\r\nmetadata: {"clawdbot":{"emoji":"🍵"}}\r\n---\r\nBody';
  const edited = updateSkillFields(createTestInstallation({}), text, {
    name: "tea",
    description: "Tea",
    bins: "git，jq",
    userInvocable: true,
  });
  expect(edited).toBe(text.replace('"🍵"', '"🍵", "requires": {"bins":["git","jq"]}'));
});

test.each(["2026.3.28", "2026.9.6"])(
  "%s offers a new skill whose description contains special characters",
  (version) => {
    const installation = createTestInstallation({}, { version });
    const file = getNewSkillFile(installation, "main", "tea");
    const created = applyChanges(
      installation,
      buildCreateSkillChanges(installation, file, "tea", 'Use: "<tea>" #1', "# Tea\n"),
    ).installation;
    expect(getSkillList(created, "main").text).toContain("<description>Use: &quot;&lt;tea&gt;&quot; #1</description>");
    expect(() => buildCreateSkillChanges(created, file, "tea", "Again", "")).toThrow(/already/);
    expect(() => buildCreateSkillChanges(installation, file, "../tea", "Tea", "")).toThrow(/lower-case/);
  },
);

test("a copy of a bundled skill shadows the original and keeps its scripts executable", () => {
  const base = createTestInstallation({ "/pkg/skills/tea/SKILL.md": createSkillText("tea") }, { packageDir: "/pkg" });
  const installation = {
    ...base,
    disk: createOverlaySnapshot(base.disk, new Map([["/pkg/skills/tea/bin/brew", { text: "#!/bin/sh", mode: 0o755 }]])),
  };
  const changes = buildCopySkillChanges(
    installation,
    getSkills(installation, "main")[0]!,
    getNewSkillFile(installation, "main", "tea"),
  );
  const copied = applyChanges(installation, changes).installation;
  expect(getSkills(copied, "main").map(({ exclusionReason }) => exclusionReason?.kind)).toEqual([
    undefined,
    "shadowed",
  ]);
  expect(copied.disk.stat(`${STATE_DIR}/workspace/skills/tea/bin/brew`)?.mode).toBe(0o700);
});

test("allowing a skill appends it to the allowlist that excluded it", () => {
  const installation = createTestInstallation({
    "openclaw.json": { agents: { defaults: { skills: ["other"] } } },
    "skills/tea/SKILL.md": createSkillText("tea"),
  });
  const allowed = applyChanges(
    installation,
    buildAllowSkillChanges(installation, getSkills(installation, "main")[0]!),
  ).installation;
  expect(getSkills(allowed, "main")[0]!.offered).toBe(true);
});

test("a skill list over budget shortens descriptions before it omits skills", () => {
  const skills = Object.fromEntries(
    ["a", "b", "c"].map((name) => [
      `skills/${name}/SKILL.md`,
      createSkillText(name).replace("Does", "Word ".repeat(40)),
    ]),
  );
  const summarizeList = (maxSkillsPromptChars: number) => {
    const { form, listed, chars } = getSkillList(
      createTestInstallation({ ...skills, "openclaw.json": { skills: { limits: { maxSkillsPromptChars } } } }),
      "main",
    );
    expect(chars).toBeLessThanOrEqual(maxSkillsPromptChars);
    return `${form} ${listed.length}`;
  };
  expect([2000, 1100, 700].map(summarizeList)).toEqual(["full 3", "short 3", "bare 2"]);
});
