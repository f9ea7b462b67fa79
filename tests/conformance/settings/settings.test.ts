import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { formatPath, getValueAtPath, visitLeaves, type JsonPath } from "@/lib/formats/json-path";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { MEDIA_CAPABILITIES } from "@/lib/openclaw/media";
import { BUNDLED_RELEASES } from "@/lib/openclaw/releases";
import { getReloadBehavior } from "@/lib/openclaw/reload";
import { getEffectiveValue } from "@/lib/resolve/config/effective";
import { resolveModelRef } from "@/lib/resolve/models";
import { getMediaOrder } from "@/lib/resolve/tools/media";
import { getVariableValue } from "@/lib/resolve/variables";
import { getBundledSchema } from "@/lib/schema/bundled";
import type { SchemaNode } from "@/lib/schema/node";
import { createTempHome } from "@/tests/support/home";
import { createTestInstallation } from "@/tests/support/installation";
import { queryOracle } from "@/tests/support/oracle";

function listSettingPaths({ properties }: SchemaNode, path: JsonPath = []): JsonPath[] {
  return properties
    ? Object.entries(properties).flatMap(([key, node]) => listSettingPaths(node, [...path, key]))
    : [path];
}

describe.each(BUNDLED_RELEASES)("OpenClaw %s", (version) => {
  const queryTopic = <Result>(topic: string, queries: object[]) =>
    queryOracle<Result>(import.meta.dirname, version, topic, queries);
  const createInstallation = (config: object) => createTestInstallation({ "openclaw.json": config }, { version });

  it("predicts which settings require a gateway restart", async () => {
    // Channel settings are skipped because their reload rules come from the running plugin, and gateway credentials
    // because 2026.9.6 compares them before it builds the reload plan.
    const paths = listSettingPaths(getBundledSchema(version)).filter(
      (path) => !/^(channels|gateway\.auth\.(token|password))/.test(path.join(".")),
    );
    const requiresRestart = await queryTopic<boolean>(
      "reload",
      paths.map((path) => ({ path: path.join(".") })),
    );
    expect(paths.length).toBeGreaterThan(500);
    expect(
      paths
        .filter(
          (path, index) => requiresRestart[index] !== (getReloadBehavior(getReleaseFacts(version), path) === "restart"),
        )
        .map(formatPath),
    ).toEqual([]);
  });

  it("resolves model references to the same model as OpenClaw", async () => {
    const createProvider = (...ids: string[]) => ({
      baseUrl: "http://127.0.0.1:9/v1",
      models: ids.map((id) => ({ id, name: id })),
    });
    const providers = {
      one: createProvider("only", "both", "org/deep", "m@q8_0"),
      two: createProvider("both", "quick"),
    };
    const models = { "one/only": { alias: "Fast" }, "two/both": { alias: "quick" }, "three/listed": {} };
    const refs = [
      ...["one/only", "ONE/only", " one/only ", "one/org/deep", "one/only@work", "one/m@q8_0", "one/m@20260101@work"],
      ...[
        "fast",
        "FAST",
        "quick",
        "only",
        "both",
        "listed",
        "nowhere",
        "spare/model",
        "one/fast",
        "two/quick",
        "two/fast",
      ],
    ];
    const configs = refs.map((primary) => ({
      models: { providers },
      agents: { defaults: { model: { primary }, models } },
    }));
    const defaultProvider = getReleaseFacts(version).models.defaultModel.split("/")[0];
    const expected = await queryTopic<string>(
      "model",
      configs.map((config) => ({ config, defaultProvider })),
    );
    const actual = refs.map((ref, index) => resolveModelRef(createInstallation(configs[index]!), ref).id);
    expect(refs.map((ref, index) => `${ref} → ${actual[index]}`)).toEqual(
      refs.map((ref, index) => `${ref} → ${expected[index]}`),
    );
  });

  it("orders media model entries as OpenClaw does", async () => {
    const capabilities = fc.subarray([...MEDIA_CAPABILITIES]);
    const provider = fc.constantFrom(
      "openai",
      "google",
      "gemini",
      "anthropic",
      "deepgram",
      "minimax",
      "openrouter",
      "mine",
    );
    const entry = fc.oneof(
      fc.record({ provider, model: fc.constantFrom("a", "b"), capabilities }, { requiredKeys: ["provider"] }),
      fc.record(
        { command: fc.constant("whisper"), type: fc.constant("cli"), capabilities },
        { requiredKeys: ["command"] },
      ),
    );
    // Each entry gets a unique `prompt`, which distinguishes otherwise equal entries.
    const createEntryListArbitrary = (name: string) =>
      fc
        .array(entry, { maxLength: 8, size: "max" })
        .map((entries) => entries.map((item, index) => ({ ...item, prompt: name + index })));
    const capabilitySettings: fc.Arbitrary<object> = getReleaseFacts(version).media.listPerCapability
      ? fc.record({ models: createEntryListArbitrary("own") })
      : fc.record({
          preferredModel: fc.constantFrom("a", "openai/a", "google/b", "provider:google", "cli:whisper", ""),
        });
    const queries = fc
      .sample(
        fc.tuple(fc.constantFrom(...MEDIA_CAPABILITIES), createEntryListArbitrary("shared"), capabilitySettings),
        300,
      )
      .map(([capability, models, settings]) => ({
        capability,
        config: { tools: { media: { models, [capability]: settings } } },
      }));
    const actual = queries.map(({ config, capability }) =>
      getMediaOrder(createInstallation(config), capability).entries.map(({ path }) =>
        getValueAtPath(config, [...path, "prompt"]),
      ),
    );
    expect(actual).toEqual(await queryTopic("media", queries));
  });

  it("resolves each environment variable from the same source as OpenClaw", async () => {
    const { unsafeVariables, globalOnlyVariables } = getReleaseFacts(version).catalog;
    const names = [
      ...["PLAIN", "MY_BASE_URL", "MY_ENDPOINT", "MY_SKIP_AUTH", "OPENCLAW_MINE", "LD_MINE", "TELEGRAM_BOT_TOKEN"],
      ...getReleaseFacts(version).providers.flatMap((provider) => (provider.package ? [] : provider.variables)),
      ...[...unsafeVariables.names, ...globalOnlyVariables.names].filter(
        (name) => !/^(HOME|PATH|OPENCLAW_.*)$/.test(name),
      ),
    ].filter((name) => !/^Z_?AI_/.test(name));
    const createVariables = (value: string) => Object.fromEntries(names.map((name) => [name, value]));
    const formatDotenv = (value?: string) =>
      value === undefined ? "" : names.map((name) => `${name}=${value}\n`).join("");
    const { home, remove } = createTempHome();
    const cwd = `${home}/project`;
    const scenarios: Partial<Record<"processEnv" | "local" | "global" | "service" | "config", string>>[] = [
      { local: "local", global: "global", service: "service", config: "config" },
      { global: "global", service: "service", config: "config" },
      { service: "service", config: "config" },
      { local: "", global: "global" },
      { global: "", config: "config" },
      { config: "${OTHER}" },
      { processEnv: "own", local: "local", config: "config" },
      { processEnv: "", global: "global" },
    ];
    const queries = scenarios.map(({ processEnv, local, global, service, config }) => ({
      cwd,
      names,
      env: { HOME: home, ...(processEnv !== undefined && { PLAIN: processEnv }) },
      config: { env: { vars: config ? createVariables(config) : {} } },
      files: {
        [`${cwd}/.env`]: formatDotenv(local),
        [`${home}/.openclaw/.env`]: formatDotenv(global),
        [`${home}/.config/openclaw/gateway.env`]: formatDotenv(service),
      },
    }));
    const expected = await queryTopic("variables", queries).finally(remove);
    const actual = queries.map(({ files, config, env }) => {
      const installation = createTestInstallation({ ...files, "openclaw.json": config }, { version, home, cwd, env });
      return Object.fromEntries(names.map((name) => [name, getVariableValue(installation, name) ?? null]));
    });
    expect(actual).toEqual(expected);
  });

  it("resolves the same default values as OpenClaw, including those of channel accounts", async () => {
    const channel = { dmPolicy: "disabled", groupPolicy: "disabled", accounts: { work: {} } };
    const config = {
      agents: { defaults: {} },
      logging: {},
      models: { providers: { mine: { baseUrl: "http://127.0.0.1:9/v1", models: [{ id: "m", name: "m" }] } } },
      channels: { telegram: channel, discord: channel, slack: channel, whatsapp: channel },
    };
    const [loadedConfig] = await queryTopic<object>("loaded", [{ config }]);
    const installation = createInstallation(config);
    const actual: Record<string, unknown> = {};
    const expected: Record<string, unknown> = {};
    visitLeaves(loadedConfig, (value, path) => {
      const effective = getEffectiveValue(installation, path);
      if (effective.source === "set" || effective.source === "unset") return;
      actual[formatPath(path)] = effective.value;
      expected[formatPath(path)] = value;
    });
    expect(Object.keys(expected).length).toBeGreaterThan(8);
    expect(actual).toEqual(expected);
    const accountPolicyPath = ["channels", "telegram", "accounts", "work", "dmPolicy"];
    expect(getEffectiveValue(installation, accountPolicyPath).value).toBe(
      getValueAtPath(loadedConfig, accountPolicyPath) ?? channel.dmPolicy,
    );
  });
});
