import { join } from "pathe";
import { memoizeByInstallation, type Installation } from "@/lib/installation";
import {
  CONTEXT_FILES,
  DEFAULT_FILE_LIMIT,
  MIN_FILE_BUDGET,
  SESSION_KINDS,
  type ContextFileName,
  type FileRejectionReason,
  type SessionKind,
} from "@/lib/openclaw/context";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import {
  formatMissingFileLine,
  getEffectiveLimit,
  injectFile,
  type CharacterBudget,
  type InjectionResult,
} from "@/lib/openclaw/injection/inject";
import { injectMaskedFile } from "@/lib/openclaw/injection/inject-masked";
import { getAgent, type Agent } from "@/lib/resolve/agents";
import { getContextExclusionReason, getContextLimit, type ContextExclusionReason, type ContextLimit } from "./settings";
import { findMisnamedFile, getFileRejectionReason, getWorkspaceSetupState } from "./workspace";

export { SESSION_KINDS, type SessionKind };

/**
 * "starter": the file is missing and OpenClaw will create it from a template. "unreadable": Panorama cannot read the
 * file, so its text is unknown.
 */
export type ContextFileState = InjectionResult["state"] | FileRejectionReason | "missing" | "starter" | "unreadable";

/**
 * A file that a session kind loads. For a missing or rejected file, `text` is the placeholder line that OpenClaw
 * injects.
 */
export interface ContextFile extends Omit<InjectionResult, "state"> {
  name: ContextFileName;
  path: string;
  state: ContextFileState;
  /** The number of characters injected into the prompt, which is the length of `text`. */
  injectedChars: number;
  budget: CharacterBudget;
  /** For a missing file, the name of a sibling whose name is a likely misspelling, such as "soul.md". */
  lookalike?: string;
}

export interface ExcludedFile {
  name: ContextFileName;
  path: string;
  exists: boolean;
  reason: ContextExclusionReason;
}

export interface PromptContext {
  agent: Agent;
  kind: SessionKind;
  limits: { file: ContextLimit; total: ContextLimit };
  /** The number of characters that `files` consume from the total limit. */
  consumedChars: number;
  /** The files in system prompt order. */
  files: ContextFile[];
  /**
   * The members of `CONTEXT_FILES` that are not in `files`. Daily notes are not part of the system prompt; see
   * lib/resolve/memory.
   */
  excluded: ExcludedFile[];
}

/** Returns the workspace files that OpenClaw injects into the system prompt of `agentId` for the session `kind`. */
export const getPromptContext = memoizeByInstallation(
  (installation, agentId: string | undefined, kind: SessionKind): PromptContext => {
    const { version, disk } = installation;
    const rules = getReleaseFacts(version).context;
    const agent = getAgent(installation, agentId);
    const limits = {
      file: getContextLimit(installation, agent, "bootstrapMaxChars", DEFAULT_FILE_LIMIT),
      total: getContextLimit(installation, agent, "bootstrapTotalMaxChars", rules.totalLimit),
    };
    const excluded = CONTEXT_FILES.flatMap((name): ExcludedFile[] => {
      const reason = getContextExclusionReason(installation, agent, kind, name);
      const path = join(agent.workspace, name);
      return reason ? [{ name, path, reason, exists: disk.stat(path) !== undefined }] : [];
    });

    const files: ContextFile[] = [];
    let remaining = limits.total.value;
    let isExhausted = false;
    for (const name of rules.budgetOrder.filter((name) => !excluded.some((file) => file.name === name))) {
      const fileLimit = Math.min(limits.file.value, rules.fileCaps[name] ?? Infinity);
      const budget = {
        rules: getReleaseFacts(version).injection,
        name: resolveFileName(installation, agent, name),
        fileLimit,
        remaining,
      };
      const file = loadContextFile(installation, agent, name, isExhausted ? { ...budget, remaining: 0 } : budget);
      // The first existing file that exceeds the remaining budget ends injection, even for the short [MISSING] lines
      // after it.
      isExhausted ||= remaining < MIN_FILE_BUDGET && file.consumedChars === 0 && file.state !== "missing";
      remaining -= file.consumedChars;
      files.push(file);
    }
    files.sort((a, b) => rules.promptOrder.indexOf(a.name) - rules.promptOrder.indexOf(b.name));
    return { agent, kind, limits, consumedChars: limits.total.value - remaining, files, excluded };
  },
);

