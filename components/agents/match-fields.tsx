import type { ReactNode } from "react";
import { useFormContext, useFormState, useWatch } from "react-hook-form";
import { ComboboxField, InputField, SelectField } from "@/components/ui/form";
import { useTranslator } from "@/components/ui/locale";
import type { BindingFields } from "@/lib/changes/bindings";
import { PEER_KIND_LABELS } from "@/lib/content/routing-labels";
import { DEFAULT_ACCOUNT, WILDCARD } from "@/lib/openclaw/routing";
import { BINDING_MATCH_MESSAGES } from "./form-messages";

export interface ChannelOption {
  id: string;
  accounts: string[];
}

interface BindingMatchFieldsProps {
  /**
   * In "binding" mode, the account may be a wildcard and the peer may be unset. In "message" mode, the fields describe
   * one concrete message.
   */
  mode: "binding" | "message";
  channels: ChannelOption[];
  /** Additional fields for the collapsible section. */
  children?: ReactNode;
  isExpanded?: boolean;
}

const GRID_CLASS = "grid grid-cols-1 gap-3 @xs:grid-cols-2";

/** Renders the fields for a message's origin (channel, account, peer, guild, roles and team) in the enclosing form. */
export function BindingMatchFields({ mode, channels, children, isExpanded }: BindingMatchFieldsProps) {
  const t = useTranslator();
  const { control } = useFormContext<BindingFields>();
  const { defaultValues = {} } = useFormState({ control });
  const [channel, peerKind] = useWatch({ control, name: ["channel", "peerKind"] });
  const isBinding = mode === "binding";
  const accounts = channels.find(({ id }) => id === channel)?.accounts ?? [];
  const peerKindLabels = new Map(Object.entries(PEER_KIND_LABELS).map(([kind, name]) => [kind, t(name)]));
  return (
    <div className="@container grid gap-3">
      <div className={GRID_CLASS}>
        <SelectField control={control} name="channel" label={t(BINDING_MATCH_MESSAGES.channel)}>
          {[...new Set([...channels.map(({ id }) => id), channel])].map((id) => (
            <option key={id} value={id}>
              {id}
            </option>
          ))}
        </SelectField>
        <ComboboxField
          control={control}
          name="accountId"
          label={t(BINDING_MATCH_MESSAGES.account)}
          hint={isBinding && t(BINDING_MATCH_MESSAGES.accountHint)}
          suggestions={isBinding ? [WILDCARD, ...accounts] : accounts}
          placeholder={DEFAULT_ACCOUNT}
        />
        <SelectField control={control} name="peerKind" label={t(BINDING_MATCH_MESSAGES.chat)}>
          {isBinding && <option value="">{t(BINDING_MATCH_MESSAGES.anyChat)}</option>}
          {[...new Set([...peerKindLabels.keys(), defaultValues.peerKind || "direct"])].map((kind) => (
            <option key={kind} value={kind}>
              {peerKindLabels.get(kind) ?? kind}
            </option>
          ))}
        </SelectField>
        {peerKind && (
          <InputField
            control={control}
            name="peerId"
            label={t(peerKind === "direct" ? BINDING_MATCH_MESSAGES.senderId : BINDING_MATCH_MESSAGES.groupId)}
            required={isBinding}
          />
        )}
      </div>
      <details open={isExpanded || Boolean(defaultValues.guildId || defaultValues.teamId || defaultValues.roles)}>
        <summary className="w-fit py-1 text-muted">{t(BINDING_MATCH_MESSAGES.more)}</summary>
        <div className={`${GRID_CLASS} mt-2`}>
          <InputField control={control} name="guildId" label={t(BINDING_MATCH_MESSAGES.guildId)} />
          <InputField
            control={control}
            name="roles"
            label={t(BINDING_MATCH_MESSAGES.roles)}
            placeholder={t(BINDING_MATCH_MESSAGES.rolesHint)}
          />
          <InputField control={control} name="teamId" label={t(BINDING_MATCH_MESSAGES.teamId)} />
          {children}
        </div>
      </details>
    </div>
  );
}
