import { describe, expect, test } from "vitest";
import { getBundledSchema } from "./bundled";
import { validateValue } from "./validate";
import { findClosestBranch, getChildSchema, getSchemaAtPath } from "./walk";

const root = getBundledSchema("2026.9.6");
const getIssues = (config: object) =>
  validateValue(root, config).map(({ path, code, suggestion }) => [path.join("."), code, suggestion]);

describe("validateValue", () => {
  test.each([
    [{ gateway: { port: 1.5 } }, "gateway.port", "type"],
    [{ gateway: { port: NaN } }, "gateway.port", "type"],
    [{ gateway: { port: 0 } }, "gateway.port", "range"],
    [{ gateway: { bind: "loopbak" } }, "gateway.bind", "choice", "loopback"],
    [{ ｇateway: {} }, "ｇateway", "unknown-key", "gateway"],
    [{ constructor: {} }, "constructor", "unknown-key"],
    [{ agents: { entries: { "a b": {} } } }, "agents.entries.a b", "key-name"],
    [{ bindings: [{ match: { channel: "slack" } }] }, "bindings.0.agentId", "missing"],
    [{ bindings: [{ agentID: "a", match: { channel: "slack" } }] }, "bindings.0.agentID", "unknown-key", "agentId"],
    [{ agents: { defaults: { model: { fallbacks: [1] } } } }, "agents.defaults.model.fallbacks.0", "type"],
    [
      { gateway: { auth: { token: { source: "env", provider: "a", id: "lower" } } } },
      "gateway.auth.token.id",
      "format",
    ],
    [
      { gateway: { auth: { token: { source: "fiel", provider: "a", id: "A" } } } },
      "gateway.auth.token.source",
      "choice",
      "file",
    ],
  ])("reports one issue at the field for %j", (config, path, code, suggestion = undefined) => {
    expect(getIssues(config)).toEqual([[path, code, suggestion]]);
  });

  test("describes the allowed values without quoting the invalid value", () => {
    const reportedIssues = validateValue(root, { gateway: { port: 70_000, bind: "sk-secret", tls: "sk-secret" } });
    expect(reportedIssues[0]?.message).toEqual({
      en: "Must be at least 1 and at most 65,535.",
      zh: "必须不小于 1 且不大于 65,535。",
    });
    expect(reportedIssues).toHaveLength(3);
    expect(JSON.stringify(reportedIssues)).not.toContain("secret");
  });

  test("supports Unicode property escapes and ignores a pattern that does not compile", () => {
    expect(validateValue({ type: "string", pattern: "^[^\\p{Cs}]+$" }, "pass")).toEqual([]);
    expect(validateValue({ type: "string", pattern: "(" }, "any")).toEqual([]);
  });
});

describe("schema traversal", () => {
  test("resolves paths through maps, arrays and unions", () => {
    expect(getSchemaAtPath(root, ["models", "providers", "local.box", "models", 0, "id"])?.type).toBe("string");
    expect(getSchemaAtPath(root, ["agents", "defaults", "model", "fallbacks"])?.type).toBe("array");
    expect(getSchemaAtPath(root, ["gateway", "port", "x"])).toBeUndefined();
    expect(getChildSchema(root, "toString")).toBeUndefined();
  });

  test("resolves the legacy agents.list", () => {
    expect(getSchemaAtPath(root, ["agents", "list", 0, "id"])?.type).toBe("string");
    expect(getSchemaAtPath(root, ["agents", "list", 0, "tools"])).toBe(
      getSchemaAtPath(root, ["agents", "entries", "main", "tools"]),
    );
  });

  test("selects the union branch by the value's discriminator", () => {
    const path = ["gateway", "auth", "token"];
    const config = { gateway: { auth: { token: { source: "file" } } } };
    expect(getSchemaAtPath(root, [...path, "source"], config)?.enum).toEqual(["file"]);
    expect(findClosestBranch(getSchemaAtPath(root, path)!, "text").type).toBe("string");
  });
});
