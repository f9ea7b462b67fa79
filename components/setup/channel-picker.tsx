import { useFormContext, useWatch } from "react-hook-form";
import { AccountFields } from "@/components/channels/account-fields";
import { SelectField, useValuesPerOption } from "@/components/ui/form";
import { useTranslator } from "@/components/ui/locale";
import type { AccountValues } from "@/lib/view-models/actions/connections";
import type { LabeledChannelPreset } from "@/lib/view-models/channel-form";
import { SETUP_MESSAGES } from "./messages";

export function ChannelPicker({ channels }: { channels: LabeledChannelPreset[] }) {
  const t = useTranslator();
  const { control } = useFormContext<AccountValues>();
  const selectedId = useWatch({ control, name: "channel" });
  const preset = channels.find(({ id }) => id === selectedId);
  // Channels share field names such as `botToken`, so each channel keeps its own values.
  const fieldNames = ["allowFrom", ...channels.flatMap(({ credentials }) => credentials.map(({ key }) => key))];
  const switchChannel = useValuesPerOption(() => Object.fromEntries(fieldNames.map((name) => [name, ""])));
  return (
    <>
      <SelectField
        control={control}
        name="channel"
        label={t(SETUP_MESSAGES.channelPrompt)}
        onValueChange={switchChannel}
      >
        <option value="">{t(SETUP_MESSAGES.noChannel)}</option>
        {channels.map(({ id, name }) => (
          <option key={id} value={id}>
            {t(name)}
          </option>
        ))}
      </SelectField>
      {preset && <AccountFields key={preset.id} preset={preset} isFirstAccount />}
    </>
  );
}
