import clsx from "clsx";
import type { LocalizedText, Translate } from "@/lib/i18n/localized-text";
import type { GatewayState } from "@/lib/openclaw/gateway";

const STATES: Record<GatewayState, { label: LocalizedText; color: string }> = {
  running: { label: { en: "gateway running", zh: "网关运行中" }, color: "bg-good" },
  stopped: { label: { en: "gateway stopped", zh: "网关未运行" }, color: "bg-edge" },
  remote: { label: { en: "remote gateway", zh: "远程网关" }, color: "border border-edge" },
  unknown: { label: { en: "gateway unknown", zh: "网关状态未知" }, color: "bg-warn" },
};

export function GatewayIndicator({ state, t, className }: { state: GatewayState; t: Translate; className?: string }) {
  const { label, color } = STATES[state];
  return (
    <span className={clsx("flex shrink-0 items-center gap-1.5", className)}>
      <span className={clsx("size-2 rounded-full", color)} />
      {t(label)}
    </span>
  );
}
