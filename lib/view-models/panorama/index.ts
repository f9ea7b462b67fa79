import { getComplianceRatings, type RatedFile } from "@/lib/content/compliance-ratings";
import type { Layer } from "@/lib/content/file-help";
import { evaluateCommonMistakes, type CommonMistake, type MistakeState } from "@/lib/content/mistakes";
import type { VersionSource } from "@/lib/installation";
import { getConfig } from "@/lib/resolve/config";
import type { CronJob } from "@/lib/resolve/cron/jobs";
import { addDays, getMemoryNotes, getRecentNotes } from "@/lib/resolve/memory";
import { getSkillTiers, type SkillTierSummary } from "@/lib/resolve/skills/tiers";
import { getWeekSchedule, type WeekSchedule } from "@/lib/resolve/triggers/week";
import { getAgentAppearance, getAgentMap, type AgentMap } from "../agent-map";
import { getLoadOrder, type LoadOrder } from "../load-order";
import { getFileCards, type FileCardModel } from "./cards";
import { getConfigBlocks, type ConfigBlock } from "./config-blocks";
import type { PanoramaInput } from "./input";
import { getLayerStats, type LayerStat } from "./layer-stats";
import { buildDirectoryTree, type TreeEntry } from "./tree";

/** View model of the panorama. `buildRedactedPanorama` defines the subset that may be exported. */
export interface PanoramaModel {
  version: string;
  versionSource: VersionSource;
  isShared: boolean;
  /** False when the config fails to parse, in which case `blocks` is displayed as unknown rather than empty. */
  isConfigParsed: boolean;
  agent: { id: string; name?: string; emoji?: string };
  layerStats: Record<Layer, LayerStat>;
  tree: TreeEntry[];
  cards: FileCardModel[];
  blocks: ConfigBlock[];
  loadOrder: LoadOrder;
  ratings: RatedFile[];
  /** The last `NOTE_ACTIVITY_DAYS` days in ascending order, ending today. */
  days: { date: string; hasNote: boolean }[];
  week: WeekSchedule;
  skillTiers: SkillTierSummary[];
  agentMap: AgentMap;
  mistakes: (CommonMistake & { state: MistakeState })[];
}

const NOTE_ACTIVITY_DAYS = 28;

function getNoteActivity({ installation, agent }: PanoramaInput): PanoramaModel["days"] {
  const { today } = getRecentNotes(installation, agent.id, new Date());
  const noteDates = new Set(getMemoryNotes(installation, agent.id).map(({ date }) => date));
  const dates = Array.from({ length: NOTE_ACTIVITY_DAYS }, (_, index) =>
    addDays(today.date, index + 1 - NOTE_ACTIVITY_DAYS),
  );
  return dates.map((date) => ({ date, hasNote: noteDates.has(date) }));
}

/** Builds the panorama view model. `jobs` is undefined when the gateway's database cannot be read. */
export function buildPanorama(input: PanoramaInput, jobs: readonly CronJob[] | undefined): PanoramaModel {
  const { installation, agent, findings, dismissed, isShared } = input;
  const loadOrder = getLoadOrder(installation, agent.id, "main");
  return {
    version: installation.version,
    versionSource: installation.versionSource,
    isShared,
    isConfigParsed: getConfig(installation).problems.length === 0,
    agent: { id: agent.id, ...getAgentAppearance(installation, agent) },
    tree: buildDirectoryTree(input),
    cards: getFileCards(input, jobs ?? []),
    blocks: getConfigBlocks(input),
    layerStats: getLayerStats(input, loadOrder, jobs),
    loadOrder,
    ratings: getComplianceRatings(installation, agent.id, "main"),
    days: getNoteActivity(input),
    week: getWeekSchedule(installation, agent.id, jobs),
    skillTiers: getSkillTiers(installation, agent.id),
    agentMap: getAgentMap(installation, { includeIds: !isShared }),
    // Drop `findings`, because their messages must not appear in an exported page.
    mistakes: evaluateCommonMistakes(installation, findings, dismissed).map(({ findings, ...mistake }) => mistake),
  };
}
