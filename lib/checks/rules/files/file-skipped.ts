import { dirname, join } from "pathe";
import { createSuggestion } from "@/lib/checks/suggestions";
import { getLosslessText } from "@/lib/installation";
import { getContextFileStatus } from "@/lib/resolve/context/file-states";
import { defineConfigRule } from "../../config-rule";
import { filterContextFiles } from "./workspaces";

export const fileSkipped = defineConfigRule({
  id: "file-skipped",
  title: { en: "A workspace file never reaches the model", zh: "模型收不到工作区文件" },
  description: {
    en: "A file is misnamed, too large, behind a link that OpenClaw refuses, or past the end of the total budget.",
    zh: "文件名不对、文件过大、是 OpenClaw 拒绝的链接，或者总预算已被前面的文件用完。",
  },
  *check(_config, installation) {
    for (const skippedFile of filterContextFiles(
      installation,
      (file) => file.state !== "truncated" && file.state !== "unreadable" && getContextFileStatus(file).tone === "lost",
    )) {
      const { name, path, lookalike } = skippedFile;
      const { detail } = getContextFileStatus(skippedFile);
      const file = lookalike ? join(dirname(path), lookalike) : path;
      const text = lookalike && getLosslessText(installation.disk.read(file));
      yield {
        messageId: lookalike ? "misnamed" : skippedFile.state,
        data: { name },
        severity: "warning",
        file,
        message: { en: `The model does not get ${name}. ${detail?.en}`, zh: `模型收不到 ${name}。${detail?.zh}` },
        fix: text
          ? createSuggestion(
              { en: `Rename it to ${name}`, zh: `改名为 ${name}` },
              { kind: "text", file: path, before: null, after: text },
              { kind: "text", file, before: text, after: null },
            )
          : undefined,
      };
    }
  },
});
