"use client";
import { useEffect } from "react";
import { useTranslator } from "@/components/ui/locale";
import { Notice } from "@/components/ui/notice";
import type { MaskedConflict } from "@/lib/view-models/conflict";
import { AsyncButton } from "./buttons";
import { useDraft } from "./provider";

const SIDES = [
  { side: "mine", title: { en: "Yours", zh: "你的改动" }, keep: { en: "Keep yours", zh: "保留我的" } },
  {
    side: "theirs",
    title: { en: "On disk", zh: "磁盘上的内容" },
    keep: { en: "Keep what is on disk", zh: "保留磁盘上的" },
  },
] as const;

const NO_VALUE = { en: "(none)", zh: "（无）" };

interface ConflictChoiceProps {
  conflict: MaskedConflict;
  onKeep(side: "mine" | "theirs"): Promise<unknown>;
}

export function ConflictChoice({ conflict, onKeep }: ConflictChoiceProps) {
  const t = useTranslator();
  return (
    <div data-conflict={conflict.name} className="grid gap-3 rounded-xl border border-warn/50 p-3 sm:grid-cols-2">
      <Notice tone="warn" role="alert" className="sm:col-span-2">
        {conflict.message.includes(conflict.name) || <span className="mr-2 font-mono text-xs">{conflict.name}</span>}
        {conflict.message}
      </Notice>
      {SIDES.map(({ side, title, keep }) => (
        <div key={side} className="flex min-w-0 flex-col gap-2">
          <p className="font-semibold">{t(title)}</p>
          <pre
            tabIndex={0}
            className="max-h-56 grow overflow-auto rounded-lg bg-sunken p-2 text-xs wrap-anywhere whitespace-pre-wrap"
          >
            {conflict[side] || <i className="text-muted">{t(NO_VALUE)}</i>}
          </pre>
          <AsyncButton onPress={() => onKeep(side)}>{t(keep)}</AsyncButton>
        </div>
      ))}
    </div>
  );
}

/** Renders `conflicts` inline, next to the affected form field or editor, with buttons that resolve each conflict. */
export function ConflictList({ conflicts }: { conflicts: readonly MaskedConflict[] }) {
  const { actions, runAction } = useDraft();
  // A new conflict shifts the editor down, which can move the cursor's line out of the viewport, so the focused editor
  // is scrolled into view.
  useEffect(() => {
    if (conflicts.length > 0) document.querySelector("textarea:focus")?.scrollIntoView({ block: "nearest" });
  }, [conflicts.length]);
  return conflicts.map((conflict) => (
    <ConflictChoice
      key={conflict.id}
      conflict={conflict}
      onKeep={(side) => runAction(() => actions.resolveDraftConflict(conflict.id, side))}
    />
  ));
}
