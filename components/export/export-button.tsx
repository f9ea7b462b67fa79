"use client";
import { Download } from "lucide";
import { AsyncButton } from "@/components/draft/buttons";
import { useDraft } from "@/components/draft/provider";
import type { ActionResult } from "@/lib/view-models/actions/result";

interface ExportButtonProps {
  renderHtml(): Promise<ActionResult<string>>;
  title: string;
  children: string;
}

export function ExportButton({ renderHtml, ...props }: ExportButtonProps) {
  const { runAction } = useDraft();
  async function downloadExport() {
    const result = await runAction(() => renderHtml());
    if (!result) return;
    const objectUrl = URL.createObjectURL(new Blob([result.value], { type: "text/html" }));
    Object.assign(document.createElement("a"), { href: objectUrl, download: "openclaw-panorama.html" }).click();
    URL.revokeObjectURL(objectUrl);
  }
  return <AsyncButton {...props} allowInReadOnly icon={Download} onPress={downloadExport} />;
}
