import { createSuggestion } from "@/lib/checks/suggestions";
import { createSetChange } from "@/lib/formats/change";
import { getStringAtPath, getStringsAtPath, getValueAtPath } from "@/lib/formats/json-path";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { getAgents } from "@/lib/resolve/agents";
import { getConfig } from "@/lib/resolve/config";
import { defineConfigRule } from "../../config-rule";

const FIX_LABEL = { en: "Give it the default fallbacks", zh: "为它加上默认的 fallback 链" };

export const droppedFallbacks = defineConfigRule({
  id: "dropped-fallbacks",
  title: { en: "An agent's own model drops the fallbacks", zh: "agent 单独指定模型后丢了 fallback" },
  description: {
    en: "An agent that names only its own primary model no longer uses the default fallback chain.",
    zh: "agent 只指定了自己的主模型时，就不再使用默认的 fallback 链。",
  },
  *check(_config, installation) {
    const rawConfig = getConfig(installation).value;
    const defaultFallbacks = getStringsAtPath(rawConfig, ["agents", "defaults", "model", "fallbacks"]);
    if (!getReleaseFacts(installation.version).models.ownPrimaryDropsFallbacks) return;
    for (const agent of getAgents(installation)) {
      if (!agent.path) continue;
      const path = [...agent.path, "model"];
      const shorthand = getStringAtPath(rawConfig, path);
      const primary = shorthand ?? getStringAtPath(rawConfig, [...path, "primary"]);
      const fallbacks = defaultFallbacks.filter((fallback) => fallback !== primary);
      if (!primary?.trim() || fallbacks.length === 0 || getValueAtPath(rawConfig, [...path, "fallbacks"]) !== undefined)
        continue;
      yield {
        messageId: "noFallbacks",
        data: { agentId: agent.id },
        severity: "warning",
        path,
        message: {
          en: `${agent.id} has no fallbacks, although the defaults list some: naming its own model switches them off. Write it as { primary, fallbacks }, with an empty list if that is what you want.`,
          zh: `默认配置里有 fallback，但 ${agent.id} 一个也用不上：指定自己的模型就会关闭它们。请写成 { primary, fallbacks }；如果确实不需要，就写一个空列表。`,
        },
        fix: createSuggestion(
          FIX_LABEL,
          shorthand
            ? createSetChange(path, { primary, fallbacks })
            : createSetChange([...path, "fallbacks"], fallbacks),
        ),
      };
    }
  },
});
