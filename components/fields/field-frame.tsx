import clsx from "clsx";
import { RotateCcw } from "lucide";
import type { MouseEvent, ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { useTranslator } from "@/components/ui/locale";
import { MASK } from "@/lib/formats/mask";
import type { Translate } from "@/lib/i18n/localized-text";
import { formatInputText } from "@/lib/schema/input-text";
import type { ControlProps, FieldMessage } from "./control-props";
import { FieldMessages } from "./field-messages";
import { FieldName } from "./field-name";
import { FIELD_MESSAGES } from "./messages";
import { RevealSecretButton } from "./reveal-secret-button";
import type { FieldState } from "./use-field";

const MAX_BADGE_CHARS = 22;

interface FieldFrameProps {
  field: ControlProps;
  state: FieldState;
  /** Additional buttons rendered below the input. */
  actions?: ReactNode;
  children: ReactNode;
}

/**
 * Returns the server's findings once the server has processed the value, and the client-side validation result until
 * then.
 */
function getVisibleMessages(
  { messages, clamp }: ControlProps,
  { value, error, isDirty }: FieldState,
  t: Translate,
): FieldMessage[] {
  const serverMessages = isDirty ? messages.filter(({ conflict }) => conflict) : messages;
  if (error && serverMessages[0]?.tone !== "danger")
    return [...serverMessages.filter(({ conflict }) => conflict), { tone: "danger", text: error }];
  if (serverMessages.length > 0 || typeof value !== "number") return serverMessages;
  const clamped = Math.min(Math.max(value, clamp?.min ?? -Infinity), clamp?.max ?? Infinity);
  return clamped === value ? [] : [{ tone: "warn", text: t(FIELD_MESSAGES.clamped(clamped)) }];
}

/** Layout shared by all controls: the label, the origin of the value, the reset button and the validation messages. */
export function FieldFrame({ field, state, actions, children }: FieldFrameProps) {
  const t = useTranslator();
  const { name, anchor, label, help, role, fallback, notes, toolbar } = field;
  const { value, inputProps } = state;
  const isSet = value !== undefined;

  const messages = getVisibleMessages(field, state, t);

  const fallbackText =
    typeof fallback?.value === "boolean"
      ? t(fallback.value ? FIELD_MESSAGES.on : FIELD_MESSAGES.off)
      : formatInputText(fallback?.value);
  const fallbackLabel = fallback
    ? t((fallback.inherited ? FIELD_MESSAGES.inherited : FIELD_MESSAGES.default)(fallbackText))
    : t(FIELD_MESSAGES.unset);
  const fitsInBadge = fallbackLabel.length <= MAX_BADGE_CHARS;
  const masks = typeof field.value === "string" ? [...new Set(field.value.match(MASK))] : [];

  function handleReset(event: MouseEvent): void {
    state.reset();
    // The reset button is about to unmount, so after keyboard activation (`detail === 0`) move focus to the input.
    if (event.detail === 0) document.getElementById(inputProps.id)?.focus();
  }

  return (
    <div
      id={anchor}
      data-path={name}
      data-set={isSet}
      className={clsx(
        "grid gap-x-6 gap-y-1.5 rounded-lg target:bg-layer-soft target:ring-8 target:ring-layer-soft",
        role === "item" ? "py-1" : "py-3 @2xl:grid-cols-2",
      )}
    >
      <div className={clsx("min-w-0", role === "item" && "sr-only")}>
        <div className="flex flex-wrap items-baseline gap-x-2">
          <label htmlFor={inputProps.id} className="font-medium wrap-anywhere">
            {label}
          </label>
          {role === "property" && <FieldName path={field.path} href={field.sourceHref} />}
        </div>
        <p id={inputProps["aria-describedby"]} className="mt-0.5 text-[0.8125rem] text-muted empty:hidden">
          {help}
        </p>
      </div>
      <div className="flex min-w-0 flex-col gap-1.5">
        <div className="flex min-h-9 items-center gap-2">
          {children}
          {role === "property" && !isSet && fitsInBadge && (
            <Badge className="ml-auto shrink-0 @max-md:hidden">{fallbackLabel}</Badge>
          )}
          {toolbar}
          {isSet && role === "property" && (
            <Button
              small
              variant="quiet"
              icon={RotateCcw}
              title={t(FIELD_MESSAGES.resetHint)}
              disabled={inputProps.disabled}
              onClick={handleReset}
              className="ml-auto"
            >
              <span className="@max-sm:sr-only">{t(FIELD_MESSAGES.reset)}</span>
            </Button>
          )}
        </div>
        <FieldMessages messages={messages} />
        <div className="flex flex-wrap items-center gap-x-2 gap-y-1 text-xs text-muted empty:hidden">
          {role === "property" && fallback && (
            <span className={clsx("wrap-anywhere", !isSet && fitsInBadge && "@md:hidden")}>{fallbackLabel}</span>
          )}
          {masks.map((mask) => (
            <RevealSecretButton key={mask} mask={mask} />
          ))}
          {actions}
          {notes}
        </div>
      </div>
    </div>
  );
}
