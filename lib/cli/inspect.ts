import { BUNDLED_SKILLS_UNKNOWN } from "@/lib/content/bundled-skills";
import { getPromptContextCaveats } from "@/lib/content/context-caveats";
import { describeVersion } from "@/lib/content/version-source";
import { formatNumber } from "@/lib/i18n/format";
import { UserError } from "@/lib/i18n/user-error";
import type { Installation } from "@/lib/installation";
import { formatDisplayPath } from "@/lib/installation/paths";
import { getAgents } from "@/lib/resolve/agents";
import { inspectPromptContext, SESSION_KINDS } from "@/lib/resolve/context";
import { getAgentIdentity } from "@/lib/resolve/context/identity";
import { getSkills } from "@/lib/resolve/skills";
import { getBundledSkillsDirectory } from "@/lib/resolve/skills/roots";
import { getOfferedToolNames } from "@/lib/resolve/tools";
import { getUnreadablePaths } from "@/lib/resolve/unreadable-paths";
import { inspectMaskedContext } from "@/lib/secrets/masked-context";
import { getLoadOrder, type InjectedLoadOrderEntry } from "@/lib/view-models/load-order";
import { assertConfigParses, masker } from "./findings";
import { openInstallationStore, type CommonOptions } from "./open-store";
import { printJson, printLine, t } from "./terminal";

function describeAgents(installation: Installation, reveal: boolean) {
  const maskName = (name: string) => (reveal ? name : masker.maskMessage(installation, name));
  return getAgents(installation).map(({ id, workspace }) => ({
    id,
    name: maskName(getAgentIdentity(installation, id).name.value),
    workspace,
    tools: getOfferedToolNames(installation, id),
    skills: getSkills(installation, id).flatMap(({ name, source, offered }) => (offered ? [{ name, source }] : [])),
    context: (reveal ? inspectPromptContext : inspectMaskedContext)(installation, id),
  }));
}

export async function runInspectCommand(options: CommonOptions & { json?: boolean; reveal?: boolean }): Promise<void> {
  const installation = (await openInstallationStore(options)).getInstallation();
  const [unreadable] = getUnreadablePaths(installation);
  if (unreadable) throw new UserError(unreadable.message);
  assertConfigParses(installation);
  const agents = describeAgents(installation, options.reveal ?? false);
  const { version, versionSource } = installation;
  const bundledSkillsKnown = getBundledSkillsDirectory(installation) !== undefined;
  if (options.json)
    return printJson({ openclawVersion: version, openclawVersionSource: versionSource, bundledSkillsKnown, agents });

  const printRow = (label: string, items: string[]) => printLine(`  ${label.padEnd(9)} ${items.join(", ") || "-"}`);
  printLine(t(describeVersion(installation)));
  for (const { id, name, workspace, tools, skills } of agents) {
    printLine("");
    printLine(`${id} (${name})  ${formatDisplayPath(installation, workspace)}`);
    printRow(t({ en: "tools", zh: "工具" }), tools);
    printRow(
      t({ en: "skills", zh: "技能" }),
      skills.map((skill) => skill.name),
    );
    if (!bundledSkillsKnown) printRow("", [t(BUNDLED_SKILLS_UNKNOWN)]);
    for (const kind of SESSION_KINDS) {
      const { loaded, notLoaded, usedChars, totalLimit } = getLoadOrder(installation, id, kind);
      printRow(kind, loaded.map(formatLoadedFile));
      printRow("", [t({ en: "characters: ", zh: "字符：" }) + [usedChars, totalLimit].map(formatNumber).join(" / ")]);
      if (kind === "main")
        printRow(
          "",
          notLoaded.map(({ name, status }) => `${name} (${t(status.label)})`),
        );
    }
    for (const caveat of getPromptContextCaveats(installation, id))
      printRow(t({ en: "note", zh: "说明" }), [t(caveat)]);
  }
}

function formatLoadedFile({ name, usedChars, status }: InjectedLoadOrderEntry): string {
  return `${name} (${status.tone === "fine" ? formatNumber(usedChars) : t(status.label)})`;
}
