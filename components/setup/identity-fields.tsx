import { useFormContext } from "react-hook-form";
import { InputField } from "@/components/ui/form";
import { useTranslator } from "@/components/ui/locale";
import type { SetupValues } from "@/lib/view-models/actions/setup";
import { SETUP_MESSAGES } from "./messages";

export function IdentityFields() {
  const t = useTranslator();
  const { control } = useFormContext<SetupValues>();
  return (
    <div className="grid gap-4 sm:grid-cols-2">
      <InputField control={control} name="name" label={t(SETUP_MESSAGES.name)} required />
      <InputField control={control} name="emoji" label={t(SETUP_MESSAGES.emoji)} />
      <InputField control={control} name="callMe" label={t(SETUP_MESSAGES.userName)} />
      <InputField control={control} name="timeZone" label={t(SETUP_MESSAGES.timeZone)} />
    </div>
  );
}
