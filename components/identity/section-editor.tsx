import { Trash2 } from "lucide";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Input, Textarea } from "@/components/ui/input";
import { useTranslator } from "@/components/ui/locale";
import { Notice } from "@/components/ui/notice";
import { ignoreRepeatedClick } from "@/components/ui/repeated-click";
import { normalizeLineEndings } from "@/lib/formats/lines";
import { removeSection, setSectionBody, setSectionTitle, type MarkdownSection } from "@/lib/formats/markdown/sections";
import type { Span } from "@/lib/formats/position";
import { WORKSPACE_EDITOR_MESSAGES } from "./editor-messages";
import type { InputBindingProps, TextBinding } from "./use-text-binding";

/** Above this length, textarea layout is too slow for typing. */
const MAX_BODY_CHARS = 50_000;

export function bindSectionBody(
  { baseText, bindInput }: TextBinding,
  id: string,
  section: MarkdownSection,
): InputBindingProps {
  const body = normalizeLineEndings(baseText.slice(section.body.start, section.body.end));
  return bindInput(id, body, (value) => setSectionBody(baseText, section, value));
}

export function TruncationBadge({ span, truncatedSpans }: { span: Span; truncatedSpans: readonly Span[] }) {
  const t = useTranslator();
  const overlappingSpan = truncatedSpans.find(({ start, end }) => start < span.end && end > span.start);
  if (!overlappingSpan) return null;
  return (
    <Badge tone="danger" className="shrink-0">
      {t(
        overlappingSpan.start <= span.start && overlappingSpan.end >= span.end
          ? WORKSPACE_EDITOR_MESSAGES.fullyTruncated
          : WORKSPACE_EDITOR_MESSAGES.partlyTruncated,
      )}
    </Badge>
  );
}

interface SectionEditorProps {
  position: number;
  section: MarkdownSection;
  textBinding: TextBinding;
  setText(text: string): void;
  truncatedSpans: readonly Span[];
}

export function SectionEditor({ position, section, textBinding, setText, truncatedSpans }: SectionEditorProps) {
  const t = useTranslator();
  const { baseText, bindInput } = textBinding;
  const { level, title, body } = section;
  return (
    <div className="grid gap-1.5 border-l-2 border-layer-line pl-3">
      <div className="flex items-center gap-2">
        {level === 0 ? (
          <span className="grow text-muted">{t(WORKSPACE_EDITOR_MESSAGES.preamble)}</span>
        ) : (
          <>
            <code aria-hidden className="shrink-0 text-layer">
              {"#".repeat(level)}
            </code>
            <Input
              aria-label={t(WORKSPACE_EDITOR_MESSAGES.heading(position))}
              className="font-semibold"
              {...bindInput(`title ${position}`, title, (value) => setSectionTitle(baseText, section, value))}
            />
          </>
        )}
        <TruncationBadge span={body} truncatedSpans={truncatedSpans} />
        {level > 0 && (
          <Button
            small
            variant="quiet"
            icon={Trash2}
            aria-label={t(WORKSPACE_EDITOR_MESSAGES.remove(title))}
            onClick={ignoreRepeatedClick(() => setText(removeSection(baseText, section)))}
          />
        )}
      </div>
      {body.end - body.start > MAX_BODY_CHARS ? (
        <Notice>{t(WORKSPACE_EDITOR_MESSAGES.tooLong)}</Notice>
      ) : (
        <Textarea
          aria-label={t(
            level === 0 ? WORKSPACE_EDITOR_MESSAGES.preamble : WORKSPACE_EDITOR_MESSAGES.sectionBody(title),
          )}
          className="min-h-9!"
          {...bindSectionBody(textBinding, `body ${position}`, section)}
        />
      )}
    </div>
  );
}
