import { createSuggestion, suggestReplacement } from "@/lib/checks/suggestions";
import { createMoveChange } from "@/lib/formats/change";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import { memoizeByInstallation } from "@/lib/installation";
import { getModelRefs, resolveModelRef, type ModelRef } from "@/lib/resolve/models";
import type { Fix } from "../../rule";

/**
 * Returns every model reference that contains no unresolved variable, with the provider and model that OpenClaw
 * resolves it to.
 */
export const getResolvedModelRefs = memoizeByInstallation((installation) =>
  getModelRefs(installation)
    .filter(({ ref }) => !ref.includes("${"))
    .map((reference) => ({ ...reference, ...resolveModelRef(installation, reference.ref) })),
);

export const CONSEQUENCE_BY_ROLE: Record<ModelRef["role"], LocalizedText> = {
  primary: { en: "Every request to it will fail.", zh: "发给它的每个请求都会失败。" },
  fallback: {
    en: "Nothing shows this until the primary model fails, and then this fallback is skipped.",
    zh: "平时看不出来，等主模型出故障时，这个 fallback 会被直接跳过。",
  },
  registry: { en: "Switching to it will fail.", zh: "切换到这个模型会失败。" },
};

/**
 * Suggests replacing a model reference with `ref`. A registry entry stores the reference in its key, so the fix renames
 * the key; other settings store it in the value.
 */
export function suggestModelRef({ path, role }: ModelRef, ref: string | undefined): Fix | undefined {
  const fix = suggestReplacement(path, ref);
  return fix && role === "registry"
    ? createSuggestion(fix.label, createMoveChange(path, [...path.slice(0, -1), ref!]))
    : fix;
}
