import { describe, expect, it } from "vitest";
import { applyChanges } from "@/lib/draft/apply";
import type { Change } from "@/lib/formats/change";
import { parseDotenv } from "@/lib/formats/dotenv";
import { UserError } from "@/lib/i18n/user-error";
import type { Installation } from "@/lib/installation";
import { getEnvFile } from "@/lib/installation/paths";
import { getConfig } from "@/lib/resolve/config";
import type { TestFiles } from "@/tests/support/home";
import { createTestInstallation } from "@/tests/support/installation";
import { buildAddChannelAccountChanges, buildAddProviderChanges, type NewProvider } from "./index";

function applyToInstallation(files: TestFiles, buildChanges: (installation: Installation) => Change[]) {
  const initialInstallation = createTestInstallation(files);
  const { installation } = applyChanges(initialInstallation, buildChanges(initialInstallation));
  return {
    config: getConfig(installation).value,
    env: parseDotenv(installation.disk.read(getEnvFile(initialInstallation))?.text ?? ""),
  };
}

describe("buildAddProviderChanges", () => {
  const addProvider = (files: TestFiles, provider: NewProvider) =>
    applyToInstallation(files, (installation) => buildAddProviderChanges(installation, provider));

  it("stores the API key in .env and sets the first model as primary", () => {
    const { config, env } = addProvider({}, { id: "deepseek", apiKey: " sk-new\n" });
    expect(env).toEqual({ DEEPSEEK_API_KEY: "sk-new" });
    expect(config).toMatchObject({
      models: { providers: { deepseek: { apiKey: "${DEEPSEEK_API_KEY}", baseUrl: "https://api.deepseek.com" } } },
      agents: { defaults: { model: { primary: "deepseek/deepseek-v4-pro" } } },
    });
  });

  it("preserves an existing variable and primary model, and adds the model to a non-empty registry", () => {
    const files = {
      ".env": "DEEPSEEK_API_KEY=old",
      "openclaw.json": { agents: { defaults: { model: "a/b", models: { "a/b": {} } } } },
    };
    const { config, env } = addProvider(files, { id: "deepseek", apiKey: "new", models: ["m"] });
    expect(Object.values(env)).toEqual(["old", "new"]);
    expect(config.agents).toEqual({ defaults: { model: "a/b", models: { "a/b": {}, "deepseek/m": {} } } });
  });

  it("references the provider's existing variable when apiKey is omitted", () => {
    const { config } = addProvider({ ".env": "DASHSCOPE_API_KEY=k" }, { id: "qwen" });
    expect(config).toMatchObject({ models: { providers: { qwen: { apiKey: "${DASHSCOPE_API_KEY}" } } } });
  });

  it.each<NewProvider>([
    { id: "a/b", baseUrl: "https://example.com", models: ["m"] },
    { id: "Taken", baseUrl: "https://example.com", models: ["m"] },
    { id: "mine", baseUrl: "localhost:8080", models: ["m"] },
    { id: "mine", baseUrl: "https://example.com", models: [" "] },
  ])("throws UserError for %j", (provider) => {
    expect(() => addProvider({ "openclaw.json": { models: { providers: { taken: {} } } } }, provider)).toThrow(
      UserError,
    );
  });
});

describe("buildAddChannelAccountChanges", () => {
  const account = { channel: "telegram", credentials: { botToken: "2:b" } };

  it("stores the first account directly on the channel, with its token in .env", () => {
    expect(
      applyToInstallation({}, (installation) =>
        buildAddChannelAccountChanges(installation, { ...account, allowFrom: ["42"] }),
      ),
    ).toEqual({
      config: {
        channels: {
          telegram: { enabled: true, botToken: "${TELEGRAM_BOT_TOKEN}", dmPolicy: "allowlist", allowFrom: ["42"] },
        },
      },
      env: { TELEGRAM_BOT_TOKEN: "2:b" },
    });
  });

  it("moves the first account and its allowFrom to accounts.default when a second account is added", () => {
    const firstAccount = { botToken: "1:a", dmPolicy: "open", allowFrom: ["*"] };
    const files = { "openclaw.json": { channels: { telegram: { ...firstAccount, linkPreview: false } } } };
    expect(
      applyToInstallation(files, (installation) =>
        buildAddChannelAccountChanges(installation, { ...account, accountId: "Work" }),
      ).config.channels,
    ).toEqual({
      telegram: {
        linkPreview: false,
        accounts: { default: firstAccount, work: { botToken: "${TELEGRAM_WORK_BOT_TOKEN}", dmPolicy: "pairing" } },
      },
    });
    expect(() =>
      applyToInstallation(files, (installation) => buildAddChannelAccountChanges(installation, account)),
    ).toThrow(/already an account/);
  });
});
