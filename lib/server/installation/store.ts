import { join } from "pathe";
import type { Installation, InstallationLocations, VersionSource } from "@/lib/installation";
import { LATEST_VERSION } from "@/lib/openclaw/releases";
import { getLastTouchedVersion } from "@/lib/resolve/version";
import { getBundledSchema } from "@/lib/schema/bundled";
import type { SchemaNode } from "@/lib/schema/node";
import { HistoryStore } from "../history/store";
import type { OpenClawExecutable } from "../openclaw/executable";
import { fetchInstalledSchema, readCachedSchema } from "../openclaw/installed-schema";
import { getDataDirectory } from "../storage/data-directory";
import { NodeFileSystemSnapshot } from "./node-snapshot";

export interface InstallationStoreOptions {
  locations: InstallationLocations;
  /** When set, the bundled data of this release is used and `executable` is ignored. */
  version?: string;
  executable?: OpenClawExecutable;
  isPractice?: boolean;
  dataDirectory?: string;
  /** Called with the changed paths and the previous snapshot whenever a change is detected. */
  onChange?: (paths: string[], previousSnapshot: NodeFileSystemSnapshot) => void;
}

/** Provides the current files, release and history of one OpenClaw installation. */
export class InstallationStore {
  readonly locations: InstallationLocations;
  readonly dataDirectory: string;
  readonly history: HistoryStore;
  private disk: NodeFileSystemSnapshot;
  private current?: Installation;
  private installedSchema?: SchemaNode;

  constructor(private options: InstallationStoreOptions) {
    this.locations = options.locations;
    this.dataDirectory = options.dataDirectory ?? getDataDirectory(this.locations);
    this.history = new HistoryStore(this.dataDirectory);
    this.disk = new NodeFileSystemSnapshot(join(this.locations.stateDir, "credentials"));
  }

  /** The installed OpenClaw, or `undefined` when a release was selected explicitly. */
  get executable(): OpenClawExecutable | undefined {
    const { executable, version } = this.options;
    return version === undefined ? executable : undefined;
  }

  get versionSource(): VersionSource {
    return this.getInstallation().versionSource;
  }

  get usesInstalledSchema(): boolean {
    return this.installedSchema !== undefined;
  }

  /**
   * Returns the current installation. The same object is returned until a file changes, so memoized results stay valid.
   */
  getInstallation(): Installation {
    const changed = this.disk.findChangedPaths();
    const previousSnapshot = this.disk;
    if (changed.length > 0) [this.disk, this.current] = [previousSnapshot.invalidatePaths(changed), undefined];
    const installation = (this.current ??= this.createInstallation());
    if (changed.length > 0) this.options.onChange?.(changed, previousSnapshot);
    return installation;
  }

  /**
   * Forces `paths` to be read again. Needed when content changed but size and mtime did not, as with coarse timestamps.
   */
  invalidatePaths(paths: readonly string[]): void {
    [this.disk, this.current] = [this.disk.invalidatePaths(paths), undefined];
  }

  configure(options: Pick<InstallationStoreOptions, "version" | "executable">): void {
    this.options = { ...this.options, ...options };
    this.current = this.installedSchema = undefined;
  }

  /** Loads the installed OpenClaw's schema unless it is cached. Resolves to `true` when a new schema was loaded. */
  async loadInstalledSchema(): Promise<boolean> {
    const installation = this.getInstallation();
    const { executable } = this;
    if (!executable || this.installedSchema) return false;
    const schema = await fetchInstalledSchema(executable, installation);
    if (schema) this.current = undefined;
    return schema !== undefined;
  }

  private createInstallation(): Installation {
    const { executable } = this;
    this.installedSchema ??= executable && readCachedSchema(executable, this.locations.stateDir);
    const { installedSchema } = this;
    const createForVersion = (version: string, versionSource: VersionSource): Installation => ({
      ...this.locations,
      disk: this.disk,
      platform: process.platform,
      packageDir: executable?.packageDir,
      isPractice: this.options.isPractice,
      version,
      versionSource,
      schema: installedSchema ?? getBundledSchema(version),
    });
    const knownVersion = this.options.version ?? executable?.version;
    if (knownVersion) return createForVersion(knownVersion, executable ? "installed" : "chosen");
    const newest = createForVersion(LATEST_VERSION, "newest");
    const lastTouchedVersion = getLastTouchedVersion(newest);
    return lastTouchedVersion ? createForVersion(lastTouchedVersion, "config") : newest;
  }
}
