import { useFormContext, useWatch } from "react-hook-form";
import { InputField, SECRET_INPUT_PROPS, SelectField, useValuesPerOption } from "@/components/ui/form";
import { useTranslator } from "@/components/ui/locale";
import { PROVIDER_PRESETS } from "@/lib/content/presets/providers";
import type { ProviderValues } from "@/lib/view-models/actions/connections";
import { NEW_PROVIDER_MESSAGES } from "./messages";

const findPreset = (presetId: string | undefined) => PROVIDER_PRESETS.find(({ id }) => id === presetId);

/** Returns the values that selecting the service `presetId` fills in. The API key is not one of them. */
export function getProviderDefaults(presetId: string) {
  const { id = "", api = "openai-completions", baseUrl = "", models = [] } = findPreset(presetId) ?? {};
  return { id, api, baseUrl, models: models.map((model) => model.id).join(", ") };
}

/** Renders the fields for a new provider in the enclosing form. */
export function ProviderFields({ adapters }: { adapters: readonly string[] }) {
  const t = useTranslator();
  const { control } = useFormContext<ProviderValues>();
  const preset = findPreset(useWatch({ control, name: "presetId" }));
  // Edits are kept per service, so that one service's address never receives another's key.
  const switchPreset = useValuesPerOption(getProviderDefaults);
  return (
    <>
      <SelectField
        control={control}
        name="presetId"
        label={t(NEW_PROVIDER_MESSAGES.preset)}
        onValueChange={switchPreset}
      >
        <option value="">{t(NEW_PROVIDER_MESSAGES.other)}</option>
        {Object.entries(NEW_PROVIDER_MESSAGES.groups).map(([group, label]) => (
          <optgroup key={group} label={t(label)}>
            {PROVIDER_PRESETS.filter((candidate) => candidate.group === group).map(({ id, name }) => (
              <option key={id} value={id}>
                {t(name)}
              </option>
            ))}
          </optgroup>
        ))}
      </SelectField>
      <div className="grid gap-4 sm:grid-cols-2">
        <InputField
          control={control}
          name="id"
          label={t(NEW_PROVIDER_MESSAGES.id)}
          hint={t(NEW_PROVIDER_MESSAGES.idHint)}
          required
          placeholder="my-server"
        />
        <SelectField control={control} name="api" label={t(NEW_PROVIDER_MESSAGES.api)}>
          {adapters.map((adapter) => (
            <option key={adapter}>{adapter}</option>
          ))}
        </SelectField>
        <InputField
          control={control}
          name="baseUrl"
          label={t(NEW_PROVIDER_MESSAGES.baseUrl)}
          hint={preset?.alternateUrls && `${t(NEW_PROVIDER_MESSAGES.otherUrls)} ${preset.alternateUrls.join(" · ")}`}
          frameClassName="sm:col-span-2"
          required
          placeholder="https://example.com/v1"
        />
        {!preset?.placeholderKey && (
          <InputField
            control={control}
            name="apiKey"
            label={t(NEW_PROVIDER_MESSAGES.apiKey)}
            hint={t(NEW_PROVIDER_MESSAGES.apiKeyHint)}
            frameClassName="sm:col-span-2"
            {...SECRET_INPUT_PROPS}
          />
        )}
        <InputField
          control={control}
          name="models"
          label={t(NEW_PROVIDER_MESSAGES.models)}
          hint={t(NEW_PROVIDER_MESSAGES.modelsHint)}
          frameClassName="sm:col-span-2"
          required
        />
      </div>
    </>
  );
}
