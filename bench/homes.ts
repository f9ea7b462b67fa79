import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import JSON5 from "json5";
import { createTempHome, type TestFiles } from "../tests/support/home";

const DEMO = join(import.meta.dirname, "../demo");
const createArray = <T>(count: number, createItem: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => createItem(index));
const formatDaysAgo = (days: number) => new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);

export const LARGEST_NOTE = `${formatDaysAgo(2)}.md`;

export function readDemoFiles(): Record<string, string> {
  const names = readdirSync(DEMO, { recursive: true, encoding: "utf8" }).filter((name) =>
    statSync(join(DEMO, name)).isFile(),
  );
  const getInstalledName = (name: string) =>
    name.replace("dot.env", ".env").replace(/day-(\d+)/, (_, days) => formatDaysAgo(Number(days)));
  return Object.fromEntries(names.map((name) => [getInstalledName(name), readFileSync(join(DEMO, name), "utf8")]));
}

interface Size {
  agents: number;
  skills: number;
  notes: number;
  configBytes: number;
  biggestNoteBytes: number;
}

export const SIZES: Record<string, Size | undefined> = {
  demo: undefined,
  "10x demo": { agents: 30, skills: 60, notes: 120, configBytes: 50_000, biggestNoteBytes: 5_000 },
  large: { agents: 50, skills: 500, notes: 3_650, configBytes: 1_000_000, biggestNoteBytes: 2_000_000 },
};

/** Creates a copy of the demo scaled to `size`. The config remains JSON5 with a comment. */
export function createSizedHome(size?: Size) {
  const demo = readDemoFiles();
  if (!size) return createTempHome(demo);
  const config = JSON5.parse(demo["openclaw.json"]!);
  const files: TestFiles = { ...demo };
  for (let index = 3; index < size.agents; index++) {
    const id = `agent-${index}`;
    config.agents.entries[id] = { workspace: `~/.openclaw/workspace-${id}` };
    config.bindings.push({
      agentId: id,
      match: { channel: "telegram", peer: { kind: "group", id: `-100200${index}` } },
    });
    for (const name of ["AGENTS.md", "SOUL.md", "IDENTITY.md"])
      files[`workspace-${id}/${name}`] = `${demo[`workspace/${name}`]}\n${id}\n`;
  }
  for (let index = 0; index < size.skills; index++) {
    const body = "Read the order, check the stock, and report what is short.\n".repeat(20);
    files[`skills/skill-${index}/SKILL.md`] =
      `---\nname: skill-${index}\ndescription: Handles case ${index}.\n---\n\n${body}`;
  }
  const formatNoteLine = (index: number) => `- Batch ${index}: the roast was even. 第 ${index} 批烘焙均匀。\n`;
  for (let day = 0; day < size.notes; day++)
    files[`workspace/memory/${formatDaysAgo(day)}.md`] = createArray(8, formatNoteLine).join("");
  files[`workspace/memory/${LARGEST_NOTE}`] = createArray(size.biggestNoteBytes / 60, formatNoteLine).join("");

  const models = createArray(40, (index) => ({
    id: `model-${index}`,
    name: `Model ${index}`,
    contextWindow: 128000,
    maxTokens: 32768,
  }));
  const createProvider = (index: number) => ({
    baseUrl: `https://p${index}.example/v1`,
    apiKey: "${HARBOR_API_KEY}",
    api: "openai-completions",
    models,
  });
  const serializeConfig = () => `// A grown copy of the demo\n${JSON5.stringify(config, { space: 2, quote: '"' })}\n`;
  for (let index = 0; serializeConfig().length < size.configBytes; index++)
    config.models.providers[`p${index}`] = createProvider(index);
  return createTempHome({ ...files, "openclaw.json": serializeConfig() });
}
