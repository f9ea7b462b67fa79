// Runs under OpenClaw's Node. Validates each config in `inputFile` with OpenClaw's internal validator, and writes the
// results to `outputFile`.
import { readFileSync, writeFileSync } from "node:fs";
import { loadOpenClawInternals } from "./openclaw-internals.js";

const [packageDir, inputFile, outputFile] = process.argv.slice(2);

const validatorInternals = await loadOpenClawInternals(packageDir, /^(io[.-]|auth-profiles-)/, [
  "validateConfigObjectWithPlugins",
  "resolveLegacyConfigForRead",
]);

if (!validatorInternals) throw new Error(`The validator was not found in ${packageDir}`);

// Only 2026.7.35 has this migration, which strips the `plugins.installs` records.
const installMigration = await loadOpenClawInternals(packageDir, /^plugin-install-config-migration-/, [
  "stripShippedPluginInstallConfigRecords",
]);

// Only in 2026.9.6 does `config validate` also check the executables of secret providers.
const commandInternals = await loadOpenClawInternals(packageDir, /^config-cli-validation-/, [
  "collectConfigSecretProviderErrors",
]);

/**
 * Applies the migrations that OpenClaw runs between reading and validating a config. 2026.9.6 runs them inside the
 * validator.
 */
function applyReadMigrations(config) {
  const migrated = validatorInternals.resolveLegacyConfigForRead?.(config, config).effectiveConfigRaw ?? config;
  return installMigration?.stripShippedPluginInstallConfigRecords(migrated) ?? migrated;
}

const serializeIssues = (issues = []) => issues.map(({ path, message }) => ({ path, message }));

async function validateConfig(config) {
  try {
    const { ok, issues, warnings } = validatorInternals.validateConfigObjectWithPlugins(applyReadMigrations(config), {
      env: process.env,
      semanticValidation: "strict",
    });
    const secretProviderErrors = (ok && (await commandInternals?.collectConfigSecretProviderErrors({ config }))) || [];
    return {
      valid: ok && secretProviderErrors.length === 0,
      issues: serializeIssues(ok ? secretProviderErrors : issues),
      warnings: serializeIssues(warnings),
    };
  } catch (error) {
    // `config validate` also reports the config as invalid when the validator throws.
    return { valid: false, issues: [{ path: "", message: String(error) }], warnings: [] };
  }
}

const results = [];
for (const config of JSON.parse(readFileSync(inputFile, "utf8"))) results.push(await validateConfig(config));
writeFileSync(outputFile, JSON.stringify(results));
process.exit(0);
