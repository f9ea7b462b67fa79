import clsx from "clsx";
import { StageChangesButton } from "@/components/draft/buttons";
import { SettingFields } from "@/components/fields/setting-fields";
import { Card } from "@/components/ui/card";
import { createSetChange } from "@/lib/formats/change";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { TOOL_PROFILES } from "@/lib/openclaw/tools";
import { getEffectiveValue } from "@/lib/resolve/config/effective";
import type { PageContext } from "@/lib/view-models/page-context";
import { TOOL_PROFILE_MESSAGES } from "./messages";

const TOOL_PROFILE_PATH = ["tools", "profile"];

export function ToolProfileCard({ view }: { view: PageContext }) {
  const { installation, t } = view;
  const currentProfile = getEffectiveValue(installation, TOOL_PROFILE_PATH).value ?? "full";
  return (
    <Card title={t(TOOL_PROFILE_MESSAGES.title)} hint={t(TOOL_PROFILE_MESSAGES.hint)}>
      <ul className="mb-5 grid grid-cols-2 gap-2 sm:grid-cols-4">
        {TOOL_PROFILES.map((profile) => (
          <li
            key={profile}
            className={clsx(
              "grid content-start gap-0.5 rounded-xl border p-3",
              profile === currentProfile && "border-layer bg-layer-soft",
            )}
          >
            <StageChangesButton
              small
              variant={profile === currentProfile ? "primary" : "plain"}
              aria-pressed={profile === currentProfile}
              changes={[createSetChange(TOOL_PROFILE_PATH, profile)]}
              className="mb-1 justify-self-start font-mono"
            >
              {profile}
            </StageChangesButton>
            <span>{t(TOOL_PROFILE_MESSAGES.purposes[profile])}</span>
            <span className="text-xs text-muted">
              {t(
                profile === "full"
                  ? TOOL_PROFILE_MESSAGES.allTools
                  : TOOL_PROFILE_MESSAGES.count(
                      getReleaseFacts(installation.version).toolCatalog.profiles[profile].length,
                    ),
              )}
            </span>
          </li>
        ))}
      </ul>
      <SettingFields view={view} paths={[TOOL_PROFILE_PATH, ["tools", "alsoAllow"], ["tools", "deny"]]} />
    </Card>
  );
}
