import clsx from "clsx";
import { ChevronRight, RotateCcw } from "lucide";
import type { ReactNode } from "react";
import { StageChangesButton } from "@/components/draft/buttons";
import { Badge } from "@/components/ui/badge";
import { LinkButton } from "@/components/ui/button";
import { Icon } from "@/components/ui/icon";
import { Link } from "@/components/ui/link";
import { createUnsetChange } from "@/lib/formats/change";
import { countValues, formatPath } from "@/lib/formats/json-path";
import { formatInputText } from "@/lib/schema/input-text";
import { isContainerNode, selectSchemaVariant } from "@/lib/schema/variants";
import { getFieldHelp, getFieldLabel, type SettingField } from "@/lib/view-models/form/field";
import type { FormNode } from "@/lib/view-models/form/layout";
import { getFieldAnchor, getSettingsHref, getSourceHref } from "@/lib/view-models/links";
import type { PageContext } from "@/lib/view-models/page-context";
import { AddChildControl } from "./add-child";
import { FieldMessages } from "./field-messages";
import { FieldName } from "./field-name";
import { getControlProps, getFieldFallback, getFieldMessages, renderFieldNotes } from "./field-props";
import { FieldToolbar } from "./field-toolbar";
import { FIELD_GROUP_MESSAGES, FIELD_MESSAGES } from "./messages";
import { findControl } from "./registry";
import { StableOrderRows, type FormRow } from "./stable-order-rows";

interface FieldNodeProps {
  view: PageContext;
  node: FormNode;
}

const getFrameAttributes = ({ path, value }: SettingField) => ({
  id: getFieldAnchor(path),
  "data-path": formatPath(path),
  "data-set": value !== undefined,
});

/** Renders a form node as a control, an inline group of fields, or a link to the group's own page. */
export function FieldNode({ view, node }: FieldNodeProps) {
  const Control = findControl(node.field)?.Component;
  if (Control) return <Control {...getControlProps(view, node.field)} />;
  return node.children ? <FieldGroup view={view} node={node} /> : <GroupLink view={view} node={node} />;
}

function GroupLink({ view, node: { field } }: FieldNodeProps) {
  const { t } = view;
  const [help, valueCount] = [getFieldHelp(field), countValues(field.value)];
  return (
    <div {...getFrameAttributes(field)} className="grid gap-1.5 py-1.5">
      <div className="flex items-center gap-2">
        <Link
          href={getSettingsHref(field.path)}
          className="-mx-2 flex min-w-0 grow items-center gap-3 rounded-lg px-2 py-1.5 hover:bg-layer-soft"
        >
          <span className="min-w-0 grow">
            <span className="mr-2 font-medium wrap-anywhere">{t(getFieldLabel(field))}</span>
            {field.role === "property" && <code className="text-xs text-muted">{field.path.at(-1)}</code>}
            {help && <span className="line-clamp-2 text-[0.8125rem] text-muted">{t(help)}</span>}
          </span>
          {valueCount > 0 && (
            <Badge tone="layer" className="shrink-0">
              {t(FIELD_GROUP_MESSAGES.setCount(valueCount))}
            </Badge>
          )}
          <Icon icon={ChevronRight} className="text-muted" />
        </Link>
        {field.role !== "property" && <FieldToolbar view={view} field={field} isGroup />}
      </div>
      <FieldMessages messages={getFieldMessages(view, field, true)} />
    </div>
  );
}

function FieldGroup({ view, node }: FieldNodeProps) {
  const { t } = view;
  const { field } = node;
  const [help, label] = [getFieldHelp(field), t(getFieldLabel(field))];
  // An array of scalars is laid out beside its label, like a control. Other containers are rendered below their label.
  const isCompact =
    field.shape.type === "array" && !isContainerNode(selectSchemaVariant(field.shape.items ?? {}, undefined));
  return (
    <div
      {...getFrameAttributes(field)}
      role="group"
      aria-label={label}
      className={clsx("grid gap-x-6 gap-y-2 py-3", isCompact && "@2xl:grid-cols-2")}
    >
      <div className="flex min-w-0 flex-wrap items-start gap-2">
        <div className="min-w-0 grow basis-40">
          <div className="flex flex-wrap items-baseline gap-x-2">
            <Link
              href={isCompact ? undefined : getSettingsHref(field.path)}
              className={clsx("wrap-anywhere", isCompact ? "font-medium" : "font-semibold text-layer hover:underline")}
            >
              {label}
            </Link>
            {field.role === "property" && (
              <FieldName path={field.path} href={field.value === undefined ? undefined : getSourceHref(field.path)} />
            )}
          </div>
          {help && <p className="mt-0.5 text-[0.8125rem] text-muted">{t(help)}</p>}
        </div>
        {!isCompact && <FieldToolbar view={view} field={field} isGroup />}
      </div>
      <div className={clsx("min-w-0", !isCompact && "@container border-l-2 border-layer-line pl-3 sm:pl-4")}>
        <FieldGroupBody view={view} node={node} toolbar={isCompact && <CompactListToolbar view={view} node={node} />} />
      </div>
    </div>
  );
}

