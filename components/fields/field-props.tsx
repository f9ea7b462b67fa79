import { MessageSquareQuote } from "lucide";
import type { ReactNode } from "react";
import { SEVERITY_TONES } from "@/components/ui/badge";
import { Icon } from "@/components/ui/icon";
import { Link } from "@/components/ui/link";
import { formatPath, hasPathPrefix, isSamePath, type JsonPath } from "@/lib/formats/json-path";
import { getStateRelativePath } from "@/lib/installation/paths";
import { getConfig } from "@/lib/resolve/config";
import { getClampBounds, getValueWhenUnset } from "@/lib/resolve/config/effective";
import { getSourceLocation } from "@/lib/resolve/config/source-location";
import { findVariableReferences, getVariableDefinitions } from "@/lib/resolve/variables";
import { getDiscriminator, getSchemaVariants, isContainerNode } from "@/lib/schema/variants";
import { getFieldHelp, getFieldLabel, type SettingField } from "@/lib/view-models/form/field";
import { getFieldSuggestions } from "@/lib/view-models/form/suggestions";
import { getFieldAnchor, getFieldHref, getSourceHref } from "@/lib/view-models/links";
import type { PageContext } from "@/lib/view-models/page-context";
import type { ControlProps, FieldMessage } from "./control-props";
import { getFieldConflicts, getInputValue } from "./field-conflicts";
import { FieldToolbar } from "./field-toolbar";
import { FIELD_GROUP_MESSAGES, UNIT_LABELS } from "./messages";

const MAX_MESSAGES = 5;

/** Removes the leading `path` from a validator message, because the field already displays its path. */
export function stripPathPrefix(message: string, path: JsonPath): string {
  const prefix = [": ", "："]
    .map((colon) => formatPath(path) + colon)
    .find((candidate) => message.startsWith(candidate));
  return message.slice(prefix?.length);
}

/** Returns the conflicts and findings at `field.path` and, if `includeDescendants` is true, at its descendant paths. */
export function getFieldMessages(view: PageContext, field: SettingField, includeDescendants: boolean): FieldMessage[] {
  const conflicts = getFieldConflicts(view, field, includeDescendants).map((conflict): FieldMessage => ({
    tone: "warn",
    text: conflict.message,
    conflict,
  }));
  return [...conflicts, ...getFindingMessages(view, field, includeDescendants)];
}

function getFindingMessages(
  { getFindings, installation, t }: PageContext,
  { path }: SettingField,
  includeDescendants: boolean,
): FieldMessage[] {
  const { files } = getConfig(installation);
  return getFindings()
    .filter(
      (finding) =>
        finding.path &&
        files.includes(finding.file) &&
        (includeDescendants ? hasPathPrefix : isSamePath)(finding.path, path),
    )
    .slice(0, MAX_MESSAGES)
    .map(({ severity, message, fix, key, path: findingPath = [] }) => ({
      tone: SEVERITY_TONES[severity],
      text:
        (findingPath.length > path.length ? `${formatPath(findingPath.slice(path.length))}: ` : "") +
        stripPathPrefix(t(message), findingPath),
      fix: fix && { key, label: t(fix.label) },
    }));
}

/**
 * Renders the setting's config comment and the origin of its value: an included file, a variable or an inherited
 * setting.
 */
export function renderFieldNotes({ installation, t }: PageContext, { path, value }: SettingField): ReactNode {
  const location = value === undefined ? undefined : getSourceLocation(installation, path);
  const { inheritedFrom, note } = value === undefined ? getValueWhenUnset(installation, path) : {};
  const origins = [
    ...(inheritedFrom ? [{ name: formatPath(inheritedFrom), href: getFieldHref(inheritedFrom) }] : []),
    ...(location && location.file !== installation.configFile
      ? [{ name: getStateRelativePath(installation, location.file), href: getSourceHref(path) }]
      : []),
    ...(typeof value === "string" ? findVariableReferences(value) : []).map((name) => ({
      name: `\${${name}}`,
      href: "/env",
    })),
  ];
  if (origins.length === 0 && !note && !location?.comment) return undefined;
  return (
    <>
      {origins.map(({ name, href }, index) => (
        <Link key={index} href={href} className="link wrap-anywhere">
          {t(FIELD_GROUP_MESSAGES.from)} <code>{name}</code>
        </Link>
      ))}
      {note && <span className="w-full">{t(note)}</span>}
      {location?.comment && (
        <span className="flex w-full gap-1.5 text-layer">
          <Icon icon={MessageSquareQuote} className="h-[1lh]" />
          <span className="line-clamp-4 min-w-0 wrap-anywhere whitespace-pre-line">{location.comment}</span>
        </span>
      )}
    </>
  );
}

export function getFieldFallback(
  { installation }: PageContext,
  { path, schema, role }: SettingField,
): ControlProps["fallback"] {
  const { value = schema.default, source } = role === "property" ? getValueWhenUnset(installation, path) : {};
  return value === undefined ? undefined : { value, inherited: source === "inherited" };
}

/**
 * Returns the schema that the control validates input against. A secret uses the full union, including the SecretRef
 * shapes.
 */
function getInputSchema({ isSecret, schema, shape, scalarSchema }: SettingField): ControlProps["schema"] {
  if (isSecret) return schema;
  return isContainerNode(shape) ? shape : scalarSchema;
}

export function getControlProps(view: PageContext, field: SettingField): ControlProps {
  const { installation, t } = view;
  const { path, role, value, meaning, guide, isSecret } = field;
  const help = getFieldHelp(field);
  const secretRefShapes = isSecret ? getSchemaVariants(field.schema).filter(isContainerNode) : [];
  const sources = secretRefShapes
    .flatMap((shape) => shape.properties?.source?.enum ?? getDiscriminator(shape)?.[1] ?? [])
    .map(String);
  const listVariableNames = () => [
    ...new Set(getVariableDefinitions(installation).flatMap(({ name, source }) => (source === "process" ? [] : name))),
  ];
  return {
    path,
    name: formatPath(path),
    anchor: getFieldAnchor(path),
    label: t(getFieldLabel(field)),
    help: help && t(help),
    role,
    schema: getInputSchema(field),
    value: getInputValue(view, field),
    fallback: getFieldFallback(view, field),
    clamp: getClampBounds(installation, path),
    meaning,
    unit: guide?.unit && t(UNIT_LABELS[guide.unit]),
    suggestions: isSecret ? listVariableNames() : getFieldSuggestions(installation, field),
    referenceSources: sources.length > 0 ? sources : undefined,
    messages: getFieldMessages(view, field, true),
    notes: renderFieldNotes(view, field),
    toolbar: <FieldToolbar view={view} field={field} />,
    sourceHref: value === undefined ? undefined : getSourceHref(path),
  };
}
