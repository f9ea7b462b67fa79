import MarkdownPreview from "@/components/identity/markdown-preview";
import { PANORAMA_MESSAGES } from "@/components/panorama/messages";
import { PanoramaView } from "@/components/panorama/panorama-view";
import { TOUR_DOCK_MESSAGES } from "@/components/tour/dock-messages";
import { TOUR_STEP_MESSAGES } from "@/components/tour/messages";
import { TourStepContent } from "@/components/tour/step-content";
import { LinkButton } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { LocaleProvider } from "@/components/ui/locale";
import { LAYERS } from "@/lib/content/layers";
import type { TourStep } from "@/lib/content/tour/step";
import { LANGUAGE_TAGS, type Translate } from "@/lib/i18n/localized-text";
import type { PanoramaModel } from "@/lib/view-models/panorama";
import { EXPORT_MESSAGES } from "./messages";

const CONTENT_SECURITY_POLICY = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'";

interface ExportedPageProps {
  /** The result of `buildRedactedPanorama`, which has private data removed. */
  panorama: PanoramaModel;
  steps: TourStep[];
  css: string;
  t: Translate;
}

/** A self-contained HTML document that requires no scripts, server or network access. */
export function ExportedPage({ panorama, steps, css, t }: ExportedPageProps) {
  return (
    <html lang={LANGUAGE_TAGS[t.locale]} data-exported>
      {/* eslint-disable-next-line @next/next/no-head-element -- Next does not render this document. */}
      <head>
        <meta charSet="utf-8" />
        <meta httpEquiv="Content-Security-Policy" content={CONTENT_SECURITY_POLICY} />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{t(PANORAMA_MESSAGES.documentTitle)}</title>
        <style dangerouslySetInnerHTML={{ __html: css }} />
      </head>
      <body>
        <LocaleProvider locale={t.locale}>
          <main className="mx-auto max-w-[96rem] px-4 py-6 sm:px-6 print:p-0">
            <PanoramaView
              panorama={panorama}
              t={t}
              actions={<LinkButton href="#walkthrough">{t(TOUR_DOCK_MESSAGES.label)}</LinkButton>}
            />
            <section
              id="walkthrough"
              aria-labelledby="walkthrough-name"
              className="mt-10 print:mt-0 print:break-before-page"
            >
              <h2 id="walkthrough-name" className="text-2xl font-extrabold tracking-tight">
                {t(TOUR_DOCK_MESSAGES.label)}
              </h2>
              <p className="mt-1 mb-4 text-muted">{t(EXPORT_MESSAGES.exerciseHint)}</p>
              <ol className="grid grid-cols-[repeat(auto-fill,minmax(min(20rem,100%),1fr))] gap-3">
                {steps.map((step, index) => (
                  <StepCard key={step.id} step={step} position={index + 1} t={t} />
                ))}
              </ol>
            </section>
            <p className="mt-6 text-xs text-muted">{t(EXPORT_MESSAGES.footer(panorama.days.at(-1)!.date))}</p>
          </main>
        </LocaleProvider>
      </body>
    </html>
  );
}

function StepCard({ step, position, t }: { step: TourStep; position: number; t: Translate }) {
  const { layer, title, target, exercise } = step;
  const anchor = layer ? `#layer-${layer}` : target?.startsWith("#") && target;
  return (
    <li
      data-layer={layer}
      className="flex min-w-0 break-inside-avoid flex-col gap-3 rounded-2xl border border-layer-line bg-surface p-4"
    >
      <h3 className="text-base font-bold wrap-anywhere">
        <span className="mr-2 text-layer tabular-nums">{position}</span>
        {t(title)}
      </h3>
      {exercise && (
        <p className="rounded-lg bg-layer-soft px-3 py-2">
          <b className="mr-2 font-semibold text-layer">{t(TOUR_STEP_MESSAGES.task)}</b>
          {t(exercise.task)}
        </p>
      )}
      <TourStepContent step={step} t={t} Markdown={MarkdownPreview} />
      {anchor && (
        <Link href={anchor} className="link mt-auto w-fit text-xs text-muted print:hidden">
          {t(layer ? LAYERS[layer].name : EXPORT_MESSAGES.viewInPanorama)} ↑
        </Link>
      )}
    </li>
  );
}
