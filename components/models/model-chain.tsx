import clsx from "clsx";
import { ArrowLeft, ArrowRight, MoveRight, Trash2 } from "lucide";
import { StageChangesButton } from "@/components/draft/buttons";
import { FIELD_GROUP_MESSAGES } from "@/components/fields/messages";
import { SubtreeFindings } from "@/components/fields/subtree-findings";
import { Badge } from "@/components/ui/badge";
import { getIconButtonProps } from "@/components/ui/button";
import { Card, EmptyState } from "@/components/ui/card";
import { Icon } from "@/components/ui/icon";
import { Link } from "@/components/ui/link";
import {
  buildRemoveModelChanges,
  buildSwapModelChanges,
  getModelChain,
  type ModelChainEntry,
} from "@/lib/changes/model-chain";
import { formatPath, getStringAtPath, getValueAtPath } from "@/lib/formats/json-path";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { getAgents } from "@/lib/resolve/agents";
import { getConfig } from "@/lib/resolve/config";
import { getModelChoices, resolveModelRef } from "@/lib/resolve/models";
import { getEffectiveConfig } from "@/lib/resolve/variables";
import { getFieldHref } from "@/lib/view-models/links";
import type { PageContext } from "@/lib/view-models/page-context";
import { AddChainModelForm } from "./add-forms";
import { MODEL_CHAIN_MESSAGES } from "./messages";

const DEFAULT_MODEL_PATH = ["agents", "defaults", "model"];
const MAX_SUGGESTIONS = 300;

export function ModelChain({ view }: { view: PageContext }) {
  const { installation, t } = view;
  const setting = {
    path: DEFAULT_MODEL_PATH,
    value: getValueAtPath(getConfig(installation).value, DEFAULT_MODEL_PATH),
  };
  const chain = getModelChain(setting);
  return (
    <Card title={t(MODEL_CHAIN_MESSAGES.title)} hint={t(MODEL_CHAIN_MESSAGES.hint)}>
      <div data-path={formatPath(DEFAULT_MODEL_PATH)} className="grid gap-3">
        {!chain[0]?.isPrimary && (
          <EmptyState>
            {t(MODEL_CHAIN_MESSAGES.none(getReleaseFacts(installation.version).models.defaultModel))}
          </EmptyState>
        )}
        <ol aria-label={t(MODEL_CHAIN_MESSAGES.title)} className="flex flex-wrap gap-2 empty:hidden">
          {chain.map((entry, index) => (
            <li
              key={entry.ref + (chain.findIndex(({ ref }) => ref === entry.ref) < index ? index : "")}
              className="flex w-full min-w-0 items-center gap-2 sm:w-auto"
            >
              {index > 0 && <Icon icon={MoveRight} className="text-lg text-layer max-sm:hidden" />}
              <ModelChainItem view={view} chain={chain} index={index} />
            </li>
          ))}
        </ol>
        <SubtreeFindings view={view} path={DEFAULT_MODEL_PATH} />
        <AddChainModelForm setting={setting} suggestions={getModelChoices(installation).slice(0, MAX_SUGGESTIONS)} />
        <AgentModelOverrides view={view} />
      </div>
    </Card>
  );
}

function ModelChainItem({
  view: { installation, t },
  chain,
  index,
}: {
  view: PageContext;
  chain: ModelChainEntry[];
  index: number;
}) {
  const [previous, entry, next] = [chain[index - 1], chain[index]!, chain[index + 1]];
  const model = resolveModelRef(
    installation,
    getStringAtPath(getEffectiveConfig(installation), entry.path) ?? entry.ref,
  );
  const errorLabel = !model.providerKnown
    ? MODEL_CHAIN_MESSAGES.unknownProvider
    : model.modelKnown === false && MODEL_CHAIN_MESSAGES.unknownModel;
  return (
    <div
      data-path={formatPath(entry.path)}
      className={clsx(
        "flex h-full min-w-0 grow flex-col gap-1 rounded-xl border p-3 sm:w-60",
        errorLabel ? "border-dashed border-danger" : entry.isPrimary && "border-layer-line bg-layer-soft",
      )}
    >
      <div className="flex items-center">
        <span className="grow text-xs font-semibold text-layer">
          {t(
            entry.isPrimary
              ? MODEL_CHAIN_MESSAGES.primary
              : MODEL_CHAIN_MESSAGES.fallback(index + (chain[0]?.isPrimary ? 0 : 1)),
          )}
        </span>
        <StageChangesButton
          {...getIconButtonProps(ArrowLeft, t(MODEL_CHAIN_MESSAGES.moveEarlier(entry.ref)))}
          disabled={!previous}
          changes={previous ? buildSwapModelChanges(previous, entry) : []}
          className="max-sm:*:rotate-90"
        />
        <StageChangesButton
          {...getIconButtonProps(ArrowRight, t(MODEL_CHAIN_MESSAGES.moveLater(entry.ref)))}
          disabled={!next}
          changes={next ? buildSwapModelChanges(entry, next) : []}
          className="max-sm:*:rotate-90"
        />
        <StageChangesButton
          {...getIconButtonProps(Trash2, t(FIELD_GROUP_MESSAGES.remove(entry.ref)))}
          changes={buildRemoveModelChanges(entry, next)}
        />
      </div>
      <Link href={getFieldHref(entry.path)} className="text-base font-semibold wrap-anywhere hover:underline">
        {model.model || entry.ref || "—"}
      </Link>
      <div className="flex flex-wrap items-center gap-1.5 text-muted">
        <code className="wrap-anywhere">{model.provider}</code>
        {model.alias && <Badge tone="layer">{model.alias}</Badge>}
        {errorLabel ? (
          <Badge tone="danger">{t(errorLabel)}</Badge>
        ) : (
          !model.providerPath && <Badge>{t(MODEL_CHAIN_MESSAGES.builtIn)}</Badge>
        )}
      </div>
    </div>
  );
}

function AgentModelOverrides({ view: { installation, t } }: { view: PageContext }) {
  const overrides = getAgents(installation).flatMap(({ id, path = [], settings }) => {
    const modelPath = [...path, "model"];
    const refs = getModelChain({ path: modelPath, value: settings.model }).map(({ ref }) => ref);
    return refs.length > 0 ? [{ id, href: getFieldHref(modelPath), refs }] : [];
  });
  if (overrides.length === 0) return null;
  return (
    <div className="grid grid-cols-[fit-content(40%)_minmax(0,1fr)] items-baseline gap-x-4 gap-y-1 border-t pt-3 text-muted">
      <p className="col-span-full">{t(MODEL_CHAIN_MESSAGES.agentOverrides)}</p>
      {overrides.map(({ id, href, refs }, index) => (
        <span key={index} className="contents wrap-anywhere">
          <Link href={href} className="link">
            {id}
          </Link>
          <code className="text-xs">{refs.join(" → ")}</code>
        </span>
      ))}
    </div>
  );
}
