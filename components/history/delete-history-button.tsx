"use client";
import { Trash2 } from "lucide";
import { useState } from "react";
import { AsyncButton } from "@/components/draft/buttons";
import { useDraft } from "@/components/draft/provider";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { useTranslator } from "@/components/ui/locale";
import type { ActionResult } from "@/lib/view-models/actions/result";
import { HISTORY_MESSAGES } from "./messages";

export function DeleteHistoryButton({ deleteHistory }: { deleteHistory(): Promise<ActionResult<void>> }) {
  const t = useTranslator();
  const { readOnly, runAction, showToast } = useDraft();
  const [isConfirming, setIsConfirming] = useState(false);
  const closeDialog = () => setIsConfirming(false);
  const confirmDeletion = async () => {
    if (await runAction(() => deleteHistory())) showToast({ tone: "good", message: t(HISTORY_MESSAGES.deleted) });
    closeDialog();
  };
  const footer = (
    <>
      <Button onClick={closeDialog}>{t(HISTORY_MESSAGES.cancel)}</Button>
      <AsyncButton variant="danger" onPress={confirmDeletion}>
        {t(HISTORY_MESSAGES.confirmDelete)}
      </AsyncButton>
    </>
  );
  return (
    <>
      <Button icon={Trash2} disabled={readOnly} onClick={() => setIsConfirming(true)}>
        {t(HISTORY_MESSAGES.delete)}
      </Button>
      {isConfirming && (
        <Dialog title={t(HISTORY_MESSAGES.deleteTitle)} onClose={closeDialog} footer={footer}>
          <p>{t(HISTORY_MESSAGES.deleteWarning)}</p>
        </Dialog>
      )}
    </>
  );
}
