import { join } from "pathe";
import { buildSetViaEnvChanges } from "@/lib/changes/move-to-env";
import { applyChanges } from "@/lib/draft/apply";
import { createSetChange, type Change } from "@/lib/formats/change";
import type { Locale } from "@/lib/i18n/localized-text";
import { UserError } from "@/lib/i18n/user-error";
import type { Installation } from "@/lib/installation";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { getAgent } from "@/lib/resolve/agents";
import { getMarkdownForm, setMarkdownField } from "../markdown-forms";
import { getWorkspaceTemplate } from "../templates";
import {
  buildAddChannelAccountChanges,
  buildAddProviderChanges,
  type NewChannelAccount,
  type NewProvider,
} from "./index";
import { STARTER_FILES } from "./new-agent";

export interface InitialSetupInput {
  provider: NewProvider;
  account?: NewChannelAccount;
  /** Field values for each starter file, keyed by the field's English label. */
  profile: Partial<Record<(typeof STARTER_FILES)[number], Record<string, string | undefined>>>;
  gatewayToken: string;
  locale: Locale;
}

/**
 * Returns the changes that turn an empty state directory into a working gateway setup. Throws `UserError` if a config
 * file already exists.
 */
export function buildInitialSetupChanges(emptyInstallation: Installation, setup: InitialSetupInput): Change[] {
  const { configFile, disk } = emptyInstallation;
  if (disk.stat(configFile)) throw new UserError({ en: "There is a config already.", zh: "配置文件已经存在。" });
  const { account } = setup;
  const changeBuilders: ((installation: Installation) => Change[])[] = [
    () => [createSetChange(["gateway"], { mode: "local", bind: "loopback", auth: { mode: "token" } })],
    (installation) => buildSetViaEnvChanges(installation, ["gateway", "auth", "token"], setup.gatewayToken),
    (installation) => buildAddProviderChanges(installation, setup.provider),
    (installation) => (account ? buildAddChannelAccountChanges(installation, account) : []),
    (installation) => buildStarterFileChanges(installation, setup),
  ];
  return changeBuilders.reduce<Change[]>(
    (changes, buildChanges) => [...changes, ...buildChanges(applyChanges(emptyInstallation, changes).installation)],
    [],
  );
}

function buildStarterFileChanges(installation: Installation, { profile, locale }: InitialSetupInput): Change[] {
  const { disk, version } = installation;
  return STARTER_FILES.flatMap((name): Change[] => {
    const [file, form] = [join(getAgent(installation).workspace, name), getMarkdownForm(name)];
    const before = disk.read(file)?.text ?? null;
    const after = form.fields.reduce(
      (text, field) => {
        const fieldValue = profile[name]?.[field.label.en]?.trim();
        return fieldValue
          ? setMarkdownField(
              text,
              { form, field, identityRules: getReleaseFacts(version).identity, locale },
              fieldValue,
            )
          : text;
      },
      before ?? getWorkspaceTemplate(name, locale),
    );
    return after === before ? [] : [{ kind: "text", file, before, after }];
  });
}
