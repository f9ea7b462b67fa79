import { suggestRemoval, suggestRenameKey } from "@/lib/checks/suggestions";
import { formatPath, getValueAtPath, isSamePath, matchesPattern, type JsonPath } from "@/lib/formats/json-path";
import { applyEditToValue } from "@/lib/formats/json-value";
import { joinSentences } from "@/lib/i18n/format";
import type { Installation } from "@/lib/installation";
import { MIGRATIONS } from "@/lib/openclaw/migrations";
import { compareVersions, type BundledRelease } from "@/lib/openclaw/releases";
import { getConfig } from "@/lib/resolve/config";
import { getFullSchema } from "@/lib/resolve/plugins/full-schema";
import { getSchemaAtPath } from "@/lib/schema/walk";
import type { Fix, Rule } from "../rule";
import { describeEarlierValidity, describeRejection } from "./messages";
import { getMigrationMatch, splitPattern } from "./migration-matches";
import { findDeclaringReleases, getRejectedPaths, isDeclaredInSchema } from "./versions";

/**
 * Returns the releases that support the key or enum value at `path`, when the current version does not and no
 * migration covers it.
 */
export function findSupportingReleases(installation: Installation, path: JsonPath): BundledRelease[] {
  const config = getConfig(installation).value;
  const schema = getFullSchema(installation);
  const value = getValueAtPath(config, path);
  if (value === undefined || getMigrationMatch(installation, path) || isDeclaredInSchema(schema, config, path))
    return [];
  const node = getSchemaAtPath(schema, path, config) ?? {};
  const isEnum = (node.anyOf ?? [node]).every((branch) => branch.enum) && !JSON.stringify(value).includes("${");
  return isEnum || Object.keys(node).length === 0 ? findDeclaringReleases(config, path) : [];
}

/**
 * Suggests renaming the key at `path`, which belongs to a later release, to its name in the current release. Only
 * simple rename migrations are reversed.
 */
function suggestEarlierKey(installation: Installation, path: JsonPath): Fix | undefined {
  const config = getConfig(installation).value;
  const parentPath = path.slice(0, -1);
  for (const { scopes, key, to, values, rewrite, getAdditionalEdits } of MIGRATIONS) {
    if (!to || values || rewrite || getAdditionalEdits || key.includes("*")) continue;
    const matches = (scope: string) => matchesPattern(path, scope ? `${scope}.${to}` : to);
    if (!scopes.some(matches)) continue;
    const earlierPath = [...path.slice(0, -splitPattern(to).length), ...splitPattern(key)];
    if (!isSamePath(earlierPath.slice(0, -1), parentPath) || getValueAtPath(config, earlierPath) !== undefined)
      continue;
    const renamed = applyEditToValue(config, { op: "move", path, to: earlierPath });
    if (isDeclaredInSchema(getFullSchema(installation), renamed, earlierPath))
      return suggestRenameKey(path, String(earlierPath.at(-1)));
  }
  return undefined;
}

export const otherVersion: Rule = {
  id: "other-version",
  title: { en: "A setting from another version", zh: "属于其他版本的设置" },
  description: {
    en: "A key or value is spelt correctly, but belongs to a newer or older OpenClaw than this one.",
    zh: "键或取值没有写错，但只适用于更新或更旧版本的 OpenClaw。",
  },
  *check(installation) {
    const { version } = installation;
    for (const path of getRejectedPaths(installation).values()) {
      const supportingReleases = findSupportingReleases(installation, path);
      if (supportingReleases.length === 0) continue;
      const name = formatPath(path);
      const newer = supportingReleases.find((other) => compareVersions(other, version) > 0);
      const summary = newer
        ? {
            en: `${name}, as written here, comes from a newer OpenClaw: it is valid in ${newer}. Upgrade, or take it out.`,
            zh: `${name} 的这种写法来自更新版本的 OpenClaw，在 ${newer} 中有效。请升级，或者去掉它。`,
          }
        : joinSentences(
            { en: `${name} was retired.`, zh: `${name} 已废弃。` },
            describeEarlierValidity(supportingReleases, version),
          );
      yield {
        messageId: newer ? "newerRelease" : "earlierRelease",
        data: {},
        severity: "error",
        rejected: true,
        path,
        message: joinSentences(summary, describeRejection(version)),
        fix: suggestEarlierKey(installation, path) ?? suggestRemoval(path),
      };
    }
  },
};
