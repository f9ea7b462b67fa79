import clsx from "clsx";
import { Bot, Trash2, User, Users, type IconNode } from "lucide";
import type { ReactNode } from "react";
import { StageChangesButton } from "@/components/draft/buttons";
import { FieldNode } from "@/components/fields/group";
import { SettingFields } from "@/components/fields/setting-fields";
import { SubtreeFindings } from "@/components/fields/subtree-findings";
import { TONE_CLASSES, type Tone } from "@/components/ui/badge";
import { LinkButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Icon } from "@/components/ui/icon";
import { Link } from "@/components/ui/link";
import { buildRemoveAccountChanges } from "@/lib/changes/remove-account";
import type { ChannelPreset } from "@/lib/content/presets";
import type { JsonPath } from "@/lib/formats/json-path";
import { routeMessage } from "@/lib/resolve/routing";
import type { AccountLocation } from "@/lib/resolve/routing/account-locations";
import { getChannelAccess } from "@/lib/view-models/channel-access";
import { buildFormLayout } from "@/lib/view-models/form/layout";
import { getSettingsHref } from "@/lib/view-models/links";
import type { PageContext } from "@/lib/view-models/page-context";
import { ACCOUNT_MESSAGES } from "./messages";

const ACCESS_LEVEL_TONES = { nobody: "neutral", some: "good", anyone: "warn" } as const;

export function AccountCard({
  view,
  preset,
  account,
}: {
  view: PageContext;
  preset: ChannelPreset;
  account: AccountLocation;
}) {
  const { installation, t } = view;
  const { id, path } = account;
  const access = getChannelAccess(installation, preset, path);
  const { agentId } = routeMessage(installation, { channel: preset.id, accountId: id });
  const settingKeys = [
    "enabled",
    ...preset.credentials.map(({ key }) => key),
    "dmPolicy",
    "allowFrom",
    "groupPolicy",
    "groupAllowFrom",
  ];
  const fieldPaths = settingKeys.map((key) => [...path, key]);
  const groupsPath = [...path, preset.groupsKey];
  const removalChanges = buildRemoveAccountChanges(installation, preset.id, account);
  const actions = (
    <>
      <LinkButton small href={getSettingsHref(path)}>
        {t(ACCOUNT_MESSAGES.allSettings)}
      </LinkButton>
      {removalChanges && (
        <StageChangesButton small variant="quiet" icon={Trash2} changes={removalChanges}>
          {t(ACCOUNT_MESSAGES.remove)}
        </StageChangesButton>
      )}
    </>
  );
  return (
    <Card aria-label={t(ACCOUNT_MESSAGES.title(id))} title={t(ACCOUNT_MESSAGES.title(id))} actions={actions}>
      <div className="grid gap-5 *:min-w-0">
        <dl className="grid gap-2 sm:grid-cols-3">
          <SummaryItem icon={User} label={t(ACCOUNT_MESSAGES.direct)} tone={ACCESS_LEVEL_TONES[access.direct.level]}>
            {t(access.direct.summary)}
          </SummaryItem>
          <SummaryItem icon={Users} label={t(ACCOUNT_MESSAGES.groups)} tone={ACCESS_LEVEL_TONES[access.groups.level]}>
            {t(access.groups.summary)}
          </SummaryItem>
          <SummaryItem icon={Bot} label={t(ACCOUNT_MESSAGES.answeredBy)} tone={agentId ? "layer" : "warn"}>
            <Link href="/agents/routing" className="underline">
              {agentId ?? t(ACCOUNT_MESSAGES.noAgent)}
            </Link>
            <span className="block text-xs font-normal">{t(ACCOUNT_MESSAGES.unlessBound)}</span>
          </SummaryItem>
        </dl>
        <SubtreeFindings view={view} path={path} excludedPaths={[...fieldPaths, groupsPath, [...path, "accounts"]]} />
        <SettingFields view={view} paths={fieldPaths} />
        <GroupList view={view} path={groupsPath} />
      </div>
    </Card>
  );
}

/** Renders each group as a link to its settings form, because the forms are too long to inline. */
function GroupList({ view, path }: { view: PageContext; path: JsonPath }) {
  const node = buildFormLayout(view, path);
  const children = node.children?.map((child) => ({ ...child, children: undefined }));
  return (
    <div className="@container -mt-2 -mb-3 border-t">
      <FieldNode view={view} node={{ ...node, children }} />
    </div>
  );
}

function SummaryItem({
  icon,
  label,
  tone,
  children,
}: {
  icon: IconNode;
  label: string;
  tone: Tone;
  children: ReactNode;
}) {
  return (
    <div className={clsx("rounded-xl px-3.5 py-3", TONE_CLASSES[tone])}>
      <dt className="flex items-center gap-1.5 text-xs">
        <Icon icon={icon} />
        {label}
      </dt>
      <dd className="mt-1 font-semibold wrap-anywhere">{children}</dd>
    </div>
  );
}
