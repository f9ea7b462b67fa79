import { StageChangesButton } from "@/components/draft/buttons";
import { SettingFields } from "@/components/fields/setting-fields";
import { SubtreeFindings } from "@/components/fields/subtree-findings";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { planHookToggle } from "@/lib/changes/hooks";
import { getInternalHooks } from "@/lib/resolve/triggers/hooks";
import type { PageContext } from "@/lib/view-models/page-context";
import { HOOKS_MESSAGES } from "./messages";

const INTERNAL_HOOKS_PATH = ["hooks", "internal"];
const MAX_HOOKS = 20;

export function HooksCard({ view }: { view: PageContext }) {
  const { installation, t } = view;
  return (
    <Card title={t(HOOKS_MESSAGES.title)}>
      <SettingFields view={view} paths={[[...INTERNAL_HOOKS_PATH, "enabled"]]} />
      <ul aria-label={t(HOOKS_MESSAGES.title)} className="mt-3">
        {getInternalHooks(installation)
          .slice(0, MAX_HOOKS)
          .map(({ name, isOn }) => {
            const { changes, alsoStarts } = planHookToggle(installation, !isOn, name);
            const [purpose, toggleLabel] = [
              HOOKS_MESSAGES.purposes.get(name),
              t(isOn ? HOOKS_MESSAGES.turnOff : HOOKS_MESSAGES.turnOn),
            ];
            return (
              <li key={name} className="flex flex-wrap items-center gap-x-3 gap-y-1 border-t py-2.5">
                <div className="min-w-0 grow basis-56">
                  <code className="font-medium wrap-anywhere">{name}</code>
                  <p className="text-[0.8125rem] text-muted">
                    {purpose && t(purpose)}{" "}
                    {alsoStarts.length > 0 && t(HOOKS_MESSAGES.alsoStarts(alsoStarts.join(", ")))}
                  </p>
                </div>
                <Badge tone={isOn ? "good" : "neutral"}>
                  {t(isOn ? HOOKS_MESSAGES.active : HOOKS_MESSAGES.inactive)}
                </Badge>
                <StageChangesButton small aria-label={`${toggleLabel} ${name}`} changes={changes}>
                  {toggleLabel}
                </StageChangesButton>
              </li>
            );
          })}
      </ul>
      <SubtreeFindings view={view} path={[...INTERNAL_HOOKS_PATH, "entries"]} />
    </Card>
  );
}
