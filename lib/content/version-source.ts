import type { LocalizedText } from "@/lib/i18n/localized-text";
import type { Installation, VersionSource } from "@/lib/installation";

const SOURCE_DESCRIPTIONS: Record<VersionSource, LocalizedText> = {
  chosen: { en: "chosen by the user", zh: "手动指定" },
  installed: { en: "installed", zh: "已安装" },
  config: {
    en: "read from meta.lastTouchedVersion; no installed OpenClaw was found",
    zh: "读自 meta.lastTouchedVersion；未找到已安装的 OpenClaw",
  },
  newest: {
    en: "assumed; no installed OpenClaw and no meta.lastTouchedVersion was found",
    zh: "默认假定；未找到已安装的 OpenClaw，也没有 meta.lastTouchedVersion",
  },
};

/** Returns a sentence that states the OpenClaw `version` in use and its `versionSource`. */
export function describeVersion({
  version,
  versionSource,
}: Pick<Installation, "version" | "versionSource">): LocalizedText {
  const { en, zh } = SOURCE_DESCRIPTIONS[versionSource];
  return { en: `Release used: OpenClaw ${version} (${en}).`, zh: `所用版本：OpenClaw ${version}（${zh}）。` };
}
