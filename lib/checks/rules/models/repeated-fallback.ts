import { suggestRemoval } from "@/lib/checks/suggestions";
import { defineConfigRule } from "../../config-rule";
import { getResolvedModelRefs } from "./references";

export const repeatedFallback = defineConfigRule({
  id: "repeated-fallback",
  title: { en: "A fallback that adds nothing", zh: "不起作用的 fallback" },
  description: {
    en: "A fallback is the primary model or an earlier fallback again, perhaps under an alias.",
    zh: "某个 fallback 与主模型或前面的 fallback 是同一个模型（可能用的是别名）。",
  },
  *check(_config, installation) {
    const seenKeys = new Set<string>();
    for (const { path, role, id, ref } of getResolvedModelRefs(installation)) {
      const chainPath = path.slice(0, role === "fallback" ? -2 : path.at(-1) === "primary" ? -1 : undefined);
      const key = JSON.stringify([chainPath, id]);
      // A reference with an "@profile" suffix retries the same model under another account, so it is not a duplicate.
      if (role === "fallback" && seenKeys.has(key) && !ref.includes("@")) {
        yield {
          messageId: "duplicateModel",
          data: {},
          severity: "info",
          path,
          message: {
            en: "This model comes earlier in the same chain, so it is no help when that one fails.",
            zh: "这个模型在同一条链的前面已经出现过，前面的失败时它也帮不上忙。",
          },
          fix: suggestRemoval(path),
        };
      }
      seenKeys.add(key);
    }
  },
});
