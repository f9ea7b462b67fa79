import type { Rule } from "../rule";
import { isRemovalMigration } from "./migration-matches";
import { reportMigrations } from "./migration-reports";

export const retiredSetting: Rule = {
  id: "retired-setting",
  title: { en: "Retired setting", zh: "已废弃的设置" },
  description: {
    en: "A setting of an earlier version has no successor. The fix removes it and keeps its comment.",
    zh: "早期版本的某项设置已没有替代项。修复会删除它，并保留注释。",
  },
  check: (installation) => reportMigrations(installation, isRemovalMigration),
};
