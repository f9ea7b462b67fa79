import { describe, expect, test } from "vitest";
import { createSetChange, createUnsetChange } from "@/lib/formats/change";
import { parsePath } from "@/lib/formats/json-path";
import { UserError } from "@/lib/i18n/user-error";
import { createTestInstallation } from "@/tests/support/installation";
import { buildMoveToEnvChanges } from "./move-to-env";

function buildChanges(pathText: string, { value = "s3cret", dotenv = "", others = {} } = {}) {
  const path = parsePath(pathText);
  const config = path.reduceRight<unknown>((inner, key) => ({ [key]: inner }), value) as object;
  return buildMoveToEnvChanges(
    createTestInstallation({ "openclaw.json": { ...config, ...others }, ".env": dotenv }),
    path,
  );
}

describe("buildMoveToEnvChanges", () => {
  test.each([
    ["models.providers.anthropic.apiKey", "ANTHROPIC_API_KEY"],
    ['models.providers["local.box"].apiKey', "LOCAL_BOX_API_KEY"],
    ["models.providers.302ai.apiKey", "MY_302AI_API_KEY"],
    ["channels.telegram.botToken", "TELEGRAM_BOT_TOKEN"],
    ["channels.telegram.accounts.work.botToken", "TELEGRAM_WORK_BOT_TOKEN"],
    ["gateway.auth.token", "OPENCLAW_GATEWAY_TOKEN"],
    ["skills.entries.openai.apiKey", "MY_OPENAI_API_KEY"],
  ])("moves %s to the variable %s", (pathText, name) => {
    expect(buildChanges(pathText)).toEqual([
      { kind: "env", name, value: "s3cret" },
      createSetChange(parsePath(pathText), `\${${name}}`),
    ]);
  });

  test("avoids a name that has another value or is already referenced, and reuses a name with the same value", () => {
    const pathText = "models.providers.acme.apiKey";
    expect(buildChanges(pathText, { dotenv: "ACME_API_KEY=other" })[0]).toMatchObject({ name: "ACME_API_KEY_2" });
    expect(buildChanges(pathText, { others: { hooks: { token: "${ACME_API_KEY}" } } })[0]).toMatchObject({
      name: "ACME_API_KEY_2",
    });
    expect(buildChanges(pathText, { dotenv: "ACME_API_KEY=s3cret" })[0]).toMatchObject({ name: "ACME_API_KEY" });
  });

  test("keeps the name of a variable from env.vars", () => {
    expect(buildChanges("env.vars.GROQ_API_KEY")).toEqual([
      { kind: "env", name: "GROQ_API_KEY", value: "s3cret" },
      createUnsetChange(["env", "vars", "GROQ_API_KEY"]),
    ]);
  });

  test("throws when the value references a variable", () => {
    expect(() => buildChanges("hooks.token", { value: "x-${OTHER}" })).toThrow(UserError);
  });
});
