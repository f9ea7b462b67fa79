import { getUnreadablePaths } from "@/lib/resolve/unreadable-paths";
import type { Rule } from "../../rule";

export const unreadablePath: Rule = {
  id: "unreadable-path",
  title: { en: "A directory or file cannot be read", zh: "目录或文件无法读取" },
  description: {
    en: "The system refuses to read the state directory, .env, a workspace or a skill directory, so its contents are not checked.",
    zh: "系统拒绝读取状态目录、.env、工作区或技能目录，其中的内容没有经过检查。",
  },
  check: (installation) =>
    getUnreadablePaths(installation)
      // The config file is excluded, because the `unreadable-config` rule reports it.
      .filter(({ path }) => path !== installation.configFile)
      .map(({ path, message }) => ({ messageId: "unreadable", data: {}, severity: "error", file: path, message })),
};
