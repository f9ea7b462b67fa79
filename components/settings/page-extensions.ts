import type { ComponentType } from "react";
import { LoopDetectionOverrides } from "@/components/tools/loop-overrides";
import { MediaFallbackOrder } from "@/components/tools/media-order";
import { ToolPageLinks } from "@/components/tools/tool-page-links";
import { FetchProviderCard, SearchProviderCard } from "@/components/tools/web-providers";
import type { PageContext } from "@/lib/view-models/page-context";

export interface SettingsPageExtension {
  above?: ComponentType<{ view: PageContext }>;
  below?: ComponentType<{ view: PageContext }>;
}

/** Components rendered above or below a settings form, keyed by the form's config path. */
export const SETTINGS_PAGE_EXTENSIONS: ReadonlyMap<string, SettingsPageExtension> = new Map<
  string,
  SettingsPageExtension
>([
  ["tools", { above: ToolPageLinks }],
  ["tools.web", { above: SearchProviderCard, below: FetchProviderCard }],
  ["tools.web.search", { above: SearchProviderCard }],
  ["tools.web.fetch", { below: FetchProviderCard }],
  ...["", ".models", ".image", ".audio", ".video"].map(
    (pathSuffix) => [`tools.media${pathSuffix}`, { above: MediaFallbackOrder }] as const,
  ),
  ["tools.loopDetection", { below: LoopDetectionOverrides }],
]);
