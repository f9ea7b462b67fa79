import { expect, it } from "vitest";
import { CHANNEL_PRESETS } from "@/lib/content/presets";
import { getWebProviderSelection } from "@/lib/resolve/tools/web";
import { createTestInstallation } from "@/tests/support/installation";
import { getChannelAccess } from "./channel-access";
import { getGatewayReachability } from "./gateway-reachability";

it.each([
  ["telegram", {}, "some", "some"],
  ["telegram", { dmPolicy: "allowlist", groupPolicy: "open" }, "nobody", "anyone"],
  ["telegram", { dmPolicy: "disabled", allowFrom: ["*"], groupPolicy: "disabled" }, "nobody", "nobody"],
  ["telegram", { dmPolicy: 5, allowFrom: "*", groups: [] }, "some", "some"],
  ["discord", { dm: { policy: "open", allowFrom: ["*"] } }, "anyone", "some"],
])("%s with %j has direct message access %s and group access %s", (id, settings, ...expected) => {
  const installation = createTestInstallation({ "openclaw.json": { channels: { [id]: settings } } });
  const { direct, groups } = getChannelAccess(
    installation,
    CHANNEL_PRESETS.find((preset) => preset.id === id)!,
    ["channels", id],
  );
  expect([direct.level, groups.level]).toEqual(expected);
});

it.each([
  [{}, "yes no no no"],
  [{ bind: "lan" }, "yes yes yes depends"],
  [{ tailscale: { mode: "serve" } }, "yes yes no no"],
  [{ tailscale: { mode: "funnel" } }, "yes yes yes yes"],
  [{ bind: "custom", customBindHost: "127.0.0.1" }, "yes no no no"],
  [{ bind: "auto" }, "yes depends depends depends"],
])("gateway config %j has reachability from the machine, tailnet, network and internet: %s", (gateway, expected) => {
  const reachabilityByZone = getGatewayReachability(createTestInstallation({ "openclaw.json": { gateway } }));
  expect(reachabilityByZone.map(([, reachability]) => reachability).join(" ")).toBe(expected);
});

it("resolves the search provider from the config, the API key variables or the release's default", () => {
  const getSearchProvider = (files: Record<string, string | object>, version = "2026.9.6") =>
    getWebProviderSelection(createTestInstallation(files, { version }), "search");
  const envFiles = { ".env": "TAVILY_API_KEY=k\nGEMINI_API_KEY=k" };
  expect(getSearchProvider(envFiles)).toMatchObject({ provider: { id: "gemini" }, variable: "GEMINI_API_KEY" });
  expect(
    getSearchProvider({ ...envFiles, "openclaw.json": { tools: { web: { search: { provider: "Brave" } } } } }),
  ).toMatchObject({
    provider: { id: "brave" },
    hasKey: false,
  });
  expect(getSearchProvider({}).provider).toBeUndefined();
  expect(getSearchProvider({}, "2026.3.28").provider?.id).toBe("duckduckgo");
});
