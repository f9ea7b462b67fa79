import { isDeepStrictEqual } from "node:util";
import { describeError } from "../errors";
import { recordExternalChanges, watchMainFiles } from "../installation/external-changes";
import { createPersistentMasker, type Masker } from "../installation/masker";
import type { NodeFileSystemSnapshot } from "../installation/node-snapshot";
import { createPracticeCopy } from "../installation/practice-copy";
import { InstallationStore, type InstallationStoreOptions } from "../installation/store";
import { findExecutable, type OpenClawExecutable } from "../openclaw/executable";
import { getServerRuntime } from "../runtime";
import { getDataDirectory } from "../storage/data-directory";
import { DraftStore } from "../storage/draft-store";
import { getChosenVersion, readPreferences, updatePreferences } from "../storage/preferences";

const WATCH_INTERVAL_MS = 700;
const EXECUTABLE_POLL_INTERVAL_MS = 3_000;
/** Delays `openclaw config schema` so that it does not compete with the first page for CPU time. */
const SCHEMA_DELAY_MS = 2_500;

export function markPagesStale(): void {
  getServerRuntime().revision++;
}

function logError(error: unknown): void {
  console.error(describeError(error).en);
}

/** The server-side state of one open installation: its store, file polling, drafts and secret masker. */
export class DashboardService {
  readonly store: InstallationStore;
  readonly drafts: DraftStore;
  readonly masker: Masker;
  installedExecutable?: OpenClawExecutable;
  /** The version from `--openclaw-version`, which applies until the user selects another version in the header. */
  private launchVersion?: string;
  private readonly executablePoller?: NodeJS.Timeout;
  private readonly watcher: NodeJS.Timeout;
  private isWatchFailing = false;

  constructor(options: InstallationStoreOptions) {
    const dataDirectory = options.dataDirectory ?? getDataDirectory(options.locations);
    this.launchVersion = options.version;
    this.store = new InstallationStore({
      ...options,
      version: options.version ?? readPreferences(dataDirectory).version,
      onChange: (...change) => this.handleFileChange(...change),
    });
    this.drafts = new DraftStore(dataDirectory);
    this.masker = createPersistentMasker(dataDirectory);
    // Polling the paths that were read needs no directory list, and works on network and container mounts.
    this.watcher = setInterval(() => this.pollFiles(), WATCH_INTERVAL_MS).unref();

    const detected = options.version === undefined ? findExecutable(options.locations.env) : undefined;
    if (detected instanceof Promise) void detected.then((executable) => this.setExecutable(executable));
    else this.setExecutable(detected);
    if (options.version !== undefined) return;
    this.executablePoller = setInterval(() => void this.refreshExecutable(), EXECUTABLE_POLL_INTERVAL_MS).unref();
  }

  /** When `version` is undefined, the installed or detected release is used again. */
  selectVersion(version: string | undefined): void {
    updatePreferences(this.store.dataDirectory, {
      version,
      installedVersion: this.installedExecutable?.version ?? null,
    });
    this.launchVersion = undefined;
    this.setExecutable(this.installedExecutable);
  }

  close(): void {
    clearInterval(this.watcher);
    clearInterval(this.executablePoller);
  }

  /** Updates the executable when OpenClaw is installed, upgraded or removed while the dashboard is running. */
  private async refreshExecutable(): Promise<void> {
    try {
      const executable = await findExecutable(this.store.locations.env);
      if (!isDeepStrictEqual(executable, this.installedExecutable)) this.setExecutable(executable);
    } catch {
      // The error is ignored, because the package is incomplete while npm replaces it and the next poll retries.
    }
  }

  /** Runs in a timer, where an uncaught error would end the process. A persistent error is logged only once. */
  private pollFiles(): void {
    try {
      watchMainFiles(this.store.getInstallation());
      if (this.drafts.reloadChanged()) markPagesStale();
      this.isWatchFailing = false;
    } catch (error) {
      if (!this.isWatchFailing) logError(error);
      this.isWatchFailing = true;
    }
  }

  private setExecutable(executable: OpenClawExecutable | undefined): void {
    this.installedExecutable = executable;
    const version =
      this.launchVersion ?? getChosenVersion(readPreferences(this.store.dataDirectory), executable?.version);
    this.store.configure({ version, executable });
    markPagesStale();
    const loadSchema = () =>
      this.store.loadInstalledSchema().then((isLoaded) => isLoaded && markPagesStale(), logError);
    if (this.store.executable) setTimeout(loadSchema, SCHEMA_DELAY_MS).unref();
  }

  private handleFileChange(paths: string[], previousSnapshot: NodeFileSystemSnapshot): void {
    markPagesStale();
    if (getServerRuntime().readOnly) return;
    try {
      recordExternalChanges(this.store.history, this.store.getInstallation(), paths, previousSnapshot);
    } catch (error) {
      logError(error);
    }
  }
}

// Stored on `globalThis`, because Next re-evaluates modules after each edit in development.
const services = ((
  globalThis as { panoramaBoards?: { own?: DashboardService; practice?: DashboardService } }
).panoramaBoards ??= {});

export function getPracticeDashboard(): DashboardService {
  return (services.practice ??= new DashboardService(createPracticeCopy(getServerRuntime().demoDirectory)));
}

/** Closes the practice copy, so that the next request creates a new one from the demo. */
export function resetPracticeCopy(): void {
  services.practice?.close();
  services.practice = undefined;
  markPagesStale();
}

/** Returns the service for the user's installation, or for the practice copy under `--demo`. */
export function getUserDashboard(): DashboardService {
  const { demo, locations, version } = getServerRuntime();
  return demo ? getPracticeDashboard() : (services.own ??= new DashboardService({ locations, version }));
}
