import { suggestRemoval } from "@/lib/checks/suggestions";
import { defineConfigRule, findResolvedStrings, quoteConfigValue } from "../../config-rule";

export const duplicateAlias = defineConfigRule({
  id: "duplicate-alias",
  title: { en: "Two models share an alias", zh: "两个模型使用了同一个别名" },
  description: {
    en: "An alias leads to the last model that has it, whatever its letter case.",
    zh: "别名不区分大小写，且只指向最后一个使用它的模型。",
  },
  *check(config, installation) {
    const aliases = findResolvedStrings(config, "agents.defaults.models.*.alias").filter(({ value }) => value.trim());
    const effectivePathByAlias = new Map(aliases.map(({ path, value }) => [value.trim().toLowerCase(), path]));
    for (const { path, value } of aliases) {
      const effectivePath = effectivePathByAlias.get(value.trim().toLowerCase())!;
      if (effectivePath === path) continue;
      const alias = quoteConfigValue(installation, path);
      yield {
        messageId: "duplicateAlias",
        data: { alias },
        severity: "warning",
        path,
        message: {
          en: `"${alias}" leads to ${effectivePath.at(-2)}, which has the same alias further down, and never to this model.`,
          zh: `“${alias}”实际指向后面同样使用这个别名的 ${effectivePath.at(-2)}，永远不会指向这个模型。`,
        },
        fix: suggestRemoval(path),
      };
    }
  },
});
