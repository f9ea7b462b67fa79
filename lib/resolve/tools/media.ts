import {
  getArrayAtPath,
  getStringAtPath,
  getStringsAtPath,
  getValueAtPath,
  isObject,
  type JsonPath,
} from "@/lib/formats/json-path";
import { memoizeByInstallation, type Installation } from "@/lib/installation";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { MEDIA_CAPABILITIES, type MediaCapability } from "@/lib/openclaw/media";
import { getEffectiveConfig } from "@/lib/resolve/variables";

export interface MediaEntry {
  path: JsonPath;
  kind: "provider" | "cli";
  /** The `preferredModel` value that selects this entry: "provider/model", "provider:id" or "cli:command". */
  selector: string;
  /** The model id without its provider, which `preferredModel` also accepts. */
  model?: string;
  /** Empty when OpenClaw skips the entry, unless a plugin unknown to Panorama supplies its provider. */
  capabilities: MediaCapability[];
}

export interface MediaOrder {
  enabled: boolean;
  /** The entries in fallback order. When empty, OpenClaw detects a usable model automatically. */
  entries: (MediaEntry & { isPreferred: boolean })[];
  preferredModel?: string;
}

const MEDIA_PATH = ["tools", "media"];

export function getMediaEntryKind(entry: unknown): MediaEntry["kind"] {
  const type = getValueAtPath(entry, ["type"]);
  return type === "cli" || (type === undefined && getStringAtPath(entry, ["command"])) ? "cli" : "provider";
}

/** Returns all media model entries: the per-capability lists first, then `tools.media.models`. */
export const getMediaEntries = memoizeByInstallation((installation): MediaEntry[] => {
  const config = getEffectiveConfig(installation);
  const { listPerCapability, providers } = getReleaseFacts(installation.version).media;
  const readEntries = (listPath: JsonPath, listCapability?: MediaCapability) =>
    getArrayAtPath(config, listPath).flatMap((entry, index): MediaEntry[] => {
      if (!isObject(entry)) return [];
      const [provider = "", model] = ["provider", "model"].map(
        (key) => getStringAtPath(entry, [key])?.trim() || undefined,
      );
      const command = getStringAtPath(entry, ["command"]);
      const kind = getMediaEntryKind(entry);
      const declared = getStringsAtPath(entry, ["capabilities"]);
      const supportsCapability = (capability: MediaCapability) => {
        if (declared.length > 0) return declared.includes(capability);
        return (
          listCapability !== undefined ||
          (kind === "provider" && providers[capability].includes(provider.toLowerCase()))
        );
      };
      const capabilities = (listCapability ? [listCapability] : MEDIA_CAPABILITIES).filter(supportsCapability);
      const path = [...listPath, index];
      if (kind === "cli" || command) return [{ path, kind, capabilities, selector: `cli:${command ?? ""}` }];
      return [{ path, kind, capabilities, model, selector: model ? `${provider}/${model}` : `provider:${provider}` }];
    });
  const capabilitiesWithLists = listPerCapability ? MEDIA_CAPABILITIES : [];
  return [
    ...capabilitiesWithLists.flatMap((listCapability) =>
      readEntries([...MEDIA_PATH, listCapability, "models"], listCapability),
    ),
    ...readEntries([...MEDIA_PATH, "models"]),
  ];
});

export function getMediaOrder(installation: Installation, capability: MediaCapability): MediaOrder {
  const settings = getValueAtPath(getEffectiveConfig(installation), [...MEDIA_PATH, capability]);
  const preferredModel = getReleaseFacts(installation.version).media.listPerCapability
    ? undefined
    : getStringAtPath(settings, ["preferredModel"])?.trim() || undefined;
  // An exact selector ranks above a bare model id, which several providers may share.
  const getRank = ({ selector, model }: MediaEntry) =>
    preferredModel ? [model, selector].lastIndexOf(preferredModel) : -1;
  const entries = getCapabilityEntries(installation, capability)
    .sort((a, b) => getRank(b) - getRank(a))
    .map((entry) => ({ ...entry, isPreferred: getRank(entry) >= 0 }));
  return { enabled: getValueAtPath(settings, ["enabled"]) !== false, entries, preferredModel };
}

/** Returns the valid `preferredModel` values for `capability`: the exact selectors, then the bare model ids. */
export function getPreferredModelChoices(installation: Installation, capability: MediaCapability): string[] {
  const entries = getCapabilityEntries(installation, capability);
  return [...new Set([...entries.map(({ selector }) => selector), ...entries.flatMap(({ model }) => model ?? [])])];
}

function getCapabilityEntries(installation: Installation, capability: MediaCapability): MediaEntry[] {
  return getMediaEntries(installation).filter(({ capabilities }) => capabilities.includes(capability));
}
