// Evaluates each sample Telegram group message with OpenClaw's access checks. The script runs under the Node version
// that OpenClaw requires.
import { readFileSync, writeFileSync } from "node:fs";
import { loadOpenClawInternals } from "../../support/openclaw-internals.js";

const [packageDir, , file] = process.argv.slice(2);
// Maps each internal function to its bundle pattern. The oldest release defines most of them in one bundle that is
// loaded only once, so every load exports all of the functions.
const BUNDLES = {
  validateConfigObjectWithPlugins: /^(io[.-]|auth-profiles-)/,
  mergeTelegramAccountConfig: /^(auth-profiles|account-config|account-selection)-/,
  resolveChannelGroupPolicy: /^(channel|group)-policy-/,
  evaluateTelegramGroupPolicyAccess: /^(auth-profiles|group-access|send)-/,
  evaluateTelegramGroupBaseAccess: /^(auth-profiles|group-access|send)-/,
};
const functions = [];
for (const [name, bundles] of Object.entries(BUNDLES))
  functions.push(
    (await loadOpenClawInternals(packageDir, bundles, [...new Set([name, ...Object.keys(BUNDLES)])]))[name],
  );
const [validate, mergeAccount, resolvePolicy, ...accessChecks] = functions;

function isAdmitted({ config, accountId, chatId, senderId }) {
  const { ok, config: cfg, issues } = validate(config);
  if (!ok) throw new Error(`Invalid sample config: ${JSON.stringify(issues)}`);
  const telegramCfg = mergeAccount(cfg, accountId);
  const groupConfig = telegramCfg.groups?.[chatId] ?? telegramCfg.groups?.["*"];
  const entries = groupConfig?.allowFrom ?? telegramCfg.groupAllowFrom ?? telegramCfg.allowFrom ?? [];
  const parameters = {
    ...{ cfg, telegramCfg, groupConfig, chatId, senderId, isGroup: true },
    effectiveGroupAllow: { entries, hasEntries: entries.length > 0, hasWildcard: false },
    hasGroupAllowOverride: groupConfig?.allowFrom !== undefined,
    resolveGroupPolicy: (groupId) => resolvePolicy({ cfg, channel: "telegram", accountId, groupId }),
    ...{ enforceAllowOverride: true, requireSenderForAllowOverride: true, enforcePolicy: true },
    ...{ useTopicAndGroupOverrides: true, enforceAllowlistAuthorization: true, checkChatAllowlist: true },
  };
  return accessChecks.every((evaluate) => evaluate(parameters).allowed);
}

writeFileSync(file, JSON.stringify(JSON.parse(readFileSync(file, "utf8")).map(isAdmitted)));
process.exit(0);