function resolveFileName({ disk, version }: Installation, { workspace }: Agent, name: ContextFileName): string {
  const alternativeName = getReleaseFacts(version).context.alternativeNames[name];
  return alternativeName && !disk.stat(join(workspace, name)) && disk.stat(join(workspace, alternativeName))
    ? alternativeName
    : name;
}

function loadContextFile(
  installation: Installation,
  { workspace }: Agent,
  name: ContextFileName,
  budget: CharacterBudget,
): ContextFile {
  const { disk, version } = installation;
  const { rejectionMessages, silentWhenMissing, starterChars, setupRecord } = getReleaseFacts(version).context;
  const path = join(workspace, budget.name);
  const createFile = (
    state: ContextFileState,
    { text = "", consumedChars = text.length, ...rest }: Partial<ContextFile>,
  ) => ({
    ...{ name, path, budget, originalChars: 0, omittedSpans: [], omittedChars: 0, ...rest },
    ...{ state, text, consumedChars, injectedChars: text.length },
  });
  const getConsumedChars = (chars: number) =>
    budget.remaining < MIN_FILE_BUDGET ? 0 : Math.min(chars, getEffectiveLimit(budget));
  const missingText = formatMissingFileLine(path, budget.remaining);
  // In releases that record setup, the [MISSING] line for BOOTSTRAP.md consumes budget but is omitted from the
  // prompt.
  const placeholder = {
    text: name === "BOOTSTRAP.md" && setupRecord ? "" : missingText,
    consumedChars: missingText.length,
  };

  const rejectionReason = getFileRejectionReason(installation, workspace, budget.name);
  if (rejectionReason && !rejectionMessages) return createFile(rejectionReason, placeholder);
  if (rejectionReason)
    return createFile(rejectionReason, {
      text: injectFile(`[UNREADABLE: ${rejectionMessages?.[rejectionReason]}]`, budget).text,
    });

  const content = disk.read(path);
  if (content?.problem)
    return createFile("unreadable", { consumedChars: getConsumedChars(disk.stat(path)?.size ?? 0) });
  if (content) {
    const injection = (installation.isMasked ? injectMaskedFile : injectFile)(content.text, budget);
    return createFile(injection.state, injection);
  }
  const lookalike = findMisnamedFile(installation, workspace, name);
  if (getWorkspaceSetupState(installation, workspace).starters.includes(name)) {
    return createFile("starter", { lookalike, consumedChars: getConsumedChars(starterChars[name] ?? 0) });
  }
  return createFile("missing", { lookalike, ...(silentWhenMissing.includes(name) ? {} : placeholder) });
}

/** Whether at least part of the file's content is injected. */
export const isInjected = ({ state }: ContextFile): boolean => state === "injected" || state === "truncated";

/**
 * Returns the session kinds that load the file `name`. "main" covers every direct chat, including those of other users.
 */
export function getSessionKindsForFile(
  installation: Installation,
  agentId: string,
  name: ContextFileName,
): SessionKind[] {
  return SESSION_KINDS.filter(
    (kind) => !getContextExclusionReason(installation, getAgent(installation, agentId), kind, name),
  );
}

export interface InspectedFile {
  file: string;
  chars: number;
  truncated: boolean;
  text: string;
}

/** Returns the `context` field of `inspect --json`. */
export function inspectPromptContext(
  installation: Installation,
  agentId: string,
): Record<SessionKind, InspectedFile[]> {
  const inspectFiles = (kind: SessionKind) =>
    getPromptContext(installation, agentId, kind)
      .files.filter(isInjected)
      .map(({ budget, state, text }) => ({
        file: budget.name,
        chars: text.length,
        truncated: state === "truncated",
        text,
      }));
  return {
    main: inspectFiles("main"),
    group: inspectFiles("group"),
    subagent: inspectFiles("subagent"),
    cron: inspectFiles("cron"),
  };
}
