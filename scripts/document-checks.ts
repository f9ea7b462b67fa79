// Generates docs/checks.md from `RULES`. Run this script with `npm run generate:checks`.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { format, resolveConfig } from "prettier";
import type { Rule } from "@/lib/checks/rule";
import { RUNTIME_RULES } from "@/lib/checks/rules";
import { RULES } from "@/lib/checks/run";
import { COMMON_MISTAKES } from "@/lib/content/mistakes";

export const CHECKS_PAGE = join(import.meta.dirname, "../docs/checks.md");

const INTRODUCTION = `# Checks

<!-- Made by \`npm run generate:checks\`. Edit the rules or scripts/document-checks.ts, not this page. -->

The dashboard and \`openclaw-panorama check\` run the same ${RULES.length} rules, for the version of OpenClaw in use. A finding
shows at its field, in the editor, on the panorama and on the Problems page.

| Severity | Means | Effect |
| - | - | - |
| error | Broken in every environment | \`check\` exits with 1, and a save that adds one is rejected |
| warning | Very likely wrong, though a plugin or the gateway's own environment may make it right | None |
| info | A hint, such as a guess about prose | None |

\`check --fix\` applies only the fixes that cannot change the config's meaning. The Problems page offers the others too, as
changes to review. While the config does not parse, the rules that depend on it report nothing.
`;

const escapeCell = (text: string) => text.replace(/[\\|*<$]/g, "\\$&");
const formatTable = (head: string[], rows: string[][]) =>
  [head, head.map(() => "-"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");
const formatRuleTable = (rules: readonly Rule[]) =>
  formatTable(
    ["Rule", "Finds", "Why it matters"],
    rules.map(({ id, title, description }) => [`\`${id}\``, escapeCell(title.en), escapeCell(description.en)]),
  );

export async function renderChecksPage(): Promise<string> {
  const mistakes = COMMON_MISTAKES.map(({ title, advice, rules }) => [
    escapeCell(title.en),
    escapeCell(advice.en),
    `\`${rules.join("`, `")}\``,
  ]);
  const parts = [
    INTRODUCTION,
    "## Validation errors, validation warnings and retired settings",
    formatRuleTable(RULES.filter((rule) => !RUNTIME_RULES.includes(rule))),
    "## Problems that OpenClaw's validator does not report",
    formatRuleTable(RUNTIME_RULES),
    "## The ten common mistakes",
    formatTable(["Mistake", "Instead", "Found by"], mistakes),
  ];
  return format(parts.join("\n\n"), { ...(await resolveConfig(CHECKS_PAGE)), filepath: CHECKS_PAGE });
}

if (process.argv[1] === import.meta.filename) writeFileSync(CHECKS_PAGE, await renderChecksPage());
