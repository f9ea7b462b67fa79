import { StageChangesButton } from "@/components/draft/buttons";
import { CustomLabelField } from "@/components/fields/custom-label-field";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { buildSelectWebProviderChanges } from "@/lib/changes/web-provider";
import { formatPath } from "@/lib/formats/json-path";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import type { WebTool } from "@/lib/openclaw/web-providers";
import { getWebProviderSelection } from "@/lib/resolve/tools/web";
import { getPropertySchema, getSchemaAtPath } from "@/lib/schema/walk";
import type { PageContext } from "@/lib/view-models/page-context";
import { WEB_TOOL_MESSAGES } from "./messages";

export function SearchProviderCard({ view }: { view: PageContext }) {
  return <WebProviderCard view={view} tool="search" />;
}

/**
 * Renders nothing when the schema has no `tools.web.fetch.provider`. That release's fetch form already contains its
 * only API key.
 */
export function FetchProviderCard({ view }: { view: PageContext }) {
  const hasProviderSetting = getPropertySchema(
    getSchemaAtPath(view.installation.schema, ["tools", "web", "fetch"]),
    "provider",
  );
  return hasProviderSetting ? <WebProviderCard view={view} tool="fetch" /> : null;
}

/**
 * Shows the provider selector together with its API key, which is stored separately in the config of the provider's
 * plugin.
 */
function WebProviderCard({ view, tool }: { view: PageContext; tool: WebTool }) {
  const { installation, saved, t } = view;
  const { configuredId, provider, variable, hasKey } = getWebProviderSelection(installation, tool);
  const keyPath = provider?.keyPath;
  const isInstalled =
    provider && getPropertySchema(getSchemaAtPath(installation.schema, ["plugins", "entries"]), provider.plugin);
  const statusMessages = [
    !provider && (configuredId ? WEB_TOOL_MESSAGES.unknown(configuredId) : WEB_TOOL_MESSAGES.noProvider),
    provider && !configuredId && WEB_TOOL_MESSAGES.detected(provider.id),
    provider && !keyPath && WEB_TOOL_MESSAGES.keyless,
    provider && !hasKey && WEB_TOOL_MESSAGES.noKey,
    variable && WEB_TOOL_MESSAGES.fromVariable(variable),
    provider?.package && !isInstalled && WEB_TOOL_MESSAGES.install(provider.package),
  ].flatMap((message) => (message ? t(message) : []));
  return (
    <Card title={t(WEB_TOOL_MESSAGES.titles[tool])}>
      <div className="@container grid gap-3 *:min-w-0">
        <div role="group" aria-label={t(WEB_TOOL_MESSAGES.titles[tool])} className="flex flex-wrap gap-1.5">
          {getReleaseFacts(installation.version).webProviders[tool].map((candidate) => (
            <StageChangesButton
              key={candidate.id}
              small
              variant={candidate.id === configuredId ? "primary" : "plain"}
              aria-pressed={candidate.id === configuredId}
              changes={buildSelectWebProviderChanges(
                installation,
                tool,
                candidate.id === configuredId ? undefined : candidate,
                saved,
              )}
            >
              {candidate.id}
            </StageChangesButton>
          ))}
        </div>
        {statusMessages.length > 0 && <Notice>{statusMessages.join(" ")}</Notice>}
        {provider && keyPath && (
          <CustomLabelField
            key={provider.id}
            view={view}
            path={keyPath}
            label={t((keyPath.at(-1) === "apiKey" ? WEB_TOOL_MESSAGES.key : WEB_TOOL_MESSAGES.baseUrl)(provider.id))}
            help={t(WEB_TOOL_MESSAGES.keyHelp(formatPath(keyPath), provider.variables[0]!))}
          />
        )}
      </div>
    </Card>
  );
}
