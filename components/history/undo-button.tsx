import { RotateCcw } from "lucide";
import { AsyncButton } from "@/components/draft/buttons";
import { useDraft } from "@/components/draft/provider";
import { useTranslator } from "@/components/ui/locale";
import { HISTORY_MESSAGES } from "./messages";

/** Button in the save confirmation toast that reverts the history entry `historyId`. */
export function UndoButton({ historyId }: { historyId: string }) {
  const t = useTranslator();
  const { actions, runAction, showToast } = useDraft();
  const handleUndo = async () => {
    const result = await runAction(() => actions.undoSave(historyId));
    if (result)
      showToast({ tone: result.value ? "warn" : "good", message: result.value ?? t(HISTORY_MESSAGES.undone) });
  };
  return (
    <AsyncButton small icon={RotateCcw} onPress={handleUndo}>
      {t(HISTORY_MESSAGES.undo)}
    </AsyncButton>
  );
}
