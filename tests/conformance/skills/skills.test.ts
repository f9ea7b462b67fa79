import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { getSkills, type Skill } from "@/lib/resolve/skills";
import { getSkillList } from "@/lib/resolve/skills/list";
import { scanSkill } from "@/lib/resolve/skills/risk-scan";
import { createKeyedMasker } from "@/lib/server/installation/masker";
import { NodeFileSystemSnapshot } from "@/lib/server/installation/node-snapshot";
import { createTempHome, type TempHome } from "../../support/home";
import { createTestInstallation } from "../../support/installation";
import { queryOracle } from "../../support/oracle";
import { createOpenClawTestEnv, getPackageDirectory, runOpenClawJson, VERSIONS } from "../../support/real-openclaw";
import { createSkillText } from "../../support/skills";
import { generateSkillLayouts, type SkillLayout } from "./layouts";

function createTestHome(files = {}) {
  const home = createTempHome(files);
  onTestFinished(home.remove);
  return home;
}

const createHomeInstallation = (
  { home, path }: TempHome,
  version: string,
  env: Record<string, string>,
  packageDir?: string,
) =>
  createTestInstallation({}, { home, version, env, packageDir, disk: new NodeFileSystemSnapshot(path("credentials")) });

const isEligible = ({ offered, exclusionReason }: Skill) => offered || exclusionReason?.kind === "hidden";

function createSkillCase(version: string, { skills, skillsConfig, defaultAllowlist, agentAllowlist }: SkillLayout) {
  const agent = { skills: agentAllowlist };
  const agentList = version === "2026.9.6" ? { entries: { main: agent } } : { list: [{ id: "main", ...agent }] };
  const config = {
    plugins: { enabled: false },
    skills: skillsConfig,
    agents: { defaults: { skills: defaultAllowlist }, ...agentList },
  };
  const home = createTestHome({ "openclaw.json": config });
  for (const [index, { root, group = "", directoryName, name, createText, isLink, slug }] of skills.entries()) {
    const dir = home.path(`${root}/${group}${directoryName ?? name}`);
    if (existsSync(dir)) continue;
    const targetDirectory = isLink ? join(home.home, "linked", `${index}`) : dir;
    home.write(`${targetDirectory}/SKILL.md`, createText(name));
    if (slug) home.write(`${targetDirectory}/.openclaw/source-origin.json`, { slug });
    mkdirSync(dirname(dir), { recursive: true });
    if (isLink) symlinkSync(targetDirectory, dir);
  }
  const env = { HOME: home.home, PATH: "/bin", SET: "1", OPENCLAW_BUNDLED_SKILLS_DIR: home.path("../package/skills") };
  // OpenClaw 2026.3.28 expects the caller to pass the agent's allowlist as `skillFilter`.
  const skillFilter = version === "2026.3.28" ? agentAllowlist : undefined;
  const options = { config, agentId: "main", skillFilter, managedSkillsDir: home.path("skills") };
  return {
    installation: createHomeInstallation(home, version, env),
    query: { env, workspace: home.path("workspace"), options },
  };
}

describe.each(VERSIONS)("%s", (version) => {
  test("resolves the same eligible skills and <available_skills> block as OpenClaw for every layout", async () => {
    const cases = generateSkillLayouts(300).map((layout) => createSkillCase(version, layout));
    const queries = cases.map(({ query }) => query);
    const results = await queryOracle<{ prompt: string; eligible: string[] }>(
      import.meta.dirname,
      version,
      "skills",
      queries,
    );
    const listFormats = new Set<string>();
    for (const [index, { installation }] of cases.entries()) {
      const { prompt, eligible } = results[index]!;
      const skills = getSkills(installation, "main");
      const skillList = getSkillList(installation, "main");
      const expectedBlock =
        /<available_skills>[^]*/.exec(prompt)?.[0].replace(/(?<=sha256:)\w+/g, "·".repeat(16)) ?? "";
      const failureDetails = skills
        .map(({ file, exclusionReason }) => `${file} ${exclusionReason?.message.en ?? ""}`)
        .join("\n");
      const actual = skills.filter(isEligible).map(({ name }) => name);
      expect
        .soft({ eligible: actual.sort(), block: skillList.text }, `Layout ${index}\n${failureDetails}`)
        .toEqual({ eligible, block: expectedBlock });
      listFormats.add(skillList.form);
    }
    expect(listFormats.size).toBeGreaterThan(1);
  });

  test("lists the same skills as `openclaw skills list`, including bundled skills", async () => {
    const home = createTestHome({
      "openclaw.json": { skills: { entries: { healthcheck: { enabled: false } } } },
      ".env": "FROM_FILE=1\n",
      "workspace/skills/weather/SKILL.md": createSkillText("weather"),
      "skills/keyed/SKILL.md": createSkillText("keyed", { requires: { env: ["FROM_FILE"] } }),
      "../.agents/skills/mine/SKILL.md": createSkillText("mine", { requires: { bins: ["absent"] } }),
    });
    const { skills } = await runOpenClawJson(version, home.home, ["skills", "list"]);
    const installation = createHomeInstallation(
      home,
      version,
      createOpenClawTestEnv(version, home.home),
      getPackageDirectory(version),
    );
    const actual = getSkills(installation, "main").filter(
      ({ failure, exclusionReason }) => !failure && exclusionReason?.kind !== "shadowed",
    );
    const formatRow = ({ name, source, description }: Skill, eligible: boolean) =>
      [name, source, eligible, description].join(" | ");
    expect(actual.length).toBeGreaterThan(40);
    expect(actual.map((skill) => formatRow(skill, isEligible(skill))).sort()).toEqual(
      skills.map((skill: any) => formatRow(skill, skill.eligible)).sort(),
    );
  });

  test("masking changes no bundled skill's name, requirements or eligibility", () => {
    const installation = createHomeInstallation(createTestHome(), version, {}, getPackageDirectory(version));
    const summarize = ({ name, offered, requirements }: Skill) => ({ name, offered, needs: requirements });
    const expected = getSkills(installation, "main").map(summarize);
    expect(expected.length).toBeGreaterThan(40);
    expect(getSkills(createKeyedMasker().maskInstallation(installation), "main").map(summarize)).toEqual(expected);
  });

  test("the skill scan flags fewer than 10% of the bundled skills", () => {
    const installation = createHomeInstallation(createTestHome(), version, {}, getPackageDirectory(version));
    const bundledSkills = getSkills(installation, "main").filter(({ source }) => source === "openclaw-bundled");
    const flaggedSkills = bundledSkills.filter(({ dir }) => scanSkill(installation, dir).matches.length > 0);
    const lines = flaggedSkills.flatMap(({ name, dir }) =>
      scanSkill(installation, dir).matches.map(({ kind, excerpt }) => `${name} ${kind}: ${excerpt}`),
    );
    console.info(
      [`${version}: ${flaggedSkills.length} of ${bundledSkills.length} bundled skills are marked`, ...lines].join("\n"),
    );
    expect(flaggedSkills.length / bundledSkills.length).toBeLessThan(0.1);
  });
});
