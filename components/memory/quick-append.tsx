"use client";
import { CornerDownLeft } from "lucide";
import { useState, type FormEvent } from "react";
import { usePendingInput } from "@/components/draft/pending-input";
import { useDraft } from "@/components/draft/provider";
import { Button } from "@/components/ui/button";
import { Input } from "@/components/ui/input";
import { useTranslator } from "@/components/ui/locale";
import { MEMORY_MESSAGES } from "./messages";

export function QuickAppendForm({ file, name }: { file: string; name: string }) {
  const t = useTranslator();
  const { stageChanges, readOnly } = useDraft();
  const [line, setLine] = useState("");

  async function appendLine(): Promise<void> {
    if (!line.trim()) return;
    setLine("");
    const text = `- ${line.trim().replace(/^- /, "")}\n`;
    if (!(await stageChanges([{ kind: "append", file, text }]))) setLine((currentLine) => currentLine || line);
  }

  const commit = usePendingInput(line.trim() || undefined, appendLine);

  function submit(event: FormEvent): void {
    event.preventDefault();
    void commit();
  }

  if (readOnly) return null;
  const label = t(MEMORY_MESSAGES.appendTo(name));
  return (
    <form onSubmit={submit} className="grid gap-1">
      <div className="flex gap-2">
        <Input aria-label={label} placeholder={label} value={line} onChange={({ target }) => setLine(target.value)} />
        <Button type="submit" icon={CornerDownLeft}>
          {t(MEMORY_MESSAGES.append)}
        </Button>
      </div>
      <p className="text-xs text-muted">{t(MEMORY_MESSAGES.appendHint)}</p>
    </form>
  );
}
