"use client";
import { useState } from "react";
import { AsyncButton } from "@/components/draft/buttons";
import { usePendingInput } from "@/components/draft/pending-input";
import { useDraft } from "@/components/draft/provider";
import { Textarea } from "@/components/ui/input";
import { useTranslator } from "@/components/ui/locale";
import type { ActionResult } from "@/lib/view-models/actions/result";
import { HEARTBEAT_SCRATCH_MESSAGES } from "./form-messages";

interface HeartbeatScratchFormProps {
  text: string;
  revision: number;
  /** Undefined when the text is read-only. */
  save?(baseRevision: number, text: string): Promise<ActionResult<void>>;
}

export function HeartbeatScratchForm({ text, revision, save }: HeartbeatScratchFormProps) {
  const t = useTranslator();
  const { readOnly, runAction } = useDraft();
  // The edit records the revision at which typing started, because the agent may write to the scratch concurrently.
  const [edit, setEdit] = useState<{ text: string; revision: number }>();
  async function submitEdit(): Promise<ActionResult<void>> {
    const result = await save!(edit!.revision, edit!.text);
    if (result.ok) setEdit((latestEdit) => (latestEdit === edit ? undefined : latestEdit));
    return result;
  }
  const commit = usePendingInput(edit, () => runAction(submitEdit));
  return (
    <div className="grid justify-items-end gap-2">
      <Textarea
        aria-label={t(HEARTBEAT_SCRATCH_MESSAGES.label)}
        className="min-h-40 font-mono"
        readOnly={readOnly || !save}
        value={edit?.text ?? text}
        onChange={({ target }) => setEdit({ revision, ...edit, text: target.value })}
      />
      {save && (
        <AsyncButton variant="primary" disabled={!edit} onPress={commit}>
          {t(HEARTBEAT_SCRATCH_MESSAGES.submit)}
        </AsyncButton>
      )}
    </div>
  );
}
