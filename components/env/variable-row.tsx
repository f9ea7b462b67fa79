import { Pencil, Trash2 } from "lucide";
import { StageChangesButton } from "@/components/draft/buttons";
import { FIELD_GROUP_MESSAGES } from "@/components/fields/messages";
import { RevealSecretButton } from "@/components/fields/reveal-secret-button";
import { Badge } from "@/components/ui/badge";
import { getIconButtonProps } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { formatPath } from "@/lib/formats/json-path";
import { containsMask, MASK } from "@/lib/formats/mask";
import type { Translate } from "@/lib/i18n/localized-text";
import type { VariableDefinition } from "@/lib/resolve/variables";
import type { VariableReportEntry } from "@/lib/secrets/variable-uses";
import type { FormAction } from "@/lib/view-models/actions/result";
import type { VariableValues } from "@/lib/view-models/actions/variables";
import { getFieldHref } from "@/lib/view-models/links";
import { ENV_SOURCE_LABELS, ENV_VARIABLE_MESSAGES } from "./messages";
import { VariableDialog } from "./variable-dialog";

const STATUS_TONES = { used: "good", missing: "danger", implicit: "layer", unused: "neutral" } as const;
const MAX_VISIBLE_USAGES = 4;

export const VARIABLE_ROW_CLASS = "grid gap-x-4 gap-y-1.5 *:min-w-0 md:grid-cols-[1fr_1fr_1.15fr_4.5rem]";

interface VariableRowProps {
  t: Translate;
  variable: VariableReportEntry;
  /** False when the config fails to load, because the variable's references are then unknown. */
  isUsageKnown: boolean;
  onSet: FormAction<VariableValues>;
}

export function VariableRow({ t, variable, isUsageKnown, onSet }: VariableRowProps) {
  const { name, status, definitions } = variable;
  const envFileDefinition = definitions.find(({ source }) => source === "global");
  const title = t(ENV_VARIABLE_MESSAGES.set(name));
  // Do not prefill multi-line values, because an `<input>` strips line breaks, or masked values, which can only be
  // replaced.
  const initialValue =
    envFileDefinition && !containsMask(envFileDefinition.value) && !envFileDefinition.value.includes("\n")
      ? envFileDefinition.value
      : "";
  const triggerProps =
    status === "missing"
      ? { children: t(ENV_VARIABLE_MESSAGES.setShort) }
      : { variant: "quiet" as const, icon: Pencil };
  return (
    <tr data-variable={name} className={`${VARIABLE_ROW_CLASS} border-t py-3`}>
      <th scope="row" className="grid content-start justify-items-start gap-1 text-left">
        <code className="font-semibold wrap-anywhere">{name}</code>
        {isUsageKnown && <Badge tone={STATUS_TONES[status]}>{t(ENV_VARIABLE_MESSAGES.statuses[status])}</Badge>}
      </th>
      <td className="grid content-start gap-1">
        {definitions.map((definition, index) => (
          <DefinitionLine key={index} t={t} definition={definition} isFirst={index === 0} />
        ))}
      </td>
      <td className="grid content-start gap-0.5 text-[0.8125rem] wrap-anywhere text-muted">
        {isUsageKnown && <VariableUsages t={t} variable={variable} />}
      </td>
      <td className="flex items-start gap-0.5 md:justify-end">
        <VariableDialog
          triggerProps={{ ...triggerProps, small: true, "aria-label": title, title }}
          title={title}
          submitLabel={t(ENV_VARIABLE_MESSAGES.submit)}
          editedVariable={{ name, value: initialValue }}
          action={onSet}
        />
        {envFileDefinition && (
          <StageChangesButton
            {...getIconButtonProps(Trash2, t(FIELD_GROUP_MESSAGES.remove(name)))}
            changes={[{ kind: "env", name, value: null }]}
          />
        )}
      </td>
    </tr>
  );
}

function DefinitionLine({
  t,
  definition: { source, value, ignored },
  isFirst,
}: {
  t: Translate;
  definition: VariableDefinition;
  isFirst: boolean;
}) {
  if (ignored || !isFirst) {
    return (
      <p className="text-xs text-warn">
        <s>{t(ENV_SOURCE_LABELS[source])}</s>{" "}
        {t(ignored ? ENV_VARIABLE_MESSAGES.ignored[ignored] : ENV_VARIABLE_MESSAGES.overridden)}
      </p>
    );
  }
  return (
    <div>
      <div className="flex flex-wrap items-center gap-x-2">
        {value ? (
          <code className="line-clamp-2 wrap-anywhere">{value.replace(MASK, "••••••••")}</code>
        ) : (
          <i>{t(ENV_VARIABLE_MESSAGES.empty)}</i>
        )}
        {[...new Set(value.match(MASK))].map((mask) => (
          <RevealSecretButton key={mask} mask={mask} />
        ))}
      </div>
      <p className="text-xs text-muted">{t(ENV_SOURCE_LABELS[source])}</p>
    </div>
  );
}

function VariableUsages({
  t,
  variable: { status, uses, providers, fallbackForPath },
}: {
  t: Translate;
  variable: VariableReportEntry;
}) {
  if (status === "unused") return t(ENV_VARIABLE_MESSAGES.unusedHint);
  if (status === "implicit") {
    if (fallbackForPath) return t(ENV_VARIABLE_MESSAGES.fallbackForSetting(formatPath(fallbackForPath)));
    return t(
      providers.length > 0
        ? ENV_VARIABLE_MESSAGES.providerKey(providers.join(", "))
        : ENV_VARIABLE_MESSAGES.readByOpenClaw,
    );
  }
  return (
    <>
      {uses.slice(0, MAX_VISIBLE_USAGES).map(({ path }, index) => (
        <Link key={index} href={getFieldHref(path)} className="link py-0.5">
          <code>{formatPath(path)}</code>
        </Link>
      ))}
      {uses.length > MAX_VISIBLE_USAGES && t(ENV_VARIABLE_MESSAGES.moreUses(uses.length - MAX_VISIBLE_USAGES))}
    </>
  );
}
