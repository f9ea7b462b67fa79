"use client";
import { FileKey } from "lucide";
import { useState, type ChangeEvent } from "react";
import { ServerActionButton } from "@/components/draft/buttons";
import { useDraft } from "@/components/draft/provider";
import { Combobox } from "@/components/ui/combobox";
import { Input, Select } from "@/components/ui/input";
import { useTranslator } from "@/components/ui/locale";
import { getStringAtPath, isObject } from "@/lib/formats/json-path";
import { containsMask } from "@/lib/formats/mask";
import { isPossibleSecret } from "@/lib/formats/variable-name";
import { JSON_CODEC } from "../codecs";
import type { ControlProps } from "../control-props";
import { FieldFrame } from "../field-frame";
import { FIELD_MESSAGES, SECRET_FIELD_MESSAGES } from "../messages";
import { useField, type FieldState } from "../use-field";
import { MisplacedSecret } from "./misplaced-secret";

type SecretKind = keyof typeof SECRET_FIELD_MESSAGES.kinds;

const parseVariableName = (value: unknown) =>
  typeof value === "string" ? /^\$\{([^}]*)\}$/.exec(value)?.[1] : undefined;

function getSecretKind(value: unknown): SecretKind {
  if (isObject(value)) return "reference";
  return parseVariableName(value) === undefined ? "literal" : "variable";
}

function getVariableName(value: unknown): string {
  return (
    parseVariableName(value) ??
    (getStringAtPath(value, ["source"]) === "env" ? getStringAtPath(value, ["id"]) : undefined) ??
    ""
  );
}

/**
 * Edits a secret as a literal, a `${VAR}` reference or a SecretRef. A stored literal is received as a mask, and typing
 * replaces it.
 */
export function SecretControl(field: ControlProps) {
  const t = useTranslator();
  const { actions } = useDraft();
  const state = useField(field, {
    ...JSON_CODEC,
    validate: (value) => (parseVariableName(value) === undefined ? undefined : SECRET_FIELD_MESSAGES.invalidVariable),
  });
  const [selectedKind, setSelectedKind] = useState<SecretKind>();
  const { value } = state;
  const kind = selectedKind ?? getSecretKind(value);
  /** The field's value before the first keystroke since the input received focus. */
  const [editStart, setEditStart] = useState<{ value: unknown }>();
  /**
   * Text in the variable name input that may be a secret. The text is not staged, because variable names are displayed
   * and saved unmasked.
   */
  const [misplacedText, setMisplacedText] = useState<string>();
  const initialValue = editStart ? editStart.value : value;

  const updateValue = (next: unknown) => {
    setSelectedKind(kind);
    setEditStart({ value: initialValue });
    setMisplacedText(undefined);
    // Clearing the input restores `initialValue` if that value was hidden, so that the user cannot delete a value that
    // was never displayed.
    const wasHidden =
      getSecretKind(initialValue) !== kind || (typeof initialValue === "string" && containsMask(initialValue));
    const isCleared = next === "" || (getStringAtPath(next, ["id"]) === "" && Boolean(getStringAtPath(value, ["id"])));
    const nextValue = isCleared && wasHidden && initialValue !== undefined ? initialValue : next;
    state.setText(nextValue === "" && field.role === "property" ? "" : JSON.stringify(nextValue));
  };
  const setVariableName = (text: string, createValue: (name: string) => unknown) => {
    const name = text.trim().replace(/^\$\{?(\w*)\}?$/, "$1");
    if (!isPossibleSecret(name) || field.suggestions?.includes(name)) return updateValue(createValue(name));
    setSelectedKind(kind);
    // The first characters of a typed secret were already staged as a variable name, so `initialValue` is restored.
    if (value !== initialValue) state.setText(JSON_CODEC.encode(initialValue));
    setMisplacedText(text);
  };
  const selectKind = (nextKind: SecretKind | undefined) => {
    setMisplacedText(undefined);
    setSelectedKind(nextKind);
  };
  const inputProps = {
    ...state.inputProps,
    onBlur() {
      state.inputProps.onBlur();
      setEditStart(undefined);
      // On blur, clear `selectedKind` so that the kind is derived from the value again.
      if (value !== undefined && getSecretKind(value) === kind) setSelectedKind(undefined);
    },
  };
  const isTypedLiteral = state.isDirty && value !== initialValue;
  const literal = typeof value === "string" && (getSecretKind(value) === "literal" || isTypedLiteral) ? value : "";
  const availableKinds = (["literal", "variable", "reference"] as const).filter(
    (secretKind) => secretKind !== "reference" || field.referenceSources || isObject(value),
  );

  const moveToEnvButton = kind === "literal" && literal && !field.messages.some(({ fix }) => fix && !state.isDirty) && (
    <ServerActionButton
      small
      variant="quiet"
      icon={FileKey}
      action={() => actions.moveSecretToEnv(field.path)}
      onMouseUp={() => setSelectedKind(undefined)}
    >
      {t(SECRET_FIELD_MESSAGES.moveToEnv)}
    </ServerActionButton>
  );
  return (
    <FieldFrame field={field} state={state} actions={moveToEnvButton}>
      <div className="flex min-w-0 grow flex-wrap gap-1.5">
        {kind === "literal" && (
          <Input
            {...inputProps}
            type="password"
            autoComplete="new-password"
            value={containsMask(literal) ? "" : literal}
            placeholder={containsMask(literal) ? t(SECRET_FIELD_MESSAGES.hidden) : undefined}
            onChange={(event) => updateValue(event.target.value)}
            className="grow basis-40"
          />
        )}
        {kind === "variable" && (
          <Combobox
            {...inputProps}
            suggestions={field.suggestions}
            type={misplacedText === undefined ? "text" : "password"}
            value={misplacedText ?? parseVariableName(value) ?? ""}
            placeholder="MY_API_KEY"
            onChange={({ target }) => setVariableName(target.value, (name) => name && `\${${name}}`)}
            className="grow basis-40 font-mono"
          />
        )}
        {kind === "reference" && (
          <SecretRefInputs
            sources={field.referenceSources ?? []}
            value={value}
            inputProps={inputProps}
            misplacedText={misplacedText}
            onChange={updateValue}
            onVariableNameChange={setVariableName}
          />
        )}
        <Select
          aria-label={t(FIELD_MESSAGES.shape(field.label))}
          value={kind}
          disabled={inputProps.disabled}
          onChange={(event) => selectKind(event.target.value as SecretKind)}
        >
          {availableKinds.map((secretKind) => (
            <option key={secretKind} value={secretKind}>
              {t(SECRET_FIELD_MESSAGES.kinds[secretKind])}
            </option>
          ))}
        </Select>
        {misplacedText !== undefined && (
          <MisplacedSecret
            path={field.path}
            text={misplacedText}
            variableName={getVariableName(value)}
            onStored={() => selectKind(undefined)}
          />
        )}
      </div>
    </FieldFrame>
  );
}

