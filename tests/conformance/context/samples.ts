import fc from "fast-check";
import { getReleaseFacts } from "@/lib/openclaw/facts";

const LINES = [
  "",
  "",
  "## Heading",
  "- a list item  with   gaps  ",
  "  * nested item",
  "12) numbered",
  "-not an item",
  "Plain prose that leads in:",
  "You must never push on a Friday.",
  "Run the test command first",
  "禁止删除任何文件。",
  "必須先備份；必须先备份。",
  "普通的中文句子，没有规则。",
  "🦞🦞🦞 👨‍👩‍👧 🔴 𠮷",
  "```sh",
  "~~~ never",
  "\t",
  `- long ${"🦞 word  ".repeat(40)}`,
  "Default heartbeat prompt:\n`Read HEARTBEAT.md if it exists (workspace context). Follow it strictly. Do not infer or repeat old tasks from prior chats. If nothing needs attention, reply HEARTBEAT_OK.`",
];

/** Generates Markdown of up to `maxLines` lines, with every construct that OpenClaw's truncation handles specially. */
export const createMarkdownArbitrary = (maxLines: number) =>
  fc
    .tuple(
      fc.constantFrom("", "\uFEFF", "\n\n"),
      fc.array(fc.constantFrom(...LINES), { maxLength: maxLines, size: "max" }),
      fc.constantFrom("\n", "\r\n"),
    )
    .map(([prefix, lines, lineEnding]) => prefix + lines.join(lineEnding));

/**
 * Returns at least `length` characters of Markdown built from `LINES`. The result is deterministic for a given `seed`.
 */
export function generateLongMarkdown(length: number, seed: number, lineEnding = "\n"): string {
  const lines = fc.sample(fc.constantFrom(...LINES), { numRuns: length / 10, seed });
  return `${lines.join(lineEnding).slice(0, length).toWellFormed()}${lineEnding}The end.${lineEnding}`;
}

/** Returns an `agents` config with `list` or `entries`, as `version` requires. The first agent is the default agent. */
export function createAgentsConfig(version: string, defaults: object, agents: Record<string, object>) {
  const [defaultAgentId] = Object.keys(agents);
  const agentEntries = Object.entries(agents).map(
    ([id, agent]) => [id, { ...agent, ...(id === defaultAgentId && { default: true }) }] as const,
  );
  return getReleaseFacts(version).configStructure.agentListKey === "list"
    ? { defaults, list: agentEntries.map(([id, agent]) => ({ id, ...agent })) }
    : { defaults, entries: Object.fromEntries(agentEntries) };
}
