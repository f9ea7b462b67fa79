import { KeyRound } from "lucide";
import { ServerActionButton } from "@/components/draft/buttons";
import { SettingFields } from "@/components/fields/setting-fields";
import { SubtreeFindings } from "@/components/fields/subtree-findings";
import { Card } from "@/components/ui/card";
import { getGatewayAuth } from "@/lib/checks/rules/gateway/auth";
import { getValueAtPath } from "@/lib/formats/json-path";
import { getConfig } from "@/lib/resolve/config";
import type { ActionResult } from "@/lib/view-models/actions/result";
import type { PageContext } from "@/lib/view-models/page-context";
import { GATEWAY_PAGE_MESSAGES } from "./messages";

const AUTH_PATH = ["gateway", "auth"];

export function GatewayAuthCard({
  view,
  onGenerateToken,
}: {
  view: PageContext;
  onGenerateToken(): Promise<ActionResult<void>>;
}) {
  const { installation, t } = view;
  const { mode, token, tailscale } = getGatewayAuth(installation);
  const visibilityByKey = {
    mode: true,
    token: mode === "token",
    password: mode === "password",
    trustedProxy: mode === "trusted-proxy",
    allowTailscale: tailscale !== "off",
  };
  const paths = Object.entries(visibilityByKey)
    .filter(
      ([key, isVisible]) =>
        isVisible || getValueAtPath(getConfig(installation).value, [...AUTH_PATH, key]) !== undefined,
    )
    .map(([key]) => [...AUTH_PATH, key]);
  const needsToken = !token && (mode === "token" || mode === "none");
  return (
    <Card
      title={t(GATEWAY_PAGE_MESSAGES.auth)}
      actions={
        needsToken && (
          <ServerActionButton icon={KeyRound} action={onGenerateToken}>
            {t(GATEWAY_PAGE_MESSAGES.generateToken)}
          </ServerActionButton>
        )
      }
    >
      <div className="grid gap-5 *:min-w-0">
        <SubtreeFindings view={view} path={AUTH_PATH} excludedPaths={paths} />
        <SettingFields view={view} paths={paths} />
      </div>
    </Card>
  );
}
