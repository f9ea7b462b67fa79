import { expect, it } from "vitest";
import { getVariableReport } from "@/lib/secrets/variable-uses";
import { createTestInstallation } from "@/tests/support/installation";
import { getEffectiveConfig, getVariableValue } from "./index";

it("resolves variables from the process, the working directory, the state directory and the config, in that order", () => {
  const files = {
    "/nowhere/.env": "A=local\nB=local",
    ".env": "A=global\nB=global\nC=global\nE=",
    "openclaw.json": {
      env: { vars: { C: "config", D: "config", E: "config" } },
      all: "${A} ${B} ${C} ${D} ${E} ${F} $${A} ${a}",
    },
  };
  expect(getEffectiveConfig(createTestInstallation(files, { env: { A: "own" } })).all).toBe(
    "own local global config config ${F} ${A} ${a}",
  );
});

it("reads provider keys from the working directory and inline env keys only on older versions", () => {
  const files = { "/nowhere/.env": "OPENAI_API_KEY=k", "openclaw.json": { env: { INLINE: "v" } } };
  const getValues = (version: string) =>
    ["OPENAI_API_KEY", "INLINE"].map((name) => getVariableValue(createTestInstallation(files, { version }), name));
  expect(getValues("2026.3.28")).toEqual(["k", "v"]);
  expect(getValues("2026.7.35")).toEqual([undefined, "v"]);
  expect(getValues("2026.9.6")).toEqual([undefined, undefined]);
});

it("classifies variables as used, missing, implicit or unused", () => {
  const providers = {
    a: { apiKey: "${USED}", baseUrl: "https://${BLANK}/v1" },
    b: { apiKey: { source: "env", provider: "default", id: "ABSENT" } },
    openai: { apiKey: "OPENAI_API_KEY" },
  };
  const report = getVariableReport(
    createTestInstallation(
      {
        ".env": "USED=1\nBLANK=\nOPENAI_API_KEY=1\nBRAVE_API_KEY=1\nTELEGRAM_BOT_TOKEN=1\nconstructor=1",
        "openclaw.json": { models: { providers }, env: { vars: { USED: "${ABSENT}" } } },
      },
      { env: { UNRELATED: "1" } },
    ),
  );
  expect(Object.fromEntries(report.map(({ name, status }) => [name, status]))).toEqual({
    USED: "used",
    BLANK: "missing",
    ABSENT: "missing",
    OPENAI_API_KEY: "used",
    BRAVE_API_KEY: "implicit",
    TELEGRAM_BOT_TOKEN: "implicit",
    constructor: "unused",
  });
  expect(report[0]).toMatchObject({
    uses: [{ path: ["models", "providers", "a", "apiKey"] }],
    definitions: [{ source: "global" }, { source: "config", ignored: "reference" }],
  });
});
