import { addProvider } from "@/app/actions/connections";
import { SettingFields } from "@/components/fields/setting-fields";
import { MODELS_PAGE_MESSAGES } from "@/components/models/messages";
import { ModelChain } from "@/components/models/model-chain";
import { ModelRegistry } from "@/components/models/model-registry";
import { ProviderList } from "@/components/models/provider-list";
import { ConfigPage } from "@/components/shell/config-page";
import { Card } from "@/components/ui/card";
import { getPageContext } from "@/lib/server/pages/context";

const SUBAGENT_KEYS = ["model", "thinking", "maxConcurrent", "maxSpawnDepth", "maxChildrenPerAgent"];

export default async function ModelsPage() {
  const view = await getPageContext();
  return (
    <ConfigPage view={view} href="/models" title={MODELS_PAGE_MESSAGES.title} lead={MODELS_PAGE_MESSAGES.lead}>
      <ModelChain view={view} />
      <ProviderList view={view} onAdd={addProvider} />
      <ModelRegistry view={view} />
      <Card title={view.t(MODELS_PAGE_MESSAGES.subagents)} hint={view.t(MODELS_PAGE_MESSAGES.subagentsHint)}>
        <SettingFields view={view} paths={SUBAGENT_KEYS.map((key) => ["agents", "defaults", "subagents", key])} />
      </Card>
    </ConfigPage>
  );
}
