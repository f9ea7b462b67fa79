"use client";
import { Switch } from "@/components/ui/input";
import type { Change } from "@/lib/formats/change";
import { useDraft } from "./provider";
import { useOptimisticValue } from "./use-optimistic-value";

interface StageChangesSwitchProps {
  label: string;
  checked: boolean;
  /** The changes to stage when the switch is toggled. */
  changes: Change[];
}

/** Switch for a state that spans several settings, or that is on when a setting is absent. */
export function StageChangesSwitch({ label, checked, changes }: StageChangesSwitchProps) {
  const { stageChanges, readOnly } = useDraft();
  const [optimisticChecked, setOptimisticChecked] = useOptimisticValue(checked);
  function handleToggle(): void {
    // `changes` was built for the server-rendered `checked` value, so toggles are ignored until the server has
    // re-rendered.
    if (optimisticChecked !== checked) return;
    setOptimisticChecked(!checked);
    void stageChanges(changes);
  }
  return <Switch aria-label={label} checked={optimisticChecked} disabled={readOnly} onChange={handleToggle} />;
}
