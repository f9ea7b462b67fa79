"use client";
import { Wand } from "lucide";
import { useTransition } from "react";
import { Button, type ButtonProps } from "@/components/ui/button";
import { ignoreRepeatedClick } from "@/components/ui/repeated-click";
import type { Change } from "@/lib/formats/change";
import type { ActionResult } from "@/lib/view-models/actions/result";
import { useDraft } from "./provider";

interface AsyncButtonProps extends ButtonProps {
  onPress(): Promise<unknown>;
  /** Keeps the button enabled in read-only mode. Set only for actions that modify nothing. */
  allowInReadOnly?: boolean;
}

/**
 * Ignores clicks until the `onPress` transition has rendered, because the first click's changes may shift the paths
 * that the button targets.
 */
export function AsyncButton({ onPress, allowInReadOnly, disabled, ...props }: AsyncButtonProps) {
  const { readOnly } = useDraft();
  const [isPending, startTransition] = useTransition();
  const handleClick = () => isPending || startTransition(async () => void (await onPress()));
  return (
    <Button
      {...props}
      disabled={disabled || (readOnly && !allowInReadOnly)}
      aria-busy={isPending}
      onClick={ignoreRepeatedClick(handleClick)}
    />
  );
}

/** Button that adds `changes` to the draft. */
export function StageChangesButton({ changes, ...props }: { changes: Change[] } & ButtonProps) {
  const { stageChanges } = useDraft();
  return <AsyncButton {...props} onPress={() => stageChanges(changes)} />;
}

/** Button that calls `action`, a server action with bound arguments, and shows a toast if the action fails. */
export function ServerActionButton({
  action,
  ...props
}: { action(): Promise<ActionResult<unknown>>; allowInReadOnly?: boolean } & ButtonProps) {
  const { runAction } = useDraft();
  return <AsyncButton {...props} onPress={() => runAction(() => action())} />;
}

export function FixButton({ findingKey, ...props }: { findingKey: string } & ButtonProps) {
  const { actions } = useDraft();
  return <ServerActionButton small icon={Wand} {...props} action={() => actions.applyFix(findingKey)} />;
}
