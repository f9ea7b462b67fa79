import { Trash2 } from "lucide";
import { StageChangesButton } from "@/components/draft/buttons";
import { FIELD_GROUP_MESSAGES } from "@/components/fields/messages";
import { SettingFields } from "@/components/fields/setting-fields";
import { SubtreeFindings } from "@/components/fields/subtree-findings";
import { Badge } from "@/components/ui/badge";
import { LinkButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Link } from "@/components/ui/link";
import { createUnsetChange } from "@/lib/formats/change";
import {
  getArrayAtPath,
  getNumberAtPath,
  getStringAtPath,
  getStringsAtPath,
  getValueAtPath,
  type JsonPath,
} from "@/lib/formats/json-path";
import { formatNumber } from "@/lib/i18n/format";
import { getConfig } from "@/lib/resolve/config";
import { getSettingsHref } from "@/lib/view-models/links";
import type { PageContext } from "@/lib/view-models/page-context";
import { AddProviderModelForm } from "./add-forms";
import { MODELS_PAGE_MESSAGES, PROVIDER_MESSAGES } from "./messages";

const MAX_VISIBLE_MODELS = 10;

export function ProviderCard({ view, id, path }: { view: PageContext; id: string; path: JsonPath }) {
  const { installation, t } = view;
  const fieldPaths = ["baseUrl", "apiKey", "api"].map((key) => [...path, key]);
  const modelsPath = [...path, "models"];
  const modelsValue = getValueAtPath(getConfig(installation).value, modelsPath);
  const models = getArrayAtPath(modelsValue, []);
  const actions = (
    <>
      <LinkButton small href={getSettingsHref(path)}>
        {t(MODELS_PAGE_MESSAGES.allSettings)}
      </LinkButton>
      <StageChangesButton small variant="quiet" icon={Trash2} changes={[createUnsetChange(path)]}>
        {t(PROVIDER_MESSAGES.remove)}
      </StageChangesButton>
    </>
  );
  return (
    <Card
      aria-label={id}
      title={<span className="wrap-anywhere">{id}</span>}
      hint={t(PROVIDER_MESSAGES.count(models.length))}
      actions={actions}
    >
      <div className="grid gap-x-10 gap-y-6 *:min-w-0 lg:grid-cols-2">
        <SettingFields view={view} paths={fieldPaths} />
        <div className="flex flex-col gap-3">
          {models.length > 0 && (
            <ModelTable view={view} path={modelsPath} models={models.slice(0, MAX_VISIBLE_MODELS)} />
          )}
          {models.length > MAX_VISIBLE_MODELS && (
            <Link href={getSettingsHref(modelsPath)} className="link">
              {t(MODELS_PAGE_MESSAGES.seeAll(models.length))}
            </Link>
          )}
          <SubtreeFindings view={view} path={path} excludedPaths={fieldPaths} />
          <AddProviderModelForm
            path={modelsPath}
            length={Array.isArray(modelsValue) ? modelsValue.length : undefined}
            label={t(PROVIDER_MESSAGES.newModel(id))}
            existingKeys={models.flatMap((model) => getStringAtPath(model, ["id"]) ?? [])}
          />
        </div>
      </div>
    </Card>
  );
}

function ModelTable({ view: { t }, path, models }: { view: PageContext; path: JsonPath; models: unknown[] }) {
  return (
    <table className="w-full">
      <thead className="text-xs text-muted">
        <tr className="*:pb-1 *:text-right *:font-medium *:first:text-left">
          {Object.values(PROVIDER_MESSAGES.columns).map((column) => (
            <th key={column.en}>{t(column)}</th>
          ))}
          <td />
        </tr>
      </thead>
      <tbody>
        {models.map((model, index) => {
          const id = getStringAtPath(model, ["id"]) || "—";
          return (
            <tr key={index} className="border-t *:py-1.5">
              <td className="space-x-1.5">
                <Link href={getSettingsHref([...path, index])} className="link wrap-anywhere">
                  {id}
                </Link>
                {getValueAtPath(model, ["reasoning"]) === true && <Badge>{t(PROVIDER_MESSAGES.reasoning)}</Badge>}
                {getStringsAtPath(model, ["input"]).includes("image") && (
                  <Badge>{t(PROVIDER_MESSAGES.imageInput)}</Badge>
                )}
              </td>
              {["contextWindow", "maxTokens"].map((key) => {
                const tokenCount = getNumberAtPath(model, [key]);
                return (
                  <td key={key} className="pl-2 text-right tabular-nums">
                    {tokenCount === undefined ? "—" : formatNumber(tokenCount)}
                  </td>
                );
              })}
              <td className="w-9 text-right">
                <StageChangesButton
                  small
                  variant="quiet"
                  icon={Trash2}
                  aria-label={t(FIELD_GROUP_MESSAGES.remove(id))}
                  changes={[createUnsetChange([...path, index])]}
                />
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
