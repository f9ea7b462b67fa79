import { EmptyState } from "@/components/ui/card";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { listApiAdapters } from "@/lib/content/presets";
import { getConfiguredProviders, getModelRefs, resolveModelRef } from "@/lib/resolve/models";
import { findApiKeyVariable } from "@/lib/secrets/variable-uses";
import type { ProviderValues } from "@/lib/view-models/actions/connections";
import type { FormAction } from "@/lib/view-models/actions/result";
import { getSettingsHref } from "@/lib/view-models/links";
import type { PageContext } from "@/lib/view-models/page-context";
import { AddProviderDialog } from "./add-provider-dialog";
import { MODELS_PAGE_MESSAGES, PROVIDER_MESSAGES } from "./messages";
import { ProviderCard } from "./provider-card";

const MAX_PROVIDER_CARDS = 8;

export function ProviderList({ view, onAdd }: { view: PageContext; onAdd: FormAction<ProviderValues> }) {
  const { installation, t } = view;
  const providers = [...getConfiguredProviders(installation).values()];
  return (
    <>
      <header className="mt-2 flex flex-wrap items-end justify-between gap-3">
        <div>
          <h2 className="text-lg font-semibold">{t(PROVIDER_MESSAGES.title)}</h2>
          <p className="text-muted">{t(PROVIDER_MESSAGES.hint)}</p>
        </div>
        <AddProviderDialog adapters={listApiAdapters(installation)} action={onAdd} />
      </header>
      <BuiltInProviders view={view} />
      {providers.length === 0 && <EmptyState>{t(PROVIDER_MESSAGES.none)}</EmptyState>}
      {providers.slice(0, MAX_PROVIDER_CARDS).map(({ id, path }) => (
        <ProviderCard key={id} view={view} id={id} path={path} />
      ))}
      {providers.length > MAX_PROVIDER_CARDS && (
        <Link href={getSettingsHref(["models", "providers"])} className="link">
          {t(MODELS_PAGE_MESSAGES.seeAll(providers.length))}
        </Link>
      )}
    </>
  );
}

/** Shows the built-in providers that the config references without an entry in `models.providers`. */
function BuiltInProviders({ view: { installation, t } }: { view: PageContext }) {
  const referencedModels = getModelRefs(installation).map(({ ref }) => resolveModelRef(installation, ref));
  const providers = new Set(
    referencedModels.flatMap(({ builtIn, providerPath }) => (builtIn && !providerPath ? [builtIn] : [])),
  );
  return [...providers].map(({ id, package: plugin }) => {
    const variable = findApiKeyVariable(installation, id);
    return (
      <Notice key={id} tone={variable ? "good" : "neutral"}>
        {t(variable ? PROVIDER_MESSAGES.keyFrom(id, variable) : PROVIDER_MESSAGES.noKey(id))}{" "}
        {plugin && t(PROVIDER_MESSAGES.needsPlugin(plugin))}
      </Notice>
    );
  });
}
