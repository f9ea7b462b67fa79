import { generateGatewayToken } from "@/app/actions/connections";
import { SettingFields } from "@/components/fields/setting-fields";
import { GatewayAuthCard } from "@/components/gateway/auth-card";
import { HooksCard } from "@/components/gateway/hooks-card";
import { GATEWAY_PAGE_MESSAGES } from "@/components/gateway/messages";
import { ReachabilityCard } from "@/components/gateway/reachability-card";
import { ToolProfileCard } from "@/components/gateway/tool-profile-card";
import { ConfigPage } from "@/components/shell/config-page";
import { LinkButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { getEffectiveValue } from "@/lib/resolve/config/effective";
import { getPageContext } from "@/lib/server/pages/context";

export default async function GatewayPage() {
  const view = await getPageContext();
  const hasGatewayValue = (key: string, value: string) =>
    getEffectiveValue(view.installation, ["gateway", key]).value === value;
  const networkPaths = [
    ["mode"],
    ...(hasGatewayValue("mode", "remote") ? [["remote", "url"]] : []),
    ["port"],
    ["bind"],
    ...(hasGatewayValue("bind", "custom") ? [["customBindHost"]] : []),
    ["tailscale", "mode"],
    ["reload", "mode"],
  ];
  return (
    <ConfigPage view={view} href="/gateway" title={GATEWAY_PAGE_MESSAGES.title} lead={GATEWAY_PAGE_MESSAGES.lead}>
      <ReachabilityCard view={view} />
      <Card
        title={view.t(GATEWAY_PAGE_MESSAGES.network)}
        actions={
          <LinkButton small href="/settings/gateway">
            {view.t(GATEWAY_PAGE_MESSAGES.allSettings)}
          </LinkButton>
        }
      >
        <SettingFields view={view} paths={networkPaths.map((keys) => ["gateway", ...keys])} />
      </Card>
      <GatewayAuthCard view={view} onGenerateToken={generateGatewayToken} />
      <ToolProfileCard view={view} />
      <HooksCard view={view} />
    </ConfigPage>
  );
}
