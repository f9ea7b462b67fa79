import { expect, it } from "vitest";
import { buildSelectWebProviderChanges } from "@/lib/changes/web-provider";
import {
  buildAddChannelAccountChanges,
  buildAddProviderChanges,
  CHANNEL_PRESETS,
  PROVIDER_PRESETS,
} from "@/lib/content/presets";
import { applyChanges } from "@/lib/draft/apply";
import { createSetChange, type Change } from "@/lib/formats/change";
import type { Installation } from "@/lib/installation";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { BUNDLED_RELEASES } from "@/lib/openclaw/releases";
import { getEffectiveConfig } from "@/lib/resolve/variables";
import { createTestInstallation } from "@/tests/support/installation";
import { validateConfigsWithOpenClaw } from "@/tests/support/openclaw-validator";

it.each(BUNDLED_RELEASES)(
  "OpenClaw %s accepts every provider preset, and every channel preset with one or two accounts",
  async (version) => {
    const buildEffectiveConfig = (...changeBuilders: ((installation: Installation) => Change[])[]) =>
      getEffectiveConfig(
        changeBuilders.reduce(
          (installation, buildChanges) => applyChanges(installation, buildChanges(installation)).installation,
          createTestInstallation({}, { version }),
        ),
      );
    const providerConfigs = PROVIDER_PRESETS.map(({ id, models }) =>
      buildEffectiveConfig((installation) =>
        buildAddProviderChanges(installation, {
          id,
          apiKey: "test-key",
          models: [...models.map((model) => model.id), "mine"],
        }),
      ),
    );
    const channelConfigs = CHANNEL_PRESETS.flatMap(({ id, credentials, exampleSender }) => {
      const createChannelBuilder = (accountId: string, allowFrom: string[]) => (installation: Installation) =>
        buildAddChannelAccountChanges(installation, {
          channel: id,
          accountId,
          allowFrom,
          credentials: Object.fromEntries(credentials.map(({ key }) => [key, `${accountId}-${key}`])),
        });
      return [
        buildEffectiveConfig(createChannelBuilder("", [])),
        buildEffectiveConfig(createChannelBuilder("work", ["*"])),
        buildEffectiveConfig(createChannelBuilder("", [exampleSender]), createChannelBuilder("work", [])),
      ];
    });
    const validationResults = await validateConfigsWithOpenClaw(version, [...providerConfigs, ...channelConfigs]);
    expect(validationResults).toHaveLength(PROVIDER_PRESETS.length + 3 * CHANNEL_PRESETS.length);
    expect(validationResults.flatMap(({ issues }) => issues)).toEqual([]);
  },
);

it.each(BUNDLED_RELEASES)(
  "OpenClaw %s accepts every web search provider, with and without an API key",
  async (version) => {
    const emptyInstallation = createTestInstallation({}, { version });
    const configs = getReleaseFacts(version).webProviders.search.flatMap((provider) =>
      [[], provider.keyPath ? [createSetChange(provider.keyPath, "test-key")] : []].map((keyChanges) =>
        getEffectiveConfig(
          applyChanges(emptyInstallation, [
            ...buildSelectWebProviderChanges(emptyInstallation, "search", provider),
            ...keyChanges,
          ]).installation,
        ),
      ),
    );
    const validationResults = await validateConfigsWithOpenClaw(version, configs);
    expect(validationResults).toHaveLength(configs.length);
    expect(validationResults.flatMap(({ issues }) => issues)).toEqual([]);
  },
);
