import clsx from "clsx";
import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";
import { BUNDLED_SKILLS_UNKNOWN } from "@/lib/content/bundled-skills";
import { getChildEntries, getStringAtPath, getStringsAtPath } from "@/lib/formats/json-path";
import { getAgents, getInheritedSetting, type Agent } from "@/lib/resolve/agents";
import { getEffectiveValue } from "@/lib/resolve/config/effective";
import { getPrimaryModel } from "@/lib/resolve/models/agent-model";
import { getSkills } from "@/lib/resolve/skills";
import { getBundledSkillsDirectory } from "@/lib/resolve/skills/roots";
import { getOfferedToolNames } from "@/lib/resolve/tools";
import { getHeartbeatStatus } from "@/lib/resolve/triggers/heartbeat";
import { getAgentAppearance } from "@/lib/view-models/agent-map";
import type { PageContext } from "@/lib/view-models/page-context";
import { AgentAvatar, getAgentHref } from "./agent-chip";
import { AGENT_TABLE_MESSAGES } from "./messages";

export function AgentTable({ view }: { view: PageContext }) {
  const { installation, t } = view;
  return (
    <div role="region" aria-label={t(AGENT_TABLE_MESSAGES.title)} tabIndex={0} className="relative overflow-x-auto">
      <table className="w-full min-w-3xl text-left">
        <thead className="text-xs text-muted">
          <tr>
            {AGENT_TABLE_MESSAGES.columns.map((column) => (
              <th key={column.en} scope="col" className="pr-3 pb-2 font-medium">
                {t(column)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {getAgents(installation).map((agent) => (
            <AgentRow key={agent.id} view={view} agent={agent} />
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function AgentTableLegend({ view: { t } }: { view: PageContext }) {
  return (
    <p className="flex gap-2 text-xs">
      <span className={getCellClassName(true)}>{t(AGENT_TABLE_MESSAGES.overridden)}</span>
      <span className={getCellClassName(false)}>{t(AGENT_TABLE_MESSAGES.inherited)}</span>
    </p>
  );
}

const getCellClassName = (isOverridden: boolean) =>
  clsx(
    "inline-block rounded-md border px-1.5 py-0.5",
    isOverridden ? "border-layer-line bg-layer-soft font-medium text-layer" : "border-dashed border-edge/70 text-muted",
  );

function AgentRow({ view: { installation, t }, agent }: { view: PageContext; agent: Agent }) {
  const { id, path, settings } = agent;
  const { name, emoji } = getAgentAppearance(installation, agent);
  const queryString = `?agent=${encodeURIComponent(id)}`;
  const fallbacks = getEffectiveValue(installation, [...(path ?? ["agents", "defaults"]), "model", "fallbacks"]);
  const profile = getStringAtPath(
    getInheritedSetting(installation, agent, ["tools", "profile"], ["tools", "profile"]).value,
    [],
  );
  const skills = getSkills(installation, id).filter(({ offered }) => offered);
  const knowsBundled = getBundledSkillsDirectory(installation) !== undefined;
  const heartbeat = getHeartbeatStatus(installation, id);
  const overridesModel = Boolean(
    getStringAtPath(settings, ["model"]) ?? getStringAtPath(settings, ["model", "primary"]),
  );
  const overridesFallbacks =
    Boolean(path) && (fallbacks.source === "set" || (overridesModel && fallbacks.source !== "inherited"));

  const renderCell = (isOverridden: boolean, href: string, content: ReactNode, title?: string) => (
    <td className="py-2 pr-3">
      <Link
        href={href}
        title={title}
        className={clsx(getCellClassName(isOverridden), "max-w-80 text-xs wrap-break-word hover:border-layer")}
      >
        {content}
        <span className="sr-only">
          {" "}
          ({t(isOverridden ? AGENT_TABLE_MESSAGES.overridden : AGENT_TABLE_MESSAGES.inherited)})
        </span>
      </Link>
    </td>
  );
  return (
    <tr className="border-t">
      <th scope="row" className="py-2 pr-3">
        <Link href={getAgentHref(id)} className="flex max-w-52 items-center gap-2 font-semibold hover:text-layer">
          <AgentAvatar agent={{ id, emoji }} />
          <span className="truncate">
            {name ?? id} {name && <code className="text-xs font-normal text-muted">{id}</code>}
          </span>
        </Link>
      </th>
      {renderCell(overridesModel, getAgentHref(id), getPrimaryModel(installation, agent).id)}
      {renderCell(
        overridesFallbacks,
        getAgentHref(id),
        getStringsAtPath(fallbacks.value, []).join(" → ") || t(AGENT_TABLE_MESSAGES.none),
        fallbacks.note && t(fallbacks.note),
      )}
      {renderCell(
        getChildEntries(settings.tools).length > 0,
        `${getAgentHref(id)}#tools`,
        [getOfferedToolNames(installation, id).length, profile].filter((part) => part !== undefined).join(" · "),
      )}
      {renderCell(
        Array.isArray(settings.skills),
        `/skills${queryString}`,
        knowsBundled ? skills.length : `${skills.length} + ?`,
        knowsBundled ? undefined : t(BUNDLED_SKILLS_UNKNOWN),
      )}
      {renderCell(
        Boolean(settings.heartbeat),
        `/triggers${queryString}`,
        heartbeat.runs ? heartbeat.every : t(AGENT_TABLE_MESSAGES.none),
        t(heartbeat.reason),
      )}
    </tr>
  );
}
