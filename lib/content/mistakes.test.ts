import { expect, test } from "vitest";
import { getAgent } from "@/lib/resolve/agents";
import type { MaskedFinding } from "@/lib/view-models/page-context";
import { buildPanorama } from "@/lib/view-models/panorama";
import { createTestInstallation } from "@/tests/support/installation";

const UNKNOWN_PROVIDER_FINDING = {
  rule: "unknown-provider",
  severity: "warning",
  file: "/openclaw.json",
} as MaskedFinding;

function getMistakeState(config: string, findings: MaskedFinding[], dismissed: MaskedFinding[]) {
  const installation = createTestInstallation({ "openclaw.json": config });
  const { mistakes } = buildPanorama(
    { installation, agent: getAgent(installation), findings, dismissed, isShared: false },
    [],
  );
  return mistakes.find(({ id }) => id === "undefined-provider")?.state;
}

test("reports a mistake as clear only when the config parses and has no active or dismissed finding for it", () => {
  expect(getMistakeState("{}", [], [])).toBe("clear");
  expect(getMistakeState("{}", [UNKNOWN_PROVIDER_FINDING], [])).toBe("found");
  expect(getMistakeState("{}", [], [UNKNOWN_PROVIDER_FINDING])).toBe("dismissed");
  expect(getMistakeState("{ broken", [], [])).toBe("unchecked");
});
