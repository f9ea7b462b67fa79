import { isSamePath, type JsonPath } from "@/lib/formats/json-path";
import type { Installation } from "@/lib/installation";
import { OWNERSHIP_PATH } from "@/lib/openclaw/config-structure";
import { SEARCH_PROVIDER_PATH } from "@/lib/openclaw/web-providers";
import type { Rule } from "../rule";
import { agentList, isOwnershipMissing } from "./agent-list";
import { getMigrationMatch } from "./migration-matches";
import { movedSetting } from "./moved-setting";
import { movedWorkspace } from "./moved-workspace";
import { findSupportingReleases, otherVersion } from "./other-version";
import { retiredFile } from "./retired-file";
import { retiredSetting } from "./retired-setting";
import { getUnbundledSearchProvider, searchPlugin } from "./search-plugin";
import { getUndeclaredAgents, undeclaredAgent } from "./undeclared-agent";
import { getValidationReports, isPathRejected, serializePathKey } from "./versions";

/**
 * Rules for problems that a version change causes. Order matters for fixes: nested settings migrate before their parent
 * sections, and the agent list after both.
 */
export const UPGRADE_RULES: readonly Rule[] = [
  retiredSetting,
  movedSetting,
  searchPlugin,
  undeclaredAgent,
  agentList,
  movedWorkspace,
  otherVersion,
  retiredFile,
];

/** Whether an upgrade rule reports `path`, with a more specific message than config validation gives. */
export function isReportedByUpgradeRule(installation: Installation, path: JsonPath): boolean {
  if (getMigrationMatch(installation, path)) return true;
  if (!isPathRejected(installation, path)) return false;
  return (
    (isSamePath(path, OWNERSHIP_PATH) && isOwnershipMissing(installation)) ||
    (isSamePath(path, SEARCH_PROVIDER_PATH) && getUnbundledSearchProvider(installation) !== undefined) ||
    getUndeclaredAgents(installation).has(serializePathKey(path)) ||
    findSupportingReleases(installation, path).length > 0
  );
}

/** Wraps the validation `rule` so that it omits the paths that an upgrade rule reports. */
export function excludeUpgradeReports(rule: Rule): Rule {
  return {
    ...rule,
    check: (installation) =>
      getValidationReports(installation, rule.id).filter(
        ({ path }) => !path || !isReportedByUpgradeRule(installation, path),
      ),
  };
}
