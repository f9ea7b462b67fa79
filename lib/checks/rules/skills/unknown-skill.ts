import { suggestReplacement } from "@/lib/checks/suggestions";
import { formatPath, getArrayAtPath, type JsonPath } from "@/lib/formats/json-path";
import { getAgents } from "@/lib/resolve/agents";
import { getSkillAllowlist, getSkills } from "@/lib/resolve/skills";
import { appendSuggestion } from "@/lib/schema/messages";
import { findClosestMatch } from "@/lib/util/closest-match";
import { defineConfigRule, quoteConfigValue } from "../../config-rule";

export const unknownSkill = defineConfigRule({
  id: "unknown-skill",
  title: { en: "An allowlist names a missing skill", zh: "白名单里的技能不存在" },
  description: {
    en: "An agent is limited to a list of skills, and one on it is nowhere to be found.",
    zh: "agent 只能使用列表中的技能，但其中有技能不存在。",
  },
  *check(config, installation) {
    // Agents that inherit the same allowlist can have different skills, so check each allowlist against the union of
    // their skills.
    const allowlists = new Map<string, { path: JsonPath; available: Set<string> }>();
    for (const { id } of getAgents(installation)) {
      const path = getSkillAllowlist(installation, id)?.path;
      if (!path) continue;
      const allowlist = allowlists.get(formatPath(path)) ?? { path, available: new Set() };
      allowlists.set(formatPath(path), allowlist);
      for (const { name } of getSkills(installation, id)) allowlist.available.add(name);
    }
    for (const allowlist of allowlists.values()) {
      for (const [index, entry] of getArrayAtPath(config, allowlist.path).entries()) {
        if (typeof entry !== "string" || entry.includes("${") || allowlist.available.has(entry.trim())) continue;
        const suggestion = findClosestMatch(entry, allowlist.available);
        // Bundled skills cannot be listed without `packageDir`, so in that case report only probable typos.
        if (!suggestion && !installation.packageDir) continue;
        const path = [...allowlist.path, index];
        const name = quoteConfigValue(installation, path);
        const message = {
          en: `No skill named "${name}" was found, so this entry allows nothing unless a plugin brings one.`,
          zh: `找不到名为“${name}”的技能；除非有插件提供，否则这一项不起作用。`,
        };
        yield {
          messageId: "unknownSkill",
          data: { name },
          severity: "warning",
          path,
          message: appendSuggestion(message, suggestion),
          fix: suggestReplacement(path, suggestion),
        };
      }
    }
  },
});
