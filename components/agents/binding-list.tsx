import { ArrowRight, ArrowUp, Trash2, Wand } from "lucide";
import { StageChangesButton } from "@/components/draft/buttons";
import { FindingNotices } from "@/components/shell/finding-notices";
import { Badge } from "@/components/ui/badge";
import { getIconButtonProps, LinkButton } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/card";
import { Icon } from "@/components/ui/icon";
import { Notice } from "@/components/ui/notice";
import { getBindingFields } from "@/lib/changes/bindings";
import { getBindingConditions } from "@/lib/content/routing-labels";
import { createMoveChange, createSetChange, createUnsetChange } from "@/lib/formats/change";
import { hasPathPrefix } from "@/lib/formats/json-path";
import type { Translate } from "@/lib/i18n/localized-text";
import { getBindings, type Binding } from "@/lib/resolve/routing";
import { getSettingsHref } from "@/lib/view-models/links";
import type { PageContext } from "@/lib/view-models/page-context";
import { AgentChip } from "./agent-chip";
import { BindingDialog } from "./binding-dialog";
import type { BindingFormProps } from "./binding-form";
import { ROUTING_MESSAGES } from "./messages";

const MAX_VISIBLE_BINDINGS = 200;

export function BindingList({ view, formProps }: { view: PageContext; formProps: BindingFormProps }) {
  const { installation, t } = view;
  const bindings = getBindings(installation);
  if (bindings.length === 0) return <EmptyState>{t(ROUTING_MESSAGES.none)}</EmptyState>;
  const findings = view.getFindings().filter(({ path }) => path?.[0] === "bindings");
  return (
    <>
      <ol className="-my-2.5 divide-y">
        {bindings.slice(0, MAX_VISIBLE_BINDINGS).map((binding) => {
          const { index, path, agentId, problem, isAcp } = binding;
          return (
            <li key={index} id={`binding-${index + 1}`} className="grid grid-cols-1 gap-2 py-2.5 target:bg-layer-soft">
              <div className="flex items-center gap-2">
                <span className="w-6 shrink-0 text-center text-muted tabular-nums">{index + 1}</span>
                <div className="flex min-w-0 grow flex-wrap items-center gap-x-2 gap-y-1">
                  <BindingMatch binding={binding} t={t} />
                  <Icon icon={ArrowRight} className="text-layer" />
                  {agentId ? (
                    <AgentChip id={agentId} linked={problem?.kind !== "unknownAgent"} />
                  ) : (
                    t(ROUTING_MESSAGES.defaultAgent)
                  )}
                  {isAcp && <Badge>{t(ROUTING_MESSAGES.acp)}</Badge>}
                </div>
                <BindingDialog
                  {...formProps}
                  editedBinding={{ index, fields: getBindingFields(installation, index) }}
                />
                <StageChangesButton
                  {...getIconButtonProps(Trash2, t(ROUTING_MESSAGES.remove(index + 1)))}
                  changes={[createUnsetChange(path)]}
                />
              </div>
              {problem ? (
                <BindingProblemNotice binding={binding} t={t} />
              ) : (
                <FindingNotices findings={findings.filter((finding) => hasPathPrefix(finding.path!, path))} t={t} />
              )}
            </li>
          );
        })}
      </ol>
      {bindings.length > MAX_VISIBLE_BINDINGS && (
        <LinkButton className="mt-4" href={`${getSettingsHref(["bindings"])}?from=${MAX_VISIBLE_BINDINGS}`}>
          {t(ROUTING_MESSAGES.moreBindings(bindings.length - MAX_VISIBLE_BINDINGS))}
        </LinkButton>
      )}
    </>
  );
}

export function BindingMatch({ binding, t }: { binding: Binding; t: Translate }) {
  return (
    <>
      <Badge tone="layer" className="wrap-anywhere">
        {binding.channel || "?"}
      </Badge>
      {getBindingConditions(binding).map(({ label, id }) => (
        <span key={label.en} className="min-w-0 wrap-anywhere">
          {t(label)} <code className="text-xs text-muted">{id}</code>
        </span>
      ))}
    </>
  );
}

function BindingProblemNotice({ binding, t }: { binding: Binding; t: Translate }) {
  const { message, path, suggestion, shadowedBy, isCertain } = binding.problem!;
  const actions = (
    <>
      {suggestion && (
        <StageChangesButton small icon={Wand} changes={[createSetChange(path, suggestion)]}>
          {t(ROUTING_MESSAGES.changeTo(suggestion))}
        </StageChangesButton>
      )}
      {shadowedBy !== undefined && (
        <StageChangesButton small icon={ArrowUp} changes={[createMoveChange(binding.path, ["bindings", shadowedBy])]}>
          {t(ROUTING_MESSAGES.moveBefore(shadowedBy + 1))}
        </StageChangesButton>
      )}
    </>
  );
  return (
    <Notice tone={isCertain ? "danger" : "warn"} actions={actions}>
      <strong>{t(isCertain ? ROUTING_MESSAGES.neverMatches : ROUTING_MESSAGES.mayNotMatch)}</strong> {t(message)}
    </Notice>
  );
}
