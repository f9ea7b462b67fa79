// Runs under OpenClaw's Node. Applies the migrations of `openclaw doctor` to each config in `configsFile`, and
// overwrites the file with the results.
import { readFileSync, writeFileSync } from "node:fs";
import { loadOpenClawInternals } from "../../support/openclaw-internals.js";

const [packageDir, , configsFile] = process.argv.slice(2);
const { applyLegacyDoctorMigrations: migrateConfig } = await loadOpenClawInternals(packageDir, /^io\./, [
  "applyLegacyDoctorMigrations",
]);

const configs = JSON.parse(readFileSync(configsFile, "utf8"));
const migratedConfigs = configs.map(
  (config) => migrateConfig(config, { sourceConfigBeforeMigrations: config }).next ?? config,
);
writeFileSync(configsFile, JSON.stringify(migratedConfigs));
process.exit(0);
