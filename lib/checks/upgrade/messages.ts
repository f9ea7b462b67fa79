import { formatPath, isSamePath } from "@/lib/formats/json-path";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import { compareVersions, type BundledRelease } from "@/lib/openclaw/releases";
import { getMigratedValue, isRemovalMigration, type MigrationMatch } from "./migration-matches";

export function describeEarlierValidity(acceptingReleases: readonly BundledRelease[], version: string): LocalizedText {
  const previous = acceptingReleases.filter((release) => compareVersions(release, version) < 0);
  if (previous.length === 0) return { en: "It comes from an earlier version.", zh: "这是更早版本的写法。" };
  return { en: `It was valid in ${previous.join(" and ")}.`, zh: `它在 ${previous.join(" 和 ")} 中是有效的。` };
}

export const describeRejection = (version: string): LocalizedText => ({
  en: `OpenClaw ${version} refuses the whole config because of it.`,
  zh: `OpenClaw ${version} 会因此拒绝整份配置。`,
});

export const SUPERSEDED_MESSAGES = {
  note: { en: "That one is set too, and takes precedence.", zh: "新位置已有设置，将以新位置为准。" },
  label: { en: "Remove it, as its successor is set", zh: "删除这一项（新位置已有设置）" },
} satisfies Record<string, LocalizedText>;

/**
 * Returns a summary of the migration and the label of its fix. Only values from a mapping table are quoted, because
 * other values may be secrets.
 */
export function describeMigration(match: MigrationMatch): { summary: LocalizedText; label: LocalizedText } {
  const name = formatPath(match.path);
  if (isRemovalMigration(match)) {
    return {
      summary: { en: `${name} was retired and has no successor.`, zh: `${name} 已废弃，没有替代项。` },
      label: { en: "Remove it, as it has no successor", zh: "删除这一项（没有替代项）" },
    };
  }
  if (match.to) {
    const to = formatPath(match.to);
    return isSamePath(match.path.slice(0, -1), match.to.slice(0, -1))
      ? {
          summary: { en: `${name} was renamed to ${to}.`, zh: `${name} 已改名为 ${to}。` },
          label: { en: `Rename it to ${match.to.at(-1)}`, zh: `改名为 ${match.to.at(-1)}` },
        }
      : {
          summary: { en: `${name} has moved to ${to}.`, zh: `${name} 已移到 ${to}。` },
          label: { en: `Move it to ${to}`, zh: `移到 ${to}` },
        };
  }
  if (typeof match.migration.values === "function") {
    return {
      summary: { en: `${name} is written in an outdated form.`, zh: `${name} 用的是旧写法。` },
      label: { en: "Write it the new way", zh: "改成新写法" },
    };
  }
  const [before, after] = [match.value, getMigratedValue(match.migration, match.value)].map((value) =>
    JSON.stringify(value),
  );
  return {
    summary: { en: `${name}: ${before} was replaced by ${after}.`, zh: `${name}：${before} 已由 ${after} 取代。` },
    label: { en: `Change it to ${after}`, zh: `改为 ${after}` },
  };
}
