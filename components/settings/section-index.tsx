import { FieldMessages } from "@/components/fields/field-messages";
import { getFieldMessages } from "@/components/fields/field-props";
import { FIELD_GROUP_MESSAGES } from "@/components/fields/messages";
import { SettingFields } from "@/components/fields/setting-fields";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { Link } from "@/components/ui/link";
import { countValues } from "@/lib/formats/json-path";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import {
  getChildKeys,
  getFieldHelp,
  getFieldLabel,
  getSettingField,
  isFieldGroup,
  type SettingField,
} from "@/lib/view-models/form/field";
import { getFieldAnchor, getSettingsHref } from "@/lib/view-models/links";
import type { PageContext } from "@/lib/view-models/page-context";
import { SETTINGS_PAGE_MESSAGES } from "./messages";

/** Index of the config root: fields for the top-level keys that are not sections, followed by one card per section. */
export function SectionIndex({ view }: { view: PageContext }) {
  const rootField = getSettingField(view.installation, []);
  const fields = getChildKeys(rootField).map((key) => getSettingField(view.installation, [key]));
  const isSection = (field: SettingField) => field.isKnown && isFieldGroup(field);
  const sections = fields.filter(isSection).sort((a, b) => Number(!!b.guide?.common) - Number(!!a.guide?.common));
  const nonSectionFields = fields.filter((field) => !isSection(field) && field.value !== undefined);
  return (
    <>
      <FieldMessages messages={getFieldMessages(view, rootField, false)} />
      {nonSectionFields.length > 0 && (
        <Card>
          <SettingFields view={view} paths={nonSectionFields.slice(0, 100).map(({ path }) => path)} />
        </Card>
      )}
      <SectionCardList
        view={view}
        title={SETTINGS_PAGE_MESSAGES.inUse}
        fields={sections.filter(({ value }) => value !== undefined)}
      />
      <SectionCardList
        view={view}
        title={SETTINGS_PAGE_MESSAGES.notSet}
        fields={sections.filter(({ value }) => value === undefined)}
      />
    </>
  );
}

function SectionCardList({ view, title, fields }: { view: PageContext; title: LocalizedText; fields: SettingField[] }) {
  const { t } = view;
  if (fields.length === 0) return null;
  return (
    <section>
      <h2 className="mb-2.5 text-base font-semibold">{t(title)}</h2>
      <ul className="grid gap-2.5 sm:grid-cols-2 lg:grid-cols-3">
        {fields.map((field) => {
          const [help, valueCount, [firstMessage]] = [
            getFieldHelp(field),
            countValues(field.value),
            getFieldMessages(view, field, true),
          ];
          return (
            <li key={field.path[0]} id={getFieldAnchor(field.path)} className="grid">
              <Link
                href={getSettingsHref(field.path)}
                className="min-w-0 rounded-xl border bg-surface p-3.5 hover:border-layer"
              >
                <span className="flex flex-wrap items-baseline gap-x-2">
                  <span className="font-semibold">{t(getFieldLabel(field))}</span>
                  <code className="grow text-xs text-muted">{field.path[0]}</code>
                  {valueCount > 0 && (
                    <Badge tone={firstMessage && firstMessage.tone !== "neutral" ? firstMessage.tone : "layer"}>
                      {t(FIELD_GROUP_MESSAGES.setCount(valueCount))}
                    </Badge>
                  )}
                </span>
                {help && <span className="mt-1 line-clamp-2 text-[0.8125rem] text-muted">{t(help)}</span>}
              </Link>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
