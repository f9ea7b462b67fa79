import fc from "fast-check";
import { createSkillText } from "../../support/skills";

const SKILL_NAMES = ["tea", "Plants", "bus-times", "天气", "zip"];

/** Skill root directories, relative to the state directory. */
const SKILL_ROOTS = [
  "workspace/skills",
  "workspace/.agents/skills",
  "../.agents/skills",
  "skills",
  "agents/main/agent/workshop-skills",
  "../package/skills",
  "../package/custodian-skills",
  "../extra",
  "../collection/skills",
];

const createFrontMatterTemplate = (frontMatter: string) => (name: string) =>
  `---\nname: ${name}\n${frontMatter}\n---\nBody\n`;
const createManifestTemplate = (manifest: object) => (name: string) => createSkillText(name, manifest);
const createReplacementTemplate = (pattern: string | RegExp, replacement: string) => (name: string) =>
  createSkillText(name).replace(pattern, replacement);

const SKILL_TEMPLATES: ((name: string) => string)[] = [
  createReplacementTemplate(/\n/g, "\r\n"),
  createReplacementTemplate(/^/, "\uFEFF"),
  createReplacementTemplate(/^/, "\n"),
  createReplacementTemplate("---\n", ""),
  createReplacementTemplate("---\n#", "#"),
  createReplacementTemplate("---\n#", "-----\n#"),
  createReplacementTemplate(/^---/, "---  "),
  createReplacementTemplate(/name: .*\n/, ""),
  createReplacementTemplate("description", "Description"),
  createReplacementTemplate("description: ", "description："),
  createReplacementTemplate("description: ", "description:"),
  createReplacementTemplate("name: ", "name："),
  createFrontMatterTemplate("description: Use when: it <rains> & 'pours'"),
  createFrontMatterTemplate('description: "Quoted" and not'),
  createFrontMatterTemplate("description: *Starred*"),
  createFrontMatterTemplate("description: [draft] text"),
  createFrontMatterTemplate("description: [draft]"),
  createFrontMatterTemplate("description: 42"),
  createFrontMatterTemplate("description: # later"),
  createFrontMatterTemplate("description:"),
  createFrontMatterTemplate("description: >\n  Folded over\n  two lines."),
  createFrontMatterTemplate(`description: |\n  ${"A long 🍵 line. ".repeat(20)}\n  And another.`),
  createFrontMatterTemplate("description:\n  Indented: with a colon"),
  createFrontMatterTemplate("description: one\ndescription: two"),
  createFrontMatterTemplate("description: Fine\nhomepage: a: b"),
  createFrontMatterTemplate("description: Fine\nsummary: a: b"),
  createFrontMatterTemplate("description: Fine\ndisable-model-invocation: true"),
  createFrontMatterTemplate("description: Fine\ndisable-model-invocation: Yes"),
  createFrontMatterTemplate("description: Fine\nmetadata:\n  openclaw:\n    requires:\n      bins: [absent]"),
  createFrontMatterTemplate("description: Fine\nmetadata: {openclaw: {requires: {bins: [absent]}}}"),
  createFrontMatterTemplate('description: Fine\nmetadata:\n  {\n    "openclaw": { "os": ["darwin"], },\n  }'),
  createFrontMatterTemplate('description: Fine\nmetadata: {"clawdbot":{"requires":{"env":["UNSET"]}}}'),
  createManifestTemplate({ requires: { bins: ["sh"] } }),
  createManifestTemplate({ requires: { bins: "sh, absent" } }),
  createManifestTemplate({ requires: { anyBins: ["absent", "sh"] } }),
  createManifestTemplate({ requires: { env: ["SET"] } }),
  createManifestTemplate({ requires: { env: ["UNSET"] }, primaryEnv: "UNSET" }),
  createManifestTemplate({ requires: { config: ["browser.enabled"] } }),
  createManifestTemplate({ requires: { config: ["channels.telegram"] } }),
  createManifestTemplate({ always: true, requires: { bins: ["absent"] } }),
  createManifestTemplate({ os: ["linux", "darwin"] }),
  createManifestTemplate({ skillKey: "zip" }),
];

const name = fc.constantFrom(...SKILL_NAMES);
const createOptional = <T>(value: fc.Arbitrary<T>) => fc.option(value, { nil: undefined, freq: 2 });
const createRareOptional = <T>(value: fc.Arbitrary<T>) =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: 4 }, value);
const nameSubset = fc.subarray(SKILL_NAMES);

const skillArbitrary = fc.record({
  root: fc.constantFrom(...SKILL_ROOTS),
  group: createRareOptional(fc.constantFrom("group/", "a/b/", "a/b/c/d/e/f/", "skills/", ".hidden/", "node_modules/")),
  directoryName: createRareOptional(name),
  name,
  createText: fc.oneof(fc.constant(createSkillText), { arbitrary: fc.constantFrom(...SKILL_TEMPLATES), weight: 2 }),
  isLink: createRareOptional(fc.constant(true)),
  slug: createRareOptional(name),
});

const skillsConfig = fc.record({
  entries: fc.dictionary(
    name,
    fc.constantFrom({ enabled: false }, { enabled: true }, { apiKey: "k" }, { env: { UNSET: "v" } }),
    { maxKeys: 2 },
  ),
  allowBundled: createOptional(nameSubset),
  load: fc.record({
    extraDirs: fc.shuffledSubarray(["~/extra", "~/collection"]),
    allowSymlinkTargets: createOptional(fc.constant(["~/linked"])),
  }),
  limits: fc.record({
    maxSkillsInPrompt: createRareOptional(fc.integer({ min: 1, max: 3 })),
    maxSkillsPromptChars: createOptional(fc.integer({ min: 850, max: 1400 })),
    maxSkillsLoadedPerSource: createRareOptional(fc.integer({ min: 1, max: 2 })),
    maxSkillFileBytes: createRareOptional(fc.constant(100)),
  }),
});

const layoutArbitrary = fc.record({
  skills: fc.array(skillArbitrary, { minLength: 3, maxLength: 16, size: "max" }),
  skillsConfig,
  defaultAllowlist: createRareOptional(nameSubset),
  agentAllowlist: createRareOptional(nameSubset),
});

export type SkillLayout = typeof layoutArbitrary extends fc.Arbitrary<infer Value> ? Value : never;

/** Returns one single-skill layout for each of `SKILL_TEMPLATES`, followed by `count` random layouts. */
export function generateSkillLayouts(count: number): SkillLayout[] {
  const singleSkillLayouts = SKILL_TEMPLATES.map(
    (createText) => ({ skills: [{ root: "skills", name: "tea", createText }] }) as SkillLayout,
  );
  return [...singleSkillLayouts, ...fc.sample(layoutArbitrary, count)];
}
