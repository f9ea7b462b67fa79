import type { ReleaseRange } from "./history";
import { ALL_AGENT_SCOPES, getChannelPatterns, prefixPatterns } from "./scopes";

export type ValueFormat =
  | "duration"
  | "positiveDuration"
  | "byteSize"
  | "text"
  | "notBlank"
  | "httpUrl"
  | "httpsUrl"
  | "hostName"
  | "homePath"
  | "cssWidth"
  | "origin"
  | "secureOrigin"
  | "absolutePath"
  | "executable"
  | "relativeModule"
  | "modelRef"
  | "mount";

/** For each format, the path patterns of the settings that require it. In a pattern, * matches any key or index. */
type PatternsByFormat = Partial<Record<ValueFormat, readonly string[]>>;

const getMaintenancePaths = (...keys: string[]) => prefixPatterns(["session.maintenance"], ...keys);

/** String formats that OpenClaw's validator enforces, although its emitted schema declares only "string". */
export const VALUE_FORMATS: readonly (ReleaseRange & { formats: PatternsByFormat })[] = [
  {
    formats: {
      duration: ["cron.sessionRetention"],
      byteSize: [
        ...getMaintenancePaths("maxDiskBytes", "highWaterBytes"),
        ...prefixPatterns(
          ["agents.defaults.compaction"],
          "memoryFlush.forceFlushTranscriptBytes",
          "maxActiveTranscriptBytes",
        ),
        "cron.runLog.maxBytes",
      ],
      httpUrl: ["cron.webhook", "mcp.servers.*.url"],
      absolutePath: ["secrets.providers.*.command", "secrets.providers.*.trustedDirs.*"],
      executable: ["secrets.providers.*.command", "audio.transcription.command.0"],
      relativeModule: ["hooks.mappings.*.transform.module", "hooks.internal.handlers.*.module"],
      mount: prefixPatterns(ALL_AGENT_SCOPES, "sandbox.docker.binds.*"),
    },
  },
  {
    until: "2026.8.1",
    formats: {
      duration: getMaintenancePaths("pruneAfter", "resetArchiveRetention"),
    },
  },
  {
    until: "2026.6.1",
    formats: {
      byteSize: getMaintenancePaths("rotateBytes"),
      executable: prefixPatterns(getChannelPatterns("signal", "imessage"), "cliPath"),
      absolutePath: prefixPatterns(getChannelPatterns("imessage"), "attachmentRoots.*", "remoteAttachmentRoots.*"),
      notBlank: prefixPatterns(getChannelPatterns("telegram"), "customCommands.*.description"),
      text: prefixPatterns(
        getChannelPatterns("discord"),
        ...["allowFrom.*", "dm.allowFrom.*", "dm.groupChannels.*", "execApprovals.approvers.*"],
        ...prefixPatterns(["guilds.*", "guilds.*.channels.*"], "users.*", "roles.*"),
      ),
    },
  },
  {
    since: "2026.6.1",
    formats: {
      httpUrl: ["proxy.proxyUrl", "mcp.servers.*.oauth.redirectUrl"],
      notBlank: [
        ...prefixPatterns(["gateway.tls"], "certPath", "keyPath"),
        ...prefixPatterns(
          ["mcp.servers.*", "nodeHost.mcp.servers.*"],
          "oauth.scope",
          "oauth.authProfileId",
          "toolFilter.*.*",
        ),
        "memory.qmd.searchTool",
        "hooks.mappings.*.channel",
      ],
      httpsUrl: ["mcp.servers.*.oauth.clientMetadataUrl"],
      mount: prefixPatterns(ALL_AGENT_SCOPES, "sandbox.browser.binds.*"),
    },
  },
  {
    since: "2026.6.1",
    until: "2026.8.1",
    formats: { httpsUrl: ["marketplaces.feeds.*.url"], cssWidth: ["gateway.controlUi.chatMessageMaxWidth"] },
  },
  {
    since: "2026.8.1",
    formats: {
      positiveDuration: [
        ...getMaintenancePaths("pruneAfter", "archiveDashboardAfter", "preserveRecent", "resetArchiveRetention"),
        "cloudWorkers.profiles.*.suspendAfter",
      ],
      httpUrl: ["nodeHost.mcp.servers.*.url", "models.catalogRefresh.url"],
      homePath: ["worktreeRoot"],
      hostName: [
        ...prefixPatterns(["secrets.egressProxy"], "allowedHosts.*", "bypassHosts.*"),
        "gateway.portals.ingress.domain",
      ],
      origin: ["mcp.apps.sandboxOrigin"],
      secureOrigin: ["gateway.publicOrigin"],
      absolutePath: ["desktop.host.passwordFile"],
      modelRef: prefixPatterns(ALL_AGENT_SCOPES, "decisionModel"),
      notBlank: [
        ...prefixPatterns(["tools.media"], "image.preferredModel", "audio.preferredModel", "video.preferredModel"),
        ...prefixPatterns(["agents.defaults"], "authInheritance.agentId", "sessionStore.agentId"),
        ...["cloudWorkers.profiles.*.provider", "nodeHost.workerRuns.containerImage"],
        ...["gateway.controlUi.environment.label", "gateway.roles.definitions.*.accessPolicyPlugin"],
      ],
    },
  },
];
