"use client";
import { Pencil, Plus } from "lucide";
import { useEffect, useEffectEvent, useRef, useState, useTransition, type FormEvent, type ReactNode } from "react";
import { usePendingInput } from "@/components/draft/pending-input";
import { useDraft } from "@/components/draft/provider";
import { Button, getIconButtonProps } from "@/components/ui/button";
import { Combobox } from "@/components/ui/combobox";
import { useTranslator } from "@/components/ui/locale";
import { createAppendChange, createMoveChange, createSetChange, type Change } from "@/lib/formats/change";
import type { JsonPath } from "@/lib/formats/json-path";
import { parseInputText } from "@/lib/schema/input-text";
import type { SchemaNode } from "@/lib/schema/node";
import { validateValue } from "@/lib/schema/validate";
import { FieldMessages } from "./field-messages";
import { FIELD_MESSAGES } from "./messages";

interface InlineFormProps {
  label: string;
  placeholder?: string;
  buttonLabel: ReactNode;
  schema: SchemaNode;
  /** Keys that already exist and are rejected as duplicates. */
  existingKeys?: readonly string[];
  suggestions?: readonly string[];
  initialText?: string;
  createChange(text: string): Change;
  onDone?(): void;
}

/**
 * Renders a single-input form. Its text is passed to `createChange` and staged on submit, or before the next review,
 * navigation or draft action.
 */
export function InlineForm({
  label,
  placeholder,
  buttonLabel,
  schema,
  existingKeys,
  suggestions,
  initialText = "",
  createChange,
  onDone,
}: InlineFormProps) {
  const t = useTranslator();
  const { stageChanges, readOnly } = useDraft();
  const [text, setText] = useState(initialText);
  const [isPending, startTransition] = useTransition();
  const isModified = text.trim() !== "" && text !== initialText;
  const validateInput = (name: string) =>
    existingKeys?.includes(name)
      ? FIELD_MESSAGES.nameTaken
      : validateValue(schema, parseInputText(schema, name))[0]?.message;
  const validationError = isModified ? validateInput(text.trim()) : undefined;

  // Each added row shifts the form down, possibly behind the draft bar, so the focused form is scrolled into view.
  const formRef = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (!isPending && formRef.current?.matches(":focus-within")) formRef.current.scrollIntoView({ block: "nearest" });
  }, [isPending]);

  const queuedTexts = useRef<string[]>([]);
  function stageNextText(): void {
    const nextText = queuedTexts.current.shift();
    if (nextText === undefined) return;
    startTransition(async () =>
      (await stageChanges([createChange(nextText)])) ? onDone?.() : setText((typed) => typed || nextText),
    );
  }
  // The next queued text is staged only after the previous item has rendered, because `createChange` uses a stale list
  // length until then.
  const onRendered = useEffectEvent(stageNextText);
  useEffect(() => {
    if (!isPending) onRendered();
  }, [isPending]);
  // Text that fails schema validation is also staged, so that the review reports the error instead of silently omitting
  // the text.
  const commit = usePendingInput(isModified && !existingKeys?.includes(text.trim()) ? text : undefined, () => {
    queuedTexts.current.push(text.trim());
    setText("");
    if (!isPending) stageNextText();
  });

  function handleSubmit(event: FormEvent): void {
    event.preventDefault();
    if (!isModified) onDone?.();
    else if (!validationError) commit();
  }

  if (readOnly) return null;
  return (
    <form ref={formRef} className="grid gap-1.5 font-normal" onSubmit={handleSubmit}>
      <div className="flex max-w-md gap-1.5">
        <Combobox
          aria-label={label}
          placeholder={placeholder}
          autoFocus={!!initialText}
          aria-invalid={!!validationError}
          suggestions={suggestions}
          value={text}
          onChange={(event) => setText(event.target.value)}
          className="border-dashed"
        />
        <Button type="submit" icon={initialText ? undefined : Plus} aria-busy={isPending}>
          {buttonLabel}
        </Button>
      </div>
      <FieldMessages messages={validationError ? [{ tone: "danger", text: t(validationError) }] : []} />
    </form>
  );
}

interface AddFormProps {
  path: JsonPath;
  label: string;
  schema: SchemaNode;
  suggestions?: string[];
}

export function AddItemForm({ path, label, length, ...props }: AddFormProps & { length?: number }) {
  const t = useTranslator();
  const createChange = (text: string) => createAppendChange(path, length, parseInputText(props.schema, text));
  return (
    <InlineForm
      {...props}
      label={t(FIELD_MESSAGES.newItem(label))}
      placeholder={t(FIELD_MESSAGES.itemHint)}
      buttonLabel={t(FIELD_MESSAGES.add)}
      createChange={createChange}
    />
  );
}

export function AddEntryForm({
  path,
  label,
  initialValue,
  ...props
}: AddFormProps & { existingKeys: string[]; initialValue: unknown }) {
  const t = useTranslator();
  return (
    <InlineForm
      {...props}
      label={t(FIELD_MESSAGES.newKey(label))}
      placeholder={t(FIELD_MESSAGES.keyHint)}
      buttonLabel={t(FIELD_MESSAGES.add)}
      createChange={(key) => createSetChange([...path, key], initialValue)}
    />
  );
}

export function RenameEntryForm({ path }: { path: JsonPath }) {
  const t = useTranslator();
  const { readOnly } = useDraft();
  const [isOpen, setOpen] = useState(false);
  const name = String(path.at(-1));
  const label = `${t(FIELD_MESSAGES.rename)} ${name}`;
  if (!isOpen)
    return <Button {...getIconButtonProps(Pencil, label)} disabled={readOnly} onClick={() => setOpen(true)} />;
  return (
    <InlineForm
      label={t(FIELD_MESSAGES.name)}
      buttonLabel={t(FIELD_MESSAGES.rename)}
      schema={{ type: "string" }}
      initialText={name}
      createChange={(key) => createMoveChange(path, [...path.slice(0, -1), key])}
      onDone={() => setOpen(false)}
    />
  );
}
