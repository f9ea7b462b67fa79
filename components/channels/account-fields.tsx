import { useFormContext } from "react-hook-form";
import { InputField, SECRET_INPUT_PROPS } from "@/components/ui/form";
import { useTranslator } from "@/components/ui/locale";
import type { AccountValues } from "@/lib/view-models/actions/connections";
import type { LabeledChannelPreset } from "@/lib/view-models/channel-form";
import { NEW_ACCOUNT_MESSAGES } from "./messages";

/** Renders the fields for a new account of `preset` in the enclosing form. */
export function AccountFields({ preset, isFirstAccount }: { preset: LabeledChannelPreset; isFirstAccount: boolean }) {
  const t = useTranslator();
  const { control } = useFormContext<AccountValues>();
  return (
    <>
      <p className="text-muted">{t(preset.setupInstructions)}</p>
      {!isFirstAccount && (
        <InputField
          control={control}
          name="accountId"
          label={t(NEW_ACCOUNT_MESSAGES.id)}
          hint={t(NEW_ACCOUNT_MESSAGES.idHint)}
          required
        />
      )}
      {preset.credentials.map(({ key, label, isSecret }) => (
        <InputField
          key={key}
          control={control}
          name={key}
          label={t(label)}
          hint={isSecret && t(NEW_ACCOUNT_MESSAGES.secretHint)}
          required
          {...(isSecret && SECRET_INPUT_PROPS)}
        />
      ))}
      <InputField
        control={control}
        name="allowFrom"
        label={t(NEW_ACCOUNT_MESSAGES.allowFrom)}
        hint={t(NEW_ACCOUNT_MESSAGES.allowFromHint)}
        placeholder={preset.exampleSender}
      />
    </>
  );
}
