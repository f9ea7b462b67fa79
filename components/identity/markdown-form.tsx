import { Plus, Wand } from "lucide";
import { useMemo, useState } from "react";
import { Button } from "@/components/ui/button";
import { Input, LabeledControl, Textarea } from "@/components/ui/input";
import { useTranslator } from "@/components/ui/locale";
import { Notice } from "@/components/ui/notice";
import { ignoreRepeatedClick } from "@/components/ui/repeated-click";
import {
  findFieldLines,
  getIdentityLineWarning,
  getLabelVariants,
  getMarkdownForm,
  getOverrideWarning,
  setMarkdownField,
} from "@/lib/content/markdown-forms";
import { isPlaceholderValue, relabelField } from "@/lib/formats/markdown/fields";
import { addSection, findSection, parseSections } from "@/lib/formats/markdown/sections";
import type { Span } from "@/lib/formats/position";
import type { IdentityRules } from "@/lib/openclaw/identity";
import { WORKSPACE_EDITOR_MESSAGES } from "./editor-messages";
import { bindSectionBody, SectionEditor, TruncationBadge } from "./section-editor";
import { useTextBinding } from "./use-text-binding";

const SECTION_PAGE_SIZE = 40;

interface MarkdownFormProps {
  name: string;
  identityRules: IdentityRules;
  text: string;
  setText(text: string): void;
  truncatedSpans: readonly Span[];
}

/**
 * Form for a Markdown file: the known fields and sections, followed by the other sections. Each control edits only its
 * own lines.
 */
export function MarkdownForm({ name, identityRules, text, setText, truncatedSpans }: MarkdownFormProps) {
  const t = useTranslator();
  const textBinding = useTextBinding(text, setText);
  const { baseText, bindInput } = textBinding;
  const [visibleCount, setVisibleCount] = useState(SECTION_PAGE_SIZE);
  const form = getMarkdownForm(name);
  const { lines, overrides, known, others } = useMemo(
    () => parseFormLayout(baseText, name, identityRules),
    [baseText, name, identityRules],
  );

  return (
    <div className="grid gap-5">
      <div className="grid gap-x-4 gap-y-3 empty:hidden sm:grid-cols-2">
        {form.fields.map((field, index) => {
          const line = lines[index];
          const parseWarning = form.isParsed && line && getIdentityLineWarning(line, field, identityRules);
          const applyFieldValue = (value: string) =>
            setMarkdownField(baseText, { form, field, identityRules, locale: t.locale }, value);
          const rewriteLabel = () => line && setText(relabelField(baseText, line, field.label.en));
          const placeholder = line && isPlaceholderValue(line.value) ? line.value.slice(1, -1) : undefined;
          const override = overrides[index];
          return (
            <div key={field.label.en} className="grid content-start gap-1.5">
              <LabeledControl label={t(field.label)} hint={field.hint && t(field.hint)}>
                <Input
                  placeholder={placeholder}
                  {...bindInput(`field ${index}`, placeholder ? "" : (line?.value ?? ""), applyFieldValue)}
                />
              </LabeledControl>
              {override && <Notice tone="warn">{t(override)}</Notice>}
              {parseWarning && (
                <Notice
                  tone="warn"
                  actions={
                    <Button small icon={Wand} onClick={rewriteLabel}>
                      {t(WORKSPACE_EDITOR_MESSAGES.rewrite)}
                    </Button>
                  }
                >
                  {t(parseWarning)}
                </Notice>
              )}
            </div>
          );
        })}
      </div>

      {form.sections.map(({ label, hint }, index) => {
        const section = known[index];
        const id = `known ${index}`;
        const createSection = (value: string) => (value ? addSection(baseText, t(label), value) : baseText);
        const title = (
          <>
            {t(label)} {section && <TruncationBadge span={section.body} truncatedSpans={truncatedSpans} />}
          </>
        );
        return (
          <LabeledControl key={label.en} label={title} hint={hint && t(hint)}>
            <Textarea {...(section ? bindSectionBody(textBinding, id, section) : bindInput(id, "", createSection))} />
          </LabeledControl>
        );
      })}

      <div className="grid gap-3">
        {others.length > 0 && lines.length + known.length > 0 && (
          <h2 className="font-semibold">{t(WORKSPACE_EDITOR_MESSAGES.otherSections)}</h2>
        )}
        {others.slice(0, visibleCount).map(({ section, sectionIndex }, index) => (
          <SectionEditor
            key={sectionIndex}
            position={index + 1}
            section={section}
            textBinding={textBinding}
            setText={setText}
            truncatedSpans={truncatedSpans}
          />
        ))}
        <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
          {others.length > visibleCount ? (
            <Button onClick={() => setVisibleCount(visibleCount + SECTION_PAGE_SIZE)}>
              {t(WORKSPACE_EDITOR_MESSAGES.more(others.length - visibleCount))}
            </Button>
          ) : (
            <Button
              icon={Plus}
              onClick={ignoreRepeatedClick(() =>
                setText(addSection(text, t(WORKSPACE_EDITOR_MESSAGES.newSection), "")),
              )}
            >
              {t(WORKSPACE_EDITOR_MESSAGES.add)}
            </Button>
          )}
          {lines.length > 0 && (
            <p className="text-xs text-muted">{t(WORKSPACE_EDITOR_MESSAGES.unknownLinesPreserved)}</p>
          )}
        </div>
      </div>
    </div>
  );
}

function parseFormLayout(text: string, name: string, identityRules: IdentityRules) {
  const form = getMarkdownForm(name);
  const sections = parseSections(text);
  const lines = findFieldLines(text, form, identityRules);
  const knownSections = form.sections.map((sectionDefinition) =>
    findSection(sections, getLabelVariants(sectionDefinition)),
  );
  const overrides = form.fields.map((field, index) =>
    form.isParsed ? getOverrideWarning(text, lines[index], field, identityRules) : undefined,
  );
  const otherSections = sections.flatMap((section, sectionIndex) => {
    const { level, start, end, body } = section;
    const fieldLines = lines.flatMap((field) =>
      field && field.line.start >= start && field.line.start < end ? field.line.text : [],
    );
    // The section under the file's title is omitted only when the field inputs already display all of its text.
    const isShownByFields =
      level <= 1 &&
      fieldLines.length > 0 &&
      countVisibleCharacters(fieldLines.join("")) === countVisibleCharacters(text.slice(body.start, body.end));
    const isEmptyPreamble = level === 0 && body.start === body.end && (sections.length > 1 || lines.length > 0);
    return isShownByFields || isEmptyPreamble || knownSections.includes(section) ? [] : { section, sectionIndex };
  });
  return { lines, overrides, known: knownSections, others: otherSections };
}

const countVisibleCharacters = (text: string) => text.replace(/\s/g, "").length;
