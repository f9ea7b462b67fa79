import { cookies } from "next/headers";
import type { VersionSource } from "@/lib/installation";
import { getGatewayStatus } from "../gateway/status";
import { getUnmaskedContext } from "../request/context";
import { LOCALE_COOKIE, THEME_COOKIE } from "../request/session";
import { getServerRuntime } from "../runtime";
import { computeSha256 } from "../storage/data-directory";

export interface LayoutModel {
  installationId: string;
  unsentEditsKey: string;
  acknowledgedBatches: Record<string, number>;
  changeCount: number;
  revision: number;
  versionSource: VersionSource;
  usesInstalledSchema: boolean;
  canLeavePractice: boolean;
  theme?: string;
  cookieNames: { locale: string; theme: string };
  gatewayState: Awaited<ReturnType<typeof getGatewayStatus>>["state"];
}

export async function loadLayout(): Promise<LayoutModel> {
  const [{ dashboard, browserId, entries, saved }, cookieStore] = await Promise.all([getUnmaskedContext(), cookies()]);
  const { demo, revision } = getServerRuntime();
  return {
    installationId: computeSha256(saved.configFile).slice(0, 12),
    unsentEditsKey: dashboard.masker.unsentEditsKey,
    acknowledgedBatches: { ...dashboard.drafts.get(browserId).received },
    changeCount: entries.length,
    revision,
    versionSource: saved.versionSource,
    usesInstalledSchema: dashboard.store.usesInstalledSchema,
    canLeavePractice: Boolean(saved.isPractice) && !demo,
    theme: cookieStore.get(THEME_COOKIE)?.value,
    cookieNames: { locale: LOCALE_COOKIE, theme: THEME_COOKIE },
    // Awaited last, so that `acknowledgedBatches` and `revision` are not newer than `entries`.
    gatewayState: (await getGatewayStatus(saved)).state,
  };
}