/** Toolbar of a compact array. Places the reset button at the end of the row, as for other controls. */
function CompactListToolbar({ view, node: { field } }: FieldNodeProps) {
  const { t } = view;
  const isProperty = field.role === "property";
  return (
    <>
      <FieldToolbar view={view} field={field} isGroup={!isProperty} />
      {isProperty && field.value !== undefined && (
        <StageChangesButton
          small
          variant="quiet"
          icon={RotateCcw}
          title={t(FIELD_MESSAGES.resetHint)}
          changes={[createUnsetChange(field.path)]}
          className="ml-auto"
        >
          <span className="@max-sm:sr-only">{t(FIELD_MESSAGES.reset)}</span>
        </StageChangesButton>
      )}
    </>
  );
}

function Divider({ children }: { children: string }) {
  return (
    <p data-divider className="border-b-0 pt-4 text-xs font-semibold tracking-wide text-muted uppercase">
      {children}
    </p>
  );
}

function createCollapsibleRow(view: PageContext, nodes: readonly FormNode[]): FormRow {
  const shouldExpand = nodes.some(
    ({ field }) => field.value !== undefined || getFieldMessages(view, field, true).length > 0,
  );
  return { key: "", collapsible: { heading: `${view.t(FIELD_GROUP_MESSAGES.more)} · ${nodes.length}`, shouldExpand } };
}

/** Renders the child fields of an array or object, without the group heading. */
export function FieldGroupBody({
  view,
  node,
  offset = 0,
  toolbar,
}: FieldNodeProps & { offset?: number; toolbar?: ReactNode }) {
  const { t } = view;
  const { field, children = [], childCount = 0 } = node;
  const firstSecondaryIndex = children.findIndex(({ isProminent }) => !isProminent);
  const rows: FormRow[] = children.map((child) => ({
    key: formatPath(child.field.path),
    node: <FieldNode view={view} node={child} />,
  }));
  if (node.isCollapsible && firstSecondaryIndex >= 0)
    rows.splice(firstSecondaryIndex, 0, createCollapsibleRow(view, children.slice(firstSecondaryIndex)));
  else if (firstSecondaryIndex > 0)
    rows.splice(firstSecondaryIndex, 0, { key: "", node: <Divider>{t(FIELD_GROUP_MESSAGES.more)}</Divider> });
  const nextOffset = offset + children.length;
  const isList = field.shape.type === "array";
  const fallback = isList && field.value === undefined && getFieldFallback(view, field);
  return (
    <div className="flex flex-col gap-1.5">
      <FieldMessages messages={getFieldMessages(view, field, false)} />
      <div
        className={clsx(
          "empty:hidden",
          (!isList || children.some((child) => isContainerNode(child.field.shape))) && "divide-y",
        )}
      >
        <StableOrderRows rows={rows} />
      </div>
      {nextOffset < childCount && (
        <LinkButton href={`${getSettingsHref(field.path)}?from=${nextOffset}`} className="self-start">
          {t(FIELD_GROUP_MESSAGES.showMore(childCount - nextOffset))}
        </LinkButton>
      )}
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1 empty:hidden *:first:grow *:first:basis-56">
        <AddChildControl view={view} field={field} />
        {toolbar}
      </div>
      <div className="flex flex-wrap items-center gap-2 text-xs text-muted empty:hidden">
        {fallback && (
          <Badge className="wrap-anywhere">
            {t(
              (fallback.inherited ? FIELD_MESSAGES.inherited : FIELD_MESSAGES.default)(formatInputText(fallback.value)),
            )}
          </Badge>
        )}
        {renderFieldNotes(view, field)}
      </div>
    </div>
  );
}
