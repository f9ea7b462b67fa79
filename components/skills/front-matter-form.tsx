"use client";
import { useRef, useState } from "react";
import { useForm } from "react-hook-form";
import { usePendingInput } from "@/components/draft/pending-input";
import { useDraft } from "@/components/draft/provider";
import { useServerSyncEffect } from "@/components/draft/use-optimistic-value";
import { InputField, SwitchField, TextareaField } from "@/components/ui/form";
import { useTranslator } from "@/components/ui/locale";
import type { SkillForm } from "@/lib/changes/skills";
import type { ActionResult } from "@/lib/view-models/actions/result";
import { SKILL_DESCRIPTION_HINT, SKILL_FIELD_LABELS } from "./form-messages";

interface FrontMatterFormProps {
  form: SkillForm;
  readOnly: boolean;
  action(fields: Partial<SkillForm>): Promise<ActionResult<unknown>>;
}

const DEBOUNCE_MS = 400;
const PLACEHOLDER_EXAMPLES = {
  bins: "git, jq",
  anyBins: "curl, wget",
  env: "MY_API_KEY",
  primaryEnv: "MY_API_KEY",
  config: "browser.enabled",
  os: "linux, darwin",
};
const SWITCH_FIELDS = ["userInvocable", "hidden", "always"] as const;

/**
 * Form for a skill's front matter. The server rewrites the YAML, which keeps the YAML library out of the client bundle.
 */
export function FrontMatterForm({ form: serverForm, readOnly, action }: FrontMatterFormProps) {
  const t = useTranslator();
  const { runAction } = useDraft();
  const [isFocused, setFocused] = useState(false);
  const [inFlightCount, setInFlightCount] = useState(0);
  const { control, reset } = useForm({ defaultValues: serverForm });
  useServerSyncEffect(() => reset(serverForm), isFocused || inFlightCount > 0);
  const pendingEditRef = useRef<{ fields: Partial<SkillForm>; timer: ReturnType<typeof setTimeout> }>(undefined);

  const [hasUnsentFields, setHasUnsentFields] = useState(false);
  usePendingInput(hasUnsentFields || undefined, sendPendingEdit);

  async function sendPendingEdit(): Promise<void> {
    if (!pendingEditRef.current) return;
    const { fields, timer } = pendingEditRef.current;
    clearTimeout(timer);
    pendingEditRef.current = undefined;
    setHasUnsentFields(false);
    setInFlightCount((count) => count + 1);
    await runAction(() => action(fields));
    setInFlightCount((count) => count - 1);
  }

  function queueEdit(name: keyof SkillForm, value: string | boolean): void {
    setHasUnsentFields(true);
    clearTimeout(pendingEditRef.current?.timer);
    pendingEditRef.current = {
      fields: { ...pendingEditRef.current?.fields, [name]: value },
      timer: setTimeout(sendPendingEdit, typeof value === "boolean" ? 0 : DEBOUNCE_MS),
    };
  }

  function handleBlur(): void {
    setFocused(false);
    void sendPendingEdit();
  }

  const getFieldProps = (name: keyof SkillForm) => ({ control, name, label: t(SKILL_FIELD_LABELS[name]) });

  return (
    <fieldset
      disabled={readOnly}
      onFocus={() => setFocused(true)}
      onBlur={handleBlur}
      className="grid min-w-0 gap-3 sm:grid-cols-2"
    >
      <InputField
        {...getFieldProps("name")}
        onValueChange={(value) => queueEdit("name", value)}
        frameClassName="col-span-full"
      />
      <TextareaField
        {...getFieldProps("description")}
        onValueChange={(value) => queueEdit("description", value)}
        hint={t(SKILL_DESCRIPTION_HINT)}
        frameClassName="col-span-full"
      />
      {(Object.keys(PLACEHOLDER_EXAMPLES) as (keyof typeof PLACEHOLDER_EXAMPLES)[]).map((name) => (
        <InputField
          key={name}
          {...getFieldProps(name)}
          onValueChange={(value) => queueEdit(name, value)}
          placeholder={
            readOnly ? "" : t({ en: `e.g. ${PLACEHOLDER_EXAMPLES[name]}`, zh: `如 ${PLACEHOLDER_EXAMPLES[name]}` })
          }
        />
      ))}
      {SWITCH_FIELDS.map((name) => (
        <SwitchField
          key={name}
          {...getFieldProps(name)}
          onValueChange={(value) => queueEdit(name, value)}
          frameClassName="col-span-full"
        />
      ))}
    </fieldset>
  );
}
