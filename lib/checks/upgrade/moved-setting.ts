import type { Rule } from "../rule";
import { isRemovalMigration } from "./migration-matches";
import { reportMigrations } from "./migration-reports";

export const movedSetting: Rule = {
  id: "moved-setting",
  title: { en: "Renamed or moved setting", zh: "已改名或移位的设置" },
  description: {
    en: "A setting has a new name, place or value in this version. The fix carries the value and its comment there.",
    zh: "某项设置在此版本中换了名称、位置或取值。修复会把值连同注释一起迁移过去。",
  },
  check: (installation) => reportMigrations(installation, (match) => !isRemovalMigration(match)),
};
