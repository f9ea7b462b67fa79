import type { Translate } from "@/lib/i18n/localized-text";
import { getAvatarKind, type AgentIdentity } from "@/lib/resolve/context/identity";
import { IDENTITY_PAGE_MESSAGES } from "./messages";

/**
 * Shows the agent's name and avatar as the gateway presents them. `imageUrl` is the avatar as a data URL, or undefined
 * if it could not be read.
 */
export function IdentityPreview({
  identity,
  imageUrl,
  t,
}: {
  identity: AgentIdentity;
  imageUrl?: string;
  t: Translate;
}) {
  const { name, emoji, avatar } = identity;
  const avatarKind = getAvatarKind(avatar.value ?? "");
  const symbol = avatarKind === "text" ? avatar.value : emoji.value;
  const avatarWarning =
    avatarKind === "remote" ? IDENTITY_PAGE_MESSAGES.remoteAvatar : IDENTITY_PAGE_MESSAGES.missingAvatar;
  return (
    <div className="flex min-w-0 items-center gap-3">
      <span
        aria-hidden
        className="grid size-12 shrink-0 place-items-center overflow-hidden rounded-full bg-layer-soft text-2xl text-layer"
      >
        {imageUrl ? <img src={imageUrl} alt="" className="size-full object-cover" /> : symbol}
      </span>
      <div className="min-w-0">
        <p className="text-lg font-semibold wrap-anywhere">{name.value}</p>
        {avatarKind !== "text" && !imageUrl && <p className="text-xs text-muted">{t(avatarWarning)}</p>}
      </div>
    </div>
  );
}
