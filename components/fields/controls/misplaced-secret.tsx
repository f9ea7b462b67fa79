import { FileKey } from "lucide";
import { AsyncButton } from "@/components/draft/buttons";
import { useDraft } from "@/components/draft/provider";
import { useTranslator } from "@/components/ui/locale";
import { Notice } from "@/components/ui/notice";
import { createSetChange } from "@/lib/formats/change";
import type { JsonPath } from "@/lib/formats/json-path";
import { extractPastedSecret, isPossibleSecret, isVariableName } from "@/lib/formats/variable-name";
import { SECRET_FIELD_MESSAGES } from "../messages";

interface MisplacedSecretProps {
  path: JsonPath;
  /** The current text of the variable name input, which may be a secret. */
  text: string;
  /** The previous value of the variable name input, or an empty string if it had no value. */
  variableName: string;
  onStored(): void;
}

/**
 * Renders a warning that `text`, entered as a variable name, may be a secret, with a button that stores `text` in .env.
 */
export function MisplacedSecret({ path, text, variableName, onStored }: MisplacedSecretProps) {
  const t = useTranslator();
  const { actions, runAction, stageChanges } = useDraft();
  const hasVariableName = isVariableName(variableName) && !isPossibleSecret(variableName);

  async function storeSecret(): Promise<void> {
    const value = extractPastedSecret(text, hasVariableName ? variableName : "");
    const isStored = hasVariableName
      ? await stageChanges([{ kind: "env", name: variableName, value }])
      : (await stageChanges([createSetChange(path, value)])) && (await runAction(() => actions.moveSecretToEnv(path)));
    if (isStored) onStored();
  }

  const storeButton = (
    <AsyncButton small icon={FileKey} onPress={storeSecret}>
      {t(SECRET_FIELD_MESSAGES.storeIn(hasVariableName ? variableName : ".env"))}
    </AsyncButton>
  );
  return (
    <Notice role="alert" tone="warn" actions={storeButton} className="w-full text-[0.8125rem]">
      {t(SECRET_FIELD_MESSAGES.notVariableName)}
    </Notice>
  );
}
