import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { createTranslator } from "@/lib/i18n/localized-text";
import { getAgents } from "@/lib/resolve/agents";
import { getFileCronJobs } from "@/lib/resolve/cron/jobs";
import { createShareableNameFilter } from "@/lib/view-models/panorama/name-filter";
import { buildRedactedPanorama } from "@/lib/view-models/panorama/redact";
import { buildTour } from "@/lib/view-models/tour";
import type { TestFiles } from "@/tests/support/home";
import { createTestInstallation } from "@/tests/support/installation";
import { findPrivacyLeaks, PRIVATE_HOME_FILES } from "@/tests/support/private-home";
import { ExportedPage } from "./exported-page";

function renderAgentExports(files: TestFiles, version = "2026.9.6") {
  const installation = createTestInstallation(files, { version, home: "/home/zqme", stateDir: "/home/zqme/.openclaw" });
  const { steps } = buildTour(installation.version);
  return getAgents(installation).map((agent) => {
    const panorama = buildRedactedPanorama(installation, agent, getFileCronJobs(installation).jobs);
    const html = renderToStaticMarkup(
      <ExportedPage panorama={panorama} steps={steps} css="" t={createTranslator("en")} />,
    );
    return { panorama, html };
  });
}

test.each(["2026.3.28", "2026.7.35", "2026.9.6"])("omits private data from every agent's export on %s", (version) => {
  const agentExports = renderAgentExports(PRIVATE_HOME_FILES, version);
  expect(agentExports).toHaveLength(6);
  for (const { panorama, html } of agentExports) expect(findPrivacyLeaks(JSON.stringify(panorama) + html)).toEqual([]);
  for (const expectedText of [
    "Crema",
    "☕",
    "harbor/claude-sonnet-4-5-20250929",
    "whatsapp",
    "roast-plan",
    "18789",
    "Job 2",
  ])
    expect(agentExports[0]!.html).toContain(expectedText);
});

test("contains no scripts or external resources, and only links to existing anchors", () => {
  const { html } = renderAgentExports(PRIVATE_HOME_FILES)[0]!;
  expect(html).not.toMatch(/<(script|link|img|iframe)|href="[^#]/);
  for (const [, id] of html.matchAll(/href="#(.*?)"/g)) expect(html).toContain(`id="${id}"`);
});

test("omits all config text when openclaw.json has a syntax error", () => {
  const { html } = renderAgentExports({ "openclaw.json": '{ zqKey: "zq", oops' })[0]!;
  expect(html).toContain("Unknown until the config parses");
  expect(findPrivacyLeaks(html)).toEqual([]);
});

test("accepts ordinary names and rejects ID-like names that are not listed in the config", () => {
  const isShareable = createShareableNameFilter(createTestInstallation({}));
  const ordinaryNames = ["豆豆", "home-helper", "openrouter/meta-llama/llama-3.1-405b", "ollama/qwen3:8b", "1password"];
  const identifiers = [
    "１３８００１３８０００",
    "415 555 0142",
    "a@b.c",
    "U0ABCDEFGH",
    "wxid_abc",
    "10.0.0.12",
    "C:/x/y",
    "me",
  ];
  expect([...ordinaryNames, ...identifiers].filter(isShareable)).toEqual(ordinaryNames);
});
