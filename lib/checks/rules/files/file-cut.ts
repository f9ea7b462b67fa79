import { formatNumber } from "@/lib/i18n/format";
import { getContextFileStatus } from "@/lib/resolve/context/file-states";
import { defineConfigRule } from "../../config-rule";
import { filterContextFiles } from "./workspaces";

export const fileCut = defineConfigRule({
  id: "file-cut",
  title: { en: "A workspace file is cut short", zh: "工作区文件被截断" },
  description: {
    en: "A file is over its own limit or what is left of the total, so its middle never reaches the model.",
    zh: "文件超出了单个文件的上限或剩余的总预算，中间部分不会发给模型。",
  },
  *check(_config, installation) {
    for (const file of filterContextFiles(installation, ({ state }) => state === "truncated")) {
      const { detail } = getContextFileStatus(file);
      const length = formatNumber(file.originalChars);
      const start = file.omittedSpans[0]?.start ?? 0;
      yield {
        messageId: "truncated",
        data: { name: file.name },
        severity: "warning",
        file: file.path,
        span: { start, end: start + 1 },
        message: {
          en: `${file.name} has ${length} characters, and ${detail?.en} Shorten it, or move the details to a file that is read on demand.`,
          zh: `${file.name} 共 ${length} 个字符，其中${detail?.zh}请精简内容，或把细节移到按需读取的文件里。`,
        },
      };
    }
  },
});
