import { basename, dirname } from "pathe";
import { getFindings } from "@/lib/checks/run";
import { FILE_GUIDES } from "@/lib/content/file-help";
import { createVerbatimText } from "@/lib/i18n/localized-text";
import type { Installation } from "@/lib/installation";
import { getAgents, type Agent } from "@/lib/resolve/agents";
import type { CronJob } from "@/lib/resolve/cron/jobs";
import type { WeekSchedule } from "@/lib/resolve/triggers/week";
import type { AgentMap, AgentMapNode, AgentMapRoute } from "../agent-map";
import type { LoadOrder } from "../load-order";
import type { ConfigBlock } from "./config-blocks";
import { buildPanorama, type PanoramaModel } from "./index";
import { createShareableNameFilter } from "./name-filter";
import type { TreeEntry } from "./tree";

// Fields are copied by name as an allowlist, so that a field added to the panorama is not exported until it is listed
// in this file.

const REDACTED = "•••";
const STATE_DIRECTORY_NAME = ".openclaw";
const STANDARD_NAMES = new Set([...Object.keys(FILE_GUIDES), "memory", "skills", "cron", "jobs.json", "workspace"]);
const EMOJI_PATTERN = /^[\p{Extended_Pictographic}\p{Emoji_Modifier}\u200d\ufe0f]{1,8}$/u;
/**
 * The release date that ends many model ids. It is removed before filtering, because it matches the phone number
 * pattern.
 */
const RELEASE_DATE_SUFFIX = /-20[2-3]\d-?[01]\d-?[0-3]\d$/;

/** Returns functions that redact user-defined names: files, agent ids, channels, models and workspaces. */
function createNameRedactor(installation: Installation) {
  const isShareable = createShareableNameFilter(installation);
  const agents = getAgents(installation);
  const displayIdsByAgentId = new Map(agents.map(({ id }, index) => [id, isShareable(id) ? id : `#${index + 1}`]));
  const shareableWorkspaceNames = new Set(
    [...displayIdsByAgentId].flatMap(([id, displayId]) => (id === displayId ? `workspace-${id}` : [])),
  );
  const redactName = (text: string) => (isShareable(text) ? text : REDACTED);
  const redactFileName = (text: string) =>
    STANDARD_NAMES.has(text) || shareableWorkspaceNames.has(text) ? text : REDACTED;
  const channels = installation.schema.properties?.channels?.properties ?? {};
  const getWorkspace = (agentId: string) => agents.find(({ id }) => id === agentId)!.workspace;
  return {
    redactName,
    redactFileName,
    redactAgentId: (id: string) => displayIdsByAgentId.get(id) ?? REDACTED,
    redactChannel: (id: string) => (Object.hasOwn(channels, id) ? id : redactName(id)),
    redactModel: (ref: string) => (isShareable(ref.replace(RELEASE_DATE_SUFFIX, "")) ? ref : REDACTED),
    redactWorkspace(agentId: string) {
      const directory = getWorkspace(agentId);
      return `${dirname(directory) === installation.stateDir ? STATE_DIRECTORY_NAME : "…"}/${redactFileName(basename(directory))}`;
    },
    redactAppearance: (agent: PanoramaModel["agent"]): Pick<AgentMapNode, "name" | "emoji"> => ({
      name: agent.name && isShareable(agent.name) ? agent.name : undefined,
      emoji: agent.emoji && EMOJI_PATTERN.test(agent.emoji) ? agent.emoji : undefined,
    }),
  };
}

type NameRedactor = ReturnType<typeof createNameRedactor>;

function redactTreeEntry(
  { name, layer, problems, isDirectory, isOpen, children, hiddenCount }: TreeEntry,
  redactor: NameRedactor,
): TreeEntry {
  const redacted = children?.map((child) => redactTreeEntry(child, redactor));
  return { name: redactor.redactFileName(name), layer, problems, isDirectory, isOpen, children: redacted, hiddenCount };
}

function redactConfigBlock({ key, label, values, isChain }: ConfigBlock, redactor: NameRedactor): ConfigBlock {
  const redactorsByKey: Record<string, (value: string) => string> = {
    "agents.defaults.model": redactor.redactModel,
    agents: redactor.redactAgentId,
    channels: redactor.redactChannel,
  };
  return { key, label, isChain, values: values.map(redactorsByKey[key] ?? redactor.redactName) };
}

