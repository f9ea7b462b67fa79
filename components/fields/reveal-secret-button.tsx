"use client";
import { Eye, EyeOff } from "lucide";
import { useState } from "react";
import { AsyncButton } from "@/components/draft/buttons";
import { useDraft } from "@/components/draft/provider";
import { useTranslator } from "@/components/ui/locale";
import { FIELD_MESSAGES } from "./messages";

/** Button that fetches the secret for `mask` on click, and displays the secret until the next click. */
export function RevealSecretButton({ mask }: { mask: string }) {
  const t = useTranslator();
  const { actions, runAction, readOnly } = useDraft();
  const [revealed, setRevealed] = useState<{ mask: string; secret?: string }>();
  const secret = revealed?.mask === mask ? revealed.secret : undefined;
  const toggleSecret = async () =>
    setRevealed({ mask, secret: secret ? undefined : (await runAction(() => actions.revealSecret(mask)))?.value });
  if (readOnly) return null;
  return (
    <>
      <AsyncButton small variant="quiet" icon={secret ? EyeOff : Eye} onPress={toggleSecret}>
        {t(secret ? FIELD_MESSAGES.hide : FIELD_MESSAGES.reveal)}
      </AsyncButton>
      {secret && (
        <code className="rounded-md bg-warn-soft px-1.5 py-0.5 text-xs wrap-anywhere text-ink select-all">
          {secret}
        </code>
      )}
    </>
  );
}
