// Writes lib/openclaw/schemas/<version>.json from the output of `openclaw config schema`. Run this script with `npm run
// generate:schemas`.
import { writeFileSync } from "node:fs";
import { BUNDLED_RELEASES } from "@/lib/openclaw/releases";
import { normalizeSchema } from "@/lib/schema/normalize";
import { packSchema } from "@/lib/schema/pack";
import { createTempHome } from "@/tests/support/home";
import { runOpenClaw } from "@/tests/support/real-openclaw";

for (const version of BUNDLED_RELEASES) {
  const { home, remove } = createTempHome();
  const { stdout } = await runOpenClaw(version, home, ["config", "schema"]).finally(remove);
  const lines = packSchema(normalizeSchema(JSON.parse(stdout))).map((node) => JSON.stringify(node));
  writeFileSync(new URL(`../lib/openclaw/schemas/${version}.json`, import.meta.url), `[\n${lines.join(",\n")}\n]\n`);
  console.log(`${version}: ${lines.length} distinct nodes`);
}