function redactLoadOrder({ loaded, notLoaded, usedChars, totalLimit }: LoadOrder): LoadOrder {
  const redactEntry = ({ guide, name, day, status }: LoadOrder["notLoaded"][number]) => ({
    guide,
    name,
    day,
    status,
    path: "",
  });
  return {
    loaded: loaded.map((redactFileName) => ({
      ...redactEntry(redactFileName),
      originalChars: redactFileName.originalChars,
      usedChars: redactFileName.usedChars,
      limit: redactFileName.limit,
    })),
    notLoaded: notLoaded.map(redactEntry),
    usedChars,
    totalLimit,
  };
}

/** Cron job names are free text that often mentions people, so they are replaced with sequence numbers. */
function redactWeek({ timeZone, nowMs, midnights, rows, areJobsKnown }: WeekSchedule): WeekSchedule {
  let jobCount = 0;
  const redacted = rows.map(({ label, jobId, stretches }) =>
    jobId === undefined
      ? { label, stretches }
      : { jobId: String(++jobCount), label: { en: `Job ${jobCount}`, zh: `任务 ${jobCount}` }, stretches },
  );
  return { timeZone, nowMs, midnights, rows: redacted, areJobsKnown };
}

function redactSkillTiers(tiers: PanoramaModel["skillTiers"], redactor: NameRedactor): PanoramaModel["skillTiers"] {
  return tiers.map(({ source, place, skills }, tierIndex) => ({
    source,
    dir: String(tierIndex),
    place: place && "…/skills",
    skills: skills.map(({ name, offered, exclusionReason }, index) => ({
      name: redactor.redactName(name),
      file: String(index),
      offered,
      exclusionReason: exclusionReason && { kind: exclusionReason.kind, message: createVerbatimText("") },
    })),
  }));
}

function redactAgentMap({ agents, unroutedRoutes, spawnDepth }: AgentMap, redactor: NameRedactor): AgentMap {
  const redactRoute = ({ channel, index, conditions, isUnreachable }: AgentMapRoute): AgentMapRoute => ({
    channel: redactor.redactChannel(channel),
    index,
    conditions: conditions.map(({ label }) => ({ label })),
    isUnreachable,
  });
  return {
    agents: agents.map((agent) => ({
      id: redactor.redactAgentId(agent.id),
      ...redactor.redactAppearance(agent),
      workspace: redactor.redactWorkspace(agent.id),
      sharesWorkspace: agent.sharesWorkspace,
      isFallback: agent.isFallback,
      routes: agent.routes.map(redactRoute),
      spawnTargets: Array.isArray(agent.spawnTargets)
        ? agent.spawnTargets.map(redactor.redactAgentId)
        : agent.spawnTargets,
    })),
    unroutedRoutes: unroutedRoutes.map(redactRoute),
    spawnDepth,
  };
}

/**
 * Builds the panorama for an export. It contains only built-in text, counts, sizes, states, and names accepted by
 * `createShareableNameFilter`.
 */
export function buildRedactedPanorama(
  installation: Installation,
  agent: Agent,
  jobs: readonly CronJob[] | undefined,
): PanoramaModel {
  const fullPanorama = buildPanorama(
    { installation, agent, findings: getFindings(installation), isShared: true },
    jobs,
  );
  const { version, versionSource, isConfigParsed, layerStats, ratings, days, mistakes } = fullPanorama;
  const redactor = createNameRedactor(installation);
  const [stateDirectory, ...otherRoots] = fullPanorama.tree.map((root) => redactTreeEntry(root, redactor));
  return {
    ...{ version, versionSource, isConfigParsed, layerStats, ratings, days, mistakes },
    isShared: true,
    agent: { id: redactor.redactAgentId(agent.id), ...redactor.redactAppearance(fullPanorama.agent) },
    tree: [{ ...stateDirectory!, name: STATE_DIRECTORY_NAME }, ...otherRoots],
    cards: fullPanorama.cards.map(({ name, state, size, isLocked, problems, note }) => ({
      name,
      state,
      size,
      isLocked,
      problems,
      note,
    })),
    blocks: fullPanorama.blocks.map((block) => redactConfigBlock(block, redactor)),
    loadOrder: redactLoadOrder(fullPanorama.loadOrder),
    week: redactWeek(fullPanorama.week),
    skillTiers: redactSkillTiers(fullPanorama.skillTiers, redactor),
    agentMap: redactAgentMap(fullPanorama.agentMap, redactor),
  };
}
