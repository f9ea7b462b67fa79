import clsx from "clsx";
import { ChevronRight } from "lucide";
import { Badge, TONE_CLASSES } from "@/components/ui/badge";
import { Icon } from "@/components/ui/icon";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { Tabs } from "@/components/ui/tabs";
import { describeToolRule, TOOL_REQUIREMENT_MESSAGES, TOOL_STAGE_LABELS } from "@/lib/content/tool-exclusions";
import { formatPath } from "@/lib/formats/json-path";
import type { Translate } from "@/lib/i18n/localized-text";
import { getMaxSpawnDepth } from "@/lib/resolve/agents/spawning";
import { getTools, usesToolSearch, type ResolvedTool, type ToolOptions } from "@/lib/resolve/tools";
import { getFieldHref } from "@/lib/view-models/links";
import type { PageContext } from "@/lib/view-models/page-context";
import { EFFECTIVE_TOOLS_MESSAGES } from "./messages";

const STATE_TONES = { allowed: "good", conditional: "warn", blocked: "danger" } as const;

export function EffectiveTools({
  view: { installation, t },
  agentId,
  scenario,
}: {
  view: PageContext;
  agentId: string;
  scenario?: string;
}) {
  const maxSpawnDepth = getMaxSpawnDepth(installation);
  const scenarios: [keyof typeof EFFECTIVE_TOOLS_MESSAGES.scenarios, ToolOptions][] = [
    ["main", {}],
    ["group", { session: "group", fromOwner: false }],
    ["subagent", { session: "subagent" }],
  ];
  if (maxSpawnDepth > 1) scenarios.push(["deepest", { session: "subagent", depth: maxSpawnDepth }]);
  const [activeScenario, options] = scenarios.find(([key]) => key === scenario) ?? scenarios[0]!;
  const tools = getTools(installation, agentId, options);
  const tabs = scenarios.map(([key]) => ({
    href: `?in=${key}`,
    label: t(EFFECTIVE_TOOLS_MESSAGES.scenarios[key]),
    current: key === activeScenario,
  }));
  return (
    <div className="grid grid-cols-1 gap-4">
      <Tabs label={t(EFFECTIVE_TOOLS_MESSAGES.scenario)} tabs={tabs} />
      <ToolPolicyFunnel tools={tools} t={t} />
      {(["allowed", "conditional", "blocked"] as const).map((state) => (
        <ToolStateSection key={state} tools={tools.filter((tool) => tool.state === state)} t={t} />
      ))}
      <Notice>
        {usesToolSearch(installation) && t(EFFECTIVE_TOOLS_MESSAGES.toolSearch)} {t(EFFECTIVE_TOOLS_MESSAGES.limits)}
      </Notice>
    </div>
  );
}

/** Shows the number of tools that each policy stage blocks. */
function ToolPolicyFunnel({ tools, t }: { tools: ResolvedTool[]; t: Translate }) {
  const blockedTools = tools.filter(({ state }) => state === "blocked");
  const stageCounts = Object.entries(TOOL_STAGE_LABELS)
    .map(([stage, name]) => ({ name, count: blockedTools.filter((tool) => tool.stage === stage).length }))
    .filter(({ count }) => count > 0);
  const renderStep = (countLabel: string | number, label: string, tone: keyof typeof TONE_CLASSES) => (
    <span className={clsx("rounded-lg px-2.5 py-1", TONE_CLASSES[tone])}>
      <span className="text-base font-semibold tabular-nums">{countLabel}</span> {label}
    </span>
  );
  const arrow = <Icon icon={ChevronRight} className="text-muted" />;
  return (
    <ol className="flex flex-wrap gap-1 *:flex *:items-center *:gap-1">
      <li>{renderStep(tools.length, t(EFFECTIVE_TOOLS_MESSAGES.builtIn), "neutral")}</li>
      {stageCounts.map(({ name, count }) => (
        <li key={name.en}>
          {arrow}
          {renderStep(`−${count}`, t(name), "danger")}
        </li>
      ))}
      <li>
        {arrow}
        {renderStep(tools.length - blockedTools.length, t(EFFECTIVE_TOOLS_MESSAGES.pass), "good")}
      </li>
    </ol>
  );
}

/** Lists tools that share a state, with one row per deciding policy rule. */
function ToolStateSection({ tools, t }: { tools: ResolvedTool[]; t: Translate }) {
  const state = tools[0]?.state;
  if (!state) return null;
  const toolsByRule = new Map<string, ResolvedTool[]>();
  for (const tool of tools) {
    const key = JSON.stringify([tool.stage, tool.path, tool.needs, describeToolRule(tool).en]);
    toolsByRule.set(key, [...(toolsByRule.get(key) ?? []), tool]);
  }
  return (
    <section aria-label={t(EFFECTIVE_TOOLS_MESSAGES.states[state])}>
      <h3 className="border-b pb-1.5 font-semibold">
        {t(EFFECTIVE_TOOLS_MESSAGES.states[state])} <span className="font-normal text-muted">{tools.length}</span>
      </h3>
      <ul className="divide-y">
        {[...toolsByRule].map(([key, groupedTools]) => {
          const firstTool = groupedTools[0]!;
          return (
            <li key={key} className="grid grid-cols-1 gap-x-6 gap-y-1.5 py-2.5 md:grid-cols-[3fr_2fr]">
              <div className="flex flex-wrap content-start gap-1">
                {groupedTools.map(({ name }) => (
                  <Badge key={name} tone={STATE_TONES[state]} className="font-mono">
                    {name}
                  </Badge>
                ))}
              </div>
              <div className="min-w-0 text-[0.8125rem] wrap-anywhere text-muted">
                {firstTool.needs && <p className="text-ink">{t(TOOL_REQUIREMENT_MESSAGES[firstTool.needs])}</p>}
                <p>
                  <span className="font-medium text-ink">{t(TOOL_STAGE_LABELS[firstTool.stage])}</span> ·{" "}
                  {t(describeToolRule(firstTool))}
                </p>
                {firstTool.path && (
                  <Link href={getFieldHref(firstTool.path)} className="link font-mono text-xs">
                    {formatPath(firstTool.path)}
                  </Link>
                )}
              </div>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
