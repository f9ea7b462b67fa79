import { SHELL_MESSAGES } from "@/components/shell/messages";
import { LinkButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { formatPath, getValueAtPath, type JsonPath } from "@/lib/formats/json-path";
import type { Translate } from "@/lib/i18n/localized-text";
import { getConfig } from "@/lib/resolve/config";
import { getFullSchema } from "@/lib/resolve/plugins/full-schema";
import { getSchemaAtPath } from "@/lib/schema/walk";
import { buildFormLayout } from "@/lib/view-models/form/layout";
import type { PageContext } from "@/lib/view-models/page-context";
import { FieldGroupBody, FieldNode } from "./group";
import { findControl } from "./registry";

const UNREADABLE_CONFIG_MESSAGE = {
  en: "The config cannot be read, so its forms are closed until it is repaired.",
  zh: "配置无法解析，修复之前暂时不能用表单编辑。",
};

export function UnreadableConfigNotice({ t }: { t: Translate }) {
  return (
    <Notice
      tone="warn"
      actions={
        <LinkButton small href="/problems">
          {t(SHELL_MESSAGES.repair)}
        </LinkButton>
      }
    >
      {t(UNREADABLE_CONFIG_MESSAGE)}
    </Notice>
  );
}

/**
 * Renders the fields at `paths` in order. A path that is not in the release's schema is omitted unless the config sets
 * it.
 */
export function SettingFields({ view, paths }: { view: PageContext; paths: readonly JsonPath[] }) {
  const { value, problems } = getConfig(view.installation);
  if (problems.length > 0) return <UnreadableConfigNotice t={view.t} />;
  const visiblePaths = paths.filter(
    (path) =>
      getSchemaAtPath(getFullSchema(view.installation), path, value) ?? getValueAtPath(value, path) !== undefined,
  );
  return (
    <div className="@container -my-3 divide-y">
      {visiblePaths.map((path) => (
        <FieldNode key={formatPath(path)} view={view} node={buildFormLayout(view, path)} />
      ))}
    </div>
  );
}

/** Renders the form for the config subtree at `path`, without a heading. */
export function SettingForm({ view, path, offset }: { view: PageContext; path: JsonPath; offset?: number }) {
  if (getConfig(view.installation).problems.length > 0) return <UnreadableConfigNotice t={view.t} />;
  const node = buildFormLayout(view, path, offset);
  return (
    <div className="@container">
      {findControl(node.field) ? (
        <FieldNode view={view} node={node} />
      ) : (
        <FieldGroupBody view={view} node={node} offset={offset} />
      )}
    </div>
  );
}
