import type { Layer } from "@/lib/content/file-help";
import { countValues } from "@/lib/formats/json-path";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import { getAgents } from "@/lib/resolve/agents";
import { getConfig } from "@/lib/resolve/config";
import type { CronJob } from "@/lib/resolve/cron/jobs";
import { getMemoryNotes } from "@/lib/resolve/memory";
import { getSkills } from "@/lib/resolve/skills";
import { getBundledSkillsDirectory } from "@/lib/resolve/skills/roots";
import type { LoadOrder } from "../load-order";
import type { PanoramaInput } from "./input";

/** A single count that summarizes a layer. */
export interface LayerStat {
  /** Undefined when the underlying data cannot be read. */
  count?: number;
  unit: LocalizedText;
}

const createLayerStat = (count: number | undefined, singular: string, plural: string, zh: string): LayerStat => ({
  count,
  unit: { en: count === 1 ? singular : plural, zh },
});

export function getLayerStats(
  { installation, agent }: PanoramaInput,
  loadOrder: LoadOrder,
  jobs?: readonly CronJob[],
): Record<Layer, LayerStat> {
  const settingCount = countValues(getConfig(installation).value);
  const availableSkills = getSkills(installation, agent.id).filter((skill) => skill.offered);
  return {
    1: createLayerStat(
      getConfig(installation).problems.length > 0 ? undefined : settingCount,
      "value set",
      "values set",
      "项已设置",
    ),
    2: createLayerStat(loadOrder.usedChars, "character injected", "characters injected", "个字符注入"),
    3: createLayerStat(getMemoryNotes(installation, agent.id).length, "note", "notes", "篇记录"),
    4: createLayerStat(jobs?.filter(({ enabled }) => enabled).length, "scheduled job", "scheduled jobs", "个定时任务"),
    5: getBundledSkillsDirectory(installation)
      ? createLayerStat(availableSkills.length, "skill offered", "skills offered", "个技能可用")
      : createLayerStat(
          availableSkills.length,
          "own skill; bundled skills unknown",
          "own skills; bundled skills unknown",
          "个自有技能，内置技能未知",
        ),
    6: createLayerStat(getAgents(installation).length, "agent", "agents", "个 agent"),
  };
}
