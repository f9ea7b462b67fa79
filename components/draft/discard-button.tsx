import { RotateCcw } from "lucide";
import { useTranslator } from "@/components/ui/locale";
import { AsyncButton, ServerActionButton } from "./buttons";
import { DRAFT_BAR_MESSAGES } from "./messages";
import { useDraft } from "./provider";

const DISCARDED = { en: "Changes discarded.", zh: "已放弃改动。" };
const UNDO = { en: "Undo", zh: "撤销" };

/** Renders a button that discards the draft and then displays a toast with an Undo button. */
export function DiscardButton() {
  const t = useTranslator();
  const { actions, runAction, showToast } = useDraft();

  async function restoreDraft() {
    const result = await actions.restoreDraft();
    if (result.ok) showToast(undefined);
    return result;
  }

  async function discardDraft(): Promise<void> {
    if (!(await runAction(() => actions.discardDraft()))) return;
    const undoButton = (
      <ServerActionButton small icon={RotateCcw} action={restoreDraft}>
        {t(UNDO)}
      </ServerActionButton>
    );
    showToast({ tone: "good", message: t(DISCARDED), actions: undoButton });
  }

  return (
    <AsyncButton variant="quiet" onPress={discardDraft}>
      {t(DRAFT_BAR_MESSAGES.discard)}
    </AsyncButton>
  );
}
