import type { Locale } from "@/lib/i18n/localized-text";
import type { InstallationLocations } from "@/lib/installation";
import type { PanoramaModel } from "@/lib/view-models/panorama";

/** State that the CLI passes to the Next application, which is a separate bundle in the same process. */
export interface ServerRuntime {
  locations: InstallationLocations;
  version?: string;
  demo: boolean;
  readOnly: boolean;
  token: string;
  demoDirectory: string;
  /** The file given with `--walkthrough`, which replaces the one in the state directory. */
  walkthroughFile?: string;
  /** Renders the exported page. Provided by the CLI because Next cannot import `react-dom/server`. */
  renderExport(panorama: PanoramaModel, locale: Locale): Promise<string>;
  /** Incremented whenever an open page may be stale. */
  revision: number;
}

const globalState = globalThis as { panoramaLaunch?: ServerRuntime };

export function setServerRuntime(runtime: ServerRuntime): void {
  globalState.panoramaLaunch = runtime;
}

export function getServerRuntime(): ServerRuntime {
  if (!globalState.panoramaLaunch)
    throw new Error("No ServerRuntime is set. Start the dashboard with `npm start` or `openclaw-panorama`.");
  return globalState.panoramaLaunch;
}
