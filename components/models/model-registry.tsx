import { AddChildControl } from "@/components/fields/add-child";
import { CustomLabelField } from "@/components/fields/custom-label-field";
import { FieldToolbar } from "@/components/fields/field-toolbar";
import { SettingFields } from "@/components/fields/setting-fields";
import { SubtreeFindings } from "@/components/fields/subtree-findings";
import { Card } from "@/components/ui/card";
import { Link } from "@/components/ui/link";
import { getObjectAtPath } from "@/lib/formats/json-path";
import { getSettingField } from "@/lib/view-models/form/field";
import { getSettingsHref } from "@/lib/view-models/links";
import type { PageContext } from "@/lib/view-models/page-context";
import { MODELS_PAGE_MESSAGES } from "./messages";

const MODEL_REGISTRY_PATH = ["agents", "defaults", "models"];
const MAX_ROWS = 20;

export function ModelRegistry({ view }: { view: PageContext }) {
  const { installation, t } = view;
  const field = getSettingField(installation, MODEL_REGISTRY_PATH);
  const refs = Object.keys(getObjectAtPath(field.value, []));
  const getAliasPath = (ref: string) => [...MODEL_REGISTRY_PATH, ref, "alias"];
  const visibleRefs = refs.slice(0, MAX_ROWS);
  return (
    <Card title={t(MODELS_PAGE_MESSAGES.registry)} hint={t(MODELS_PAGE_MESSAGES.registryHint)}>
      <div className="@container -mt-3 grid gap-3 *:min-w-0">
        <div className="divide-y">
          {visibleRefs.map((ref) => (
            <CustomLabelField
              key={ref}
              view={view}
              path={getAliasPath(ref)}
              label={ref}
              toolbar={
                <FieldToolbar view={view} field={getSettingField(installation, [...MODEL_REGISTRY_PATH, ref])} />
              }
            />
          ))}
        </div>
        {refs.length > MAX_ROWS && (
          <Link href={getSettingsHref(MODEL_REGISTRY_PATH)} className="link">
            {t(MODELS_PAGE_MESSAGES.seeAll(refs.length))}
          </Link>
        )}
        <SubtreeFindings view={view} path={MODEL_REGISTRY_PATH} excludedPaths={visibleRefs.map(getAliasPath)} />
        <AddChildControl view={view} field={field} />
        <div className="pt-3">
          <SettingFields view={view} paths={[["agents", "defaults", "modelPolicy", "allow"]]} />
        </div>
      </div>
    </Card>
  );
}
