import { listSystemPrompts, suggestMoveToSoul } from "@/lib/checks/system-prompts";
import { defineConfigRule } from "../../config-rule";

export const systemPromptField = defineConfigRule({
  id: "system-prompt-field",
  title: { en: "A systemPrompt on an agent", zh: "在 agent 上写了 systemPrompt" },
  description: {
    en: "Agents have no systemPrompt setting. Their persona is the SOUL.md in their workspace.",
    zh: "agent 没有 systemPrompt 这个设置项，人格写在各自工作区的 SOUL.md 里。",
  },
  *check(_config, installation) {
    for (const prompt of listSystemPrompts(installation)) {
      const agentIds = prompt.agents.map(({ id }) => id);
      // Validation already reports `systemPrompt` as a rejected key. This finding adds that the text belongs in
      // SOUL.md.
      yield {
        messageId: "ignoredField",
        data: { agentId: agentIds[0] },
        severity: "warning",
        path: prompt.path,
        message: {
          en: `This text never reaches the model. The persona of ${agentIds.join(", ")} belongs in the SOUL.md of its workspace.`,
          zh: `这段文字不会发给模型。${agentIds.join("、")} 的人格应该写在它工作区的 SOUL.md 里。`,
        },
        fix: suggestMoveToSoul(installation, prompt),
      };
    }
  },
});
