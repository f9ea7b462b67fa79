import type { ReactNode } from "react";
import { AgentDiagram } from "@/components/agents/agent-diagram";
import { BudgetBar } from "@/components/context/budget-bar";
import { ComplianceRatings } from "@/components/context/compliance-ratings";
import { LoadOrderList } from "@/components/context/load-order-list";
import { CommonMistakes } from "@/components/mistakes/common-mistakes";
import { SkillPrecedence } from "@/components/skills/skill-precedence";
import { WeekTimeline } from "@/components/triggers/week-timeline";
import { DAILY_NOTE_GUIDE_NAME, FILE_GUIDES, type FileGuideName, type Layer } from "@/lib/content/file-help";
import { describeVersion } from "@/lib/content/version-source";
import type { Translate } from "@/lib/i18n/localized-text";
import type { PanoramaModel } from "@/lib/view-models/panorama";
import { ConfigBlocks } from "./config-blocks";
import { DirectoryTree } from "./directory-tree";
import { FileCard } from "./file-card";
import { LayerPanel, LayerSection } from "./layer-section";
import { PANORAMA_MESSAGES } from "./messages";
import { NoteActivityChart } from "./note-activity";
import { LayerOverview } from "./overview";

interface PanoramaViewProps {
  panorama: PanoramaModel;
  t: Translate;
  /** Rendered next to the title. */
  actions?: ReactNode;
}

/** The complete panorama. It requires no client script or server, so the exported page reuses this component. */
export function PanoramaView({ panorama, t, actions }: PanoramaViewProps) {
  const { agent, version, tree } = panorama;
  return (
    <div className="grid gap-5 lg:grid-cols-[16.5rem_minmax(0,1fr)] print:block">
      <header className="flex min-w-0 flex-wrap items-end justify-between gap-x-6 gap-y-3 pt-1 lg:col-span-2 print:mb-5">
        <div className="min-w-0">
          <h1 className="text-3xl font-extrabold tracking-tight sm:text-4xl">{t(PANORAMA_MESSAGES.title)}</h1>
          <p className="mt-1.5 text-base text-muted">
            {t(PANORAMA_MESSAGES.lead([agent.emoji, agent.name ?? agent.id].filter(Boolean).join(" "), version))}
          </p>
          {panorama.isShared && <p className="mt-1 text-muted">{t(describeVersion(panorama))}</p>}
        </div>
        <div className="flex max-w-full min-w-0 flex-wrap items-center gap-2 print:hidden">{actions}</div>
      </header>
      <LayerOverview panorama={panorama} t={t} />
      <section
        id="directory"
        aria-labelledby="directory-name"
        className="min-w-0 self-start rounded-3xl border bg-surface p-3 max-lg:order-last lg:sticky lg:top-24 lg:max-h-[calc(100dvh-7rem)] lg:overflow-y-auto print:static print:mb-4 print:max-h-none print:overflow-visible"
      >
        <h2 id="directory-name" className="px-1.5 pt-1 pb-2 text-base font-bold">
          {t(PANORAMA_MESSAGES.directory)}
        </h2>
        <div className="font-mono text-xs print:columns-3">
          <DirectoryTree entries={tree} t={t} />
        </div>
      </section>
      <div className="grid min-w-0 grid-cols-1 gap-4">
        <LayerSections panorama={panorama} t={t} />
        <CommonMistakes mistakes={panorama.mistakes} href={panorama.isShared ? undefined : "/problems"} t={t} />
      </div>
    </div>
  );
}

function LayerSections({ panorama, t }: PanoramaViewProps) {
  const { cards, isShared, agent } = panorama;
  const linkedAgentId = isShared ? undefined : agent.id;
  const renderLayerCards = (layer: Layer, contentByFile: Partial<Record<FileGuideName, ReactNode>> = {}) =>
    cards
      .filter(({ name }) => FILE_GUIDES[name].layer === layer)
      .map((card) => (
        <FileCard key={card.name} card={card} t={t}>
          {contentByFile[card.name]}
        </FileCard>
      ));
  const sectionProps = { panorama, t };
  return (
    <>
      <LayerSection layer={1} {...sectionProps}>
        <div className="grid gap-2.5 @4xl:grid-cols-[minmax(0,9fr)_minmax(0,4fr)] @4xl:*:first:row-span-2">
          {renderLayerCards(1, {
            "openclaw.json": <ConfigBlocks blocks={panorama.blocks} isConfigParsed={panorama.isConfigParsed} t={t} />,
          })}
        </div>
      </LayerSection>

      <LayerSection layer={2} {...sectionProps}>
        <LayerPanel name="load-order" title={t(PANORAMA_MESSAGES.loadOrder)}>
          <div className="grid gap-3">
            <LoadOrderList order={panorama.loadOrder} t={t} agentId={linkedAgentId} />
            <BudgetBar order={panorama.loadOrder} t={t} />
          </div>
        </LayerPanel>
        <LayerPanel name="ratings" title={t(PANORAMA_MESSAGES.ratings)}>
          <ComplianceRatings ratings={panorama.ratings} t={t} agentId={linkedAgentId} />
        </LayerPanel>
        <div className="grid gap-2.5 @xl:grid-cols-2 @4xl:grid-cols-6 @4xl:*:col-span-2 @4xl:*:nth-[n+4]:col-span-3">
          {renderLayerCards(2)}
        </div>
      </LayerSection>

      <LayerSection layer={3} {...sectionProps}>
        <div className="grid gap-2.5 @xl:grid-cols-2">
          {renderLayerCards(3, { [DAILY_NOTE_GUIDE_NAME]: <NoteActivityChart panorama={panorama} t={t} /> })}
        </div>
      </LayerSection>

      <LayerSection layer={4} {...sectionProps}>
        <LayerPanel name="week" title={t(PANORAMA_MESSAGES.week)}>
          <WeekTimeline week={panorama.week} t={t} maxRows={5} />
        </LayerPanel>
        <div className="grid gap-2.5 @2xl:grid-cols-3">{renderLayerCards(4)}</div>
      </LayerSection>

      <LayerSection layer={5} {...sectionProps}>
        <div className="grid gap-2.5 @4xl:grid-cols-[minmax(0,4fr)_minmax(0,9fr)]">
          {renderLayerCards(5)}
          <LayerPanel name="skills" title={t(PANORAMA_MESSAGES.precedence)}>
            <SkillPrecedence tiers={panorama.skillTiers} t={t} maxPerRoot={6} />
          </LayerPanel>
        </div>
      </LayerSection>

      <LayerSection layer={6} {...sectionProps}>
        <LayerPanel name="agents">
          <AgentDiagram map={panorama.agentMap} t={t} linked={!isShared} />
        </LayerPanel>
      </LayerSection>
    </>
  );
}
