import { formatCount } from "@/lib/i18n/format";
import type { LocalizedText } from "@/lib/i18n/localized-text";

export const UPGRADE_MESSAGES = {
  title: { en: "Upgrade", zh: "升级" },
  question: (targetVersion: string): LocalizedText => ({
    en: `What breaks if I move to ${targetVersion}?`,
    zh: `换到 ${targetVersion} 会有什么问题？`,
  }),
  leftOver: (version: string): LocalizedText => ({
    en: `What is still written for a version other than ${version}?`,
    zh: `还有哪些写法不适用于 ${version}？`,
  }),
  target: { en: "Target version", zh: "目标版本" },
  inUse: { en: "in use", zh: "使用中" },
  noBreakingChanges: (targetVersion: string): LocalizedText => ({
    en: `Nothing that we can see: no setting or file here was renamed, moved or retired for ${targetVersion}.`,
    zh: `没有发现问题：这里的设置和文件在 ${targetVersion} 中都没有改名、移位或废弃。`,
  }),
  unreadable: { en: "The config cannot be read, so repair it first.", zh: "配置无法解析，请先修复。" },
  existingErrors: (count: number): LocalizedText => ({
    en: `This setup also has ${formatCount(count, "error")} whatever the version.`,
    zh: `另有 ${count} 个错误与版本无关。`,
  }),
  problems: { en: "Open Problems", zh: "查看问题" },
  blocking: { en: "Stops the gateway", zh: "会导致网关无法启动" },
  blockingHint: (targetVersion: string): LocalizedText => ({
    en: `${targetVersion} refuses a config that has any of these.`,
    zh: `只要有其中任何一项，${targetVersion} 就会拒绝整份配置。`,
  }),
  behaviorChanges: { en: "Works differently, or not at all", zh: "行为改变或不再生效" },
  behaviorChangesHint: {
    en: "The gateway starts with these, so they are easy to miss.",
    zh: "这些不影响网关启动，所以很容易被忽略。",
  },
  more: (count: number): LocalizedText => ({
    en: `And ${count} more, which the check command lists in full.`,
    zh: `还有 ${count} 项，可用 check 命令查看全部。`,
  }),
  plugins: {
    en: "We cannot know what changes in plugins that you installed yourself.",
    zh: "你自己安装的插件有哪些变化，我们无从得知。",
  },
};

export const MIGRATION_STEP_MESSAGES = {
  title: { en: "How to migrate", zh: "如何迁移" },
  lossless: {
    en: "Each value moves with its comment. A key is removed only when it has no successor, and its comment stays.",
    zh: "每个值都会连同注释一起迁移。只有没有替代项的键才会被删除，注释仍会保留。",
  },
  stage: (count: number): LocalizedText => ({
    en: `Add ${formatCount(count, "migration")} to the draft`,
    zh: `把 ${count} 项迁移加入草稿`,
  }),
  early: (version: string): LocalizedText => ({
    en: `Some of these mean the same to ${version}, so you can save them before you upgrade.`,
    zh: `其中一些写法在 ${version} 中含义相同，可以在升级前先保存。`,
  }),
  install: (version: string, targetVersion: string): LocalizedText => ({
    en: `Install OpenClaw ${targetVersion}. ${version} would refuse the other migrations, or behave differently.`,
    zh: `安装 OpenClaw ${targetVersion}。其余迁移会被 ${version} 拒绝，或改变它的行为。`,
  }),
  switch: {
    en: "Switch the version in the header, then add the migrations here and save.",
    zh: "切换页头的版本，然后在这里加入迁移并保存。",
  },
  switchTo: (targetVersion: string): LocalizedText => ({
    en: `Switch to ${targetVersion}`,
    zh: `切换到 ${targetVersion}`,
  }),
  remainingErrors: (targetVersion: string, count: number): LocalizedText => ({
    en: `Migrations alone are not enough for ${targetVersion}: you also have ${formatCount(count, "error")} to decide on.`,
    zh: `仅靠迁移还不能让 ${targetVersion} 接受这份配置，另有 ${count} 个错误需要你来决定。`,
  }),
};

export const MIGRATION_HANDLING_LABELS = {
  ready: { en: "Can be done now", zh: "现在就能迁移" },
  automatic: { en: "Automatic", zh: "可自动迁移" },
  manual: { en: "Needs you", zh: "需要手动处理" },
};
