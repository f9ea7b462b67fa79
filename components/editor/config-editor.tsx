"use client";
import { ArrowUpRight } from "lucide";
import { useCallback, useState, type ComponentProps } from "react";
import { useDraft } from "@/components/draft/provider";
import { Icon } from "@/components/ui/icon";
import { Link } from "@/components/ui/link";
import { useTranslator } from "@/components/ui/locale";
import type { JsonPath } from "@/lib/formats/json-path";
import type { FieldLink } from "./config-language-features";
import { DraftEditor } from "./draft-editor";
import type { MonacoEditorInstance } from "./monaco";

/**
 * Editor for a config file, with schema-based completion and hover help, and a link from the cursor's line to its form
 * field.
 */
export function ConfigEditor({ mountPath, ...props }: { mountPath: JsonPath } & ComponentProps<typeof DraftEditor>) {
  const t = useTranslator();
  const [{ loadSourceHelp }] = useState(useDraft().actions);
  const [initialMountPath] = useState(mountPath);
  const [activeField, setActiveField] = useState<FieldLink>();
  const attachLanguageFeatures = useCallback(
    (editor: MonacoEditorInstance) => {
      const getHelp = (path: JsonPath) =>
        loadSourceHelp(path).then(
          (result) => (result.ok ? result.value : undefined),
          () => undefined,
        );
      const disposePromise = import("./config-language-features").then(({ registerConfigLanguageFeatures }) =>
        registerConfigLanguageFeatures(editor, { mountPath: initialMountPath, getHelp, onFieldChange: setActiveField }),
      );
      return () => void disposePromise.then((dispose) => dispose());
    },
    [loadSourceHelp, initialMountPath],
  );
  return (
    <div className="grid min-w-0 gap-1.5">
      <div className="flex min-h-6 flex-wrap items-center justify-between gap-x-4 text-xs text-muted">
        <span>
          {t({
            en: "Hover over a key for help. Ctrl/⌘ I suggests keys and values.",
            zh: "鼠标悬停在键上可查看说明；按 Ctrl/⌘ I 补全键和值。",
          })}
        </span>
        {activeField && (
          <Link href={activeField.href} className="link flex min-w-0 items-center gap-1">
            <span className="shrink-0">{t({ en: "Open its field:", zh: "在表单中打开：" })}</span>
            <code className="truncate">{activeField.name}</code>
            <Icon icon={ArrowUpRight} />
          </Link>
        )}
      </div>
      <DraftEditor {...props} language="json5" attachExtension={attachLanguageFeatures} />
    </div>
  );
}
