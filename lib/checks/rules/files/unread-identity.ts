import { createSuggestion } from "@/lib/checks/suggestions";
import { findField, parseMarkdownFields, relabelField } from "@/lib/formats/markdown/fields";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { parseIdentityFile } from "@/lib/openclaw/identity";
import { defineConfigRule } from "../../config-rule";
import { readWorkspaceFiles } from "./workspaces";

const NAME_LABELS = ["Name", "名字", "名称", "姓名"];

export const unreadIdentity = defineConfigRule({
  id: "unread-identity",
  title: { en: "A name that OpenClaw cannot read", zh: "OpenClaw 读不出的名字" },
  description: {
    en: "OpenClaw takes the display name from IDENTITY.md only after the English label Name and a plain colon.",
    zh: "OpenClaw 只认 IDENTITY.md 中英文标签 Name 加半角冒号后面的名字。",
  },
  *check(_config, installation) {
    for (const { file, text } of readWorkspaceFiles(installation, "IDENTITY.md")) {
      const field = findField(parseMarkdownFields(text), NAME_LABELS);
      if (!field?.value || parseIdentityFile(text, getReleaseFacts(installation.version).identity).name) continue;
      const after = relabelField(text, field, "Name");
      if (!parseIdentityFile(after, getReleaseFacts(installation.version).identity).name) continue;
      yield {
        messageId: "unrecognizedLabel",
        data: {},
        severity: "info",
        file,
        span: { start: field.line.start, end: field.line.end },
        message: {
          en: 'The model reads this line, but OpenClaw does not take the display name from it. That needs "Name:", with a plain colon.',
          zh: "模型能读到这一行，但 OpenClaw 不会把它用作显示名称。请写成“Name:”，并使用半角冒号。",
        },
        fix: createSuggestion({ en: "Relabel it", zh: "改用英文标签" }, { kind: "text", file, before: text, after }),
      };
    }
  },
});