interface SecretRefInputsProps {
  sources: string[];
  value: unknown;
  inputProps: FieldState["inputProps"];
  misplacedText?: string;
  onChange(reference: object): void;
  onVariableNameChange(text: string, createValue: (name: string) => object): void;
}

function SecretRefInputs({
  sources,
  value,
  inputProps: { id, ...inputProps },
  misplacedText,
  onChange,
  onVariableNameChange,
}: SecretRefInputsProps) {
  const t = useTranslator();
  const defaultReference = { source: sources[0] ?? "env", provider: "default", id: "" };
  const reference = { ...defaultReference, ...(isObject(value) && value) };
  const getInputProps = (key: keyof typeof defaultReference) => ({
    ...inputProps,
    "aria-label": t(SECRET_FIELD_MESSAGES.parts[key]),
    value: getStringAtPath(reference, [key]) ?? "",
    onChange: ({ target }: { target: { value: string } }) => onChange({ ...reference, [key]: target.value }),
  });
  const variableNameProps = reference.source === "env" && {
    ...(misplacedText !== undefined && { type: "password", value: misplacedText }),
    onChange: ({ target }: ChangeEvent<HTMLInputElement>) =>
      onVariableNameChange(target.value, (name) => ({ ...reference, id: name })),
  };
  return (
    <div className="flex w-full gap-1.5 flex-wrap">
      <Select {...getInputProps("source")} className="shrink-0">
        {[...new Set([...sources, getStringAtPath(reference, ["source"]) ?? ""])].map((source) => (
          <option key={source}>{source}</option>
        ))}
      </Select>
      <Input
        {...getInputProps("provider")}
        placeholder={t(SECRET_FIELD_MESSAGES.parts.provider)}
        className="grow basis-20"
      />
      <Input
        {...getInputProps("id")}
        {...variableNameProps}
        id={id}
        placeholder={t(SECRET_FIELD_MESSAGES.parts.id)}
        className="grow basis-44 font-mono"
      />
    </div>
  );
}
