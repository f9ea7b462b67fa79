"use client";
import { InlineForm } from "@/components/fields/inline-form";
import { FIELD_MESSAGES } from "@/components/fields/messages";
import { useTranslator } from "@/components/ui/locale";
import { buildAddModelChange, getModelChain, type ModelSetting } from "@/lib/changes/model-chain";
import { createAppendChange } from "@/lib/formats/change";
import type { JsonPath } from "@/lib/formats/json-path";
import { MODEL_CHAIN_MESSAGES } from "./messages";

export function AddChainModelForm({ setting, suggestions }: { setting: ModelSetting; suggestions: string[] }) {
  const t = useTranslator();
  const chain = getModelChain(setting);
  const existingKeys = chain.map(({ ref }) => ref);
  const label = t(chain[0]?.isPrimary ? MODEL_CHAIN_MESSAGES.addFallback : MODEL_CHAIN_MESSAGES.addPrimary);
  return (
    <InlineForm
      label={label}
      placeholder={label}
      buttonLabel={t(FIELD_MESSAGES.add)}
      schema={{ type: "string" }}
      existingKeys={existingKeys}
      suggestions={suggestions.filter((ref) => !existingKeys.includes(ref))}
      createChange={(ref) => buildAddModelChange(setting, ref)}
    />
  );
}

/** `length` is the length of the array at `path`, or `undefined` when the array does not exist. */
export function AddProviderModelForm({
  path,
  length,
  ...props
}: {
  path: JsonPath;
  length?: number;
  label: string;
  existingKeys: string[];
}) {
  const t = useTranslator();
  const createChange = (id: string) => createAppendChange(path, length, { id, name: id });
  return (
    <InlineForm
      {...props}
      placeholder={props.label}
      buttonLabel={t(FIELD_MESSAGES.add)}
      schema={{ type: "string" }}
      createChange={createChange}
    />
  );
}
