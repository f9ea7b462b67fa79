import { getReleaseFacts } from "@/lib/openclaw/facts";
import { getAgentListEntries } from "@/lib/resolve/agents";
import { defineConfigRule } from "../../config-rule";

export const repeatedAgent = defineConfigRule({
  id: "repeated-agent",
  title: { en: "Two agents with one id", zh: "两个 agent 使用了同一个 id" },
  description: {
    en: "Ids are reduced to lower-case letters, digits, - and _. Of the entries that end up alike, only the first counts.",
    zh: "id 只保留小写字母、数字、- 和 _。处理后相同的条目，只有第一个有效。",
  },
  *check(_config, installation) {
    if (getReleaseFacts(installation.version).validator.strictAgentList) return;
    const seen = new Set<string>();
    for (const { id, path } of getAgentListEntries(installation)) {
      if (seen.has(id)) {
        yield {
          messageId: "duplicateId",
          data: { agentId: id },
          severity: "warning",
          path,
          message: {
            en: `OpenClaw reads this agent's id as "${id}", which an earlier one has, so this entry is never used. Give it its own id, in English letters.`,
            zh: `OpenClaw 把这个 agent 的 id 读作“${id}”，与前面的重复，所以这个条目不会生效。请给它一个独立的英文 id。`,
          },
        };
      }
      seen.add(id);
    }
  },
});
