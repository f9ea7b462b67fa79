import { readFileSync } from "node:fs";
import { join } from "pathe";
import { renderToStaticMarkup } from "react-dom/server";
import { ExportedPage } from "@/components/export/exported-page";
import type { TourStep } from "@/lib/content/tour/step";
import { createTranslator, type Locale } from "@/lib/i18n/localized-text";
import type { PanoramaModel } from "@/lib/view-models/panorama";
import { buildTour } from "@/lib/view-models/tour";

/** Part of the CLI bundle, because Next's server components cannot import `react-dom/server`. */
export function renderExport(
  distDirectory: string,
  panorama: PanoramaModel,
  locale: Locale,
  steps: TourStep[] = buildTour(panorama.version).steps,
): string {
  const css = readFileSync(join(distDirectory, "export.css"), "utf8");
  const page = <ExportedPage panorama={panorama} steps={steps} css={css} t={createTranslator(locale)} />;
  return `<!doctype html>${renderToStaticMarkup(page)}\n`;
}
